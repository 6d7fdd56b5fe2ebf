import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { PackSummary, View } from "../../protocol";
import { may } from "../../session/selectors";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Choices";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { UndoBar } from "../../ui/undo";
import { fetchPacks } from "./api";
import { Banned, OnTheTable } from "./Bans";
import { Dealing } from "./Dealing";
import { Editor } from "./Editor";
import { GuestWriting } from "./GuestCards";
import { OwnPacks } from "./OwnPacks";
import { Preview } from "./Preview";
import { Pending } from "./parts";
import { Shelf } from "./Shelf";
import { useFetched } from "./useFetched";
import "./cards.css";

type Tab = "packs" | "own" | "guests" | "bans";
type Step = { title: string } & ({ to: "editor" } | { to: "preview"; pack: string; language?: string });

export function Cards({ view }: { view: View }): VNode {
  const [wantedTab, setTab] = useState<Tab>("packs");
  const [wantedStep, setStep] = useState<Step | null>(null);
  const { value: packs, trouble } = useFetched(fetchPacks);
  const offered: Record<Tab, boolean> = {
    packs: true,
    own: may(view, "use_pack"),
    guests: view.you.owner || view.room.settings.guest_cards,
    bans: may(view, "ban"),
  };
  // The role can be lost while the sheet is open.
  const tab = offered[wantedTab] ? wantedTab : "packs";
  const step = tab === wantedTab ? wantedStep : null;

  const content = useRef<HTMLDivElement>(null);
  const shown = useRef(step);
  useLayoutEffect(() => {
    // The button that led here is gone, and the focus with it.
    if (shown.current !== step) content.current?.focus({ preventScroll: true });
    shown.current = step;
  }, [step]);

  function body(all: readonly PackSummary[]): VNode {
    if (step?.to === "preview") return <Preview view={view} pack={step.pack} language={step.language} />;
    if (tab === "guests") return <GuestWriting view={view} />;
    if (tab === "bans") return <Banned view={view} />;
    return (
      <>
        <Dealing room={view.room} packs={all} />
        {tab === "own" ? (
          <OwnPacks room={view.room} onOpen={() => setStep({ to: "editor", title: t("cards.own") })} />
        ) : (
          <>
            <OnTheTable view={view} />
            <Shelf
              view={view}
              packs={all}
              onPreview={(title, pack, language) => setStep({ to: "preview", title, pack, language })}
            />
          </>
        )}
      </>
    );
  }

  const title = step?.title ?? t("cards.title");
  if (!may(view, "configure")) {
    return (
      <Sheet title={title}>
        <p class="soft">{t("rules.host_only")}</p>
      </Sheet>
    );
  }
  const tabs = (Object.keys(offered) as Tab[]).filter((name) => offered[name]);
  const back = (
    <div class="cards-back">
      <Button look="quiet" label={t("cards.back")} onPress={() => setStep(null)}>
        <Icon name="back" />
      </Button>
    </div>
  );
  const tabBar = (
    <Segments
      label={title}
      value={tab}
      options={tabs.map((name) => [name, t(`cards.tab.${name}`)])}
      onChange={setTab}
    />
  );
  return (
    <Sheet title={title} top={step ? back : tabs.length > 1 ? tabBar : undefined}>
      <section ref={content} class="cards" tabIndex={-1} aria-label={title}>
        {step?.to === "editor" ? (
          <Editor view={view} onDone={() => setStep(null)} />
        ) : (
          <div key={step?.to ?? tab} class="stack scrolling">
            {packs ? body(packs) : <Pending trouble={trouble} />}
          </div>
        )}
        <UndoBar key={`undo ${step?.to ?? tab}`} />
      </section>
    </Sheet>
  );
}
