import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { spokenPosition } from "../../dial/Dial";
import { t } from "../../i18n";
import { recall, remember } from "../../net/memory";
import { tip, tipWithFreePoint } from "../../session/firstTurn";
import { isShared, nameOf, type PlayView } from "../../session/selectors";
import { act } from "../../session/session";
import { Button } from "../../ui/Button";
import { ClueTray } from "../../ui/ClueTray";
import { Field } from "../../ui/Form";
import { Tray } from "../../ui/Tray";
import { ExampleButton } from "./Example";
import { HoldToPeek } from "./HoldToPeek";
import { awaitsHandover, closeScreen, handOver, openScreen, type Psychic, peekedTarget } from "./peek";
import { mayGive, useRefereeHint } from "./referee";
import { SidesControls } from "./Sides";

interface Props {
  view: PlayView;
  psychic: Psychic;
}

export function PsychicControls({ view, psychic }: Props): VNode {
  if (awaitsHandover(view, psychic)) {
    return (
      <Tray hint={tipWithFreePoint(view, "first.pass") || t("psychic.look_away")}>
        <Button look="main" onPress={() => handOver(view, psychic)}>
          {t("psychic.have_it", { name: nameOf(view, psychic.id) })}
        </Button>
      </Tray>
    );
  }
  if (psychic.draft.spectrum) return <ClueControls view={view} psychic={psychic} />;
  return <SidesControls view={view} psychic={psychic} />;
}

function ClueControls({ view, psychic }: Props): VNode {
  const { turn, spectrum, must_type, longest } = psychic.draft;
  const shared = isShared(view);
  // A half-typed clue survives a reload.
  const draftKey = `${view.you.code} ${turn}\n`;
  const text = useSignal(recall("clue")?.startsWith(draftKey) ? (recall("clue") ?? "").slice(draftKey.length) : "");
  const wantsToType = useSignal(!shared);
  const target = peekedTarget(psychic);
  const seen = useRef(false);
  seen.current ||= target !== null;
  // On a shared device the field waits for the end of the first peek, or it would take the place of a held button.
  const looked = useRef(false);
  looked.current ||= seen.current && target === null;
  const typing = wantsToType.value || (must_type && looked.current);
  const remark = useRefereeHint(psychic, text.value);
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => closeScreen, []);
  const opened = seen.current;
  useLayoutEffect(() => {
    if (opened && document.activeElement === document.body) buttons.current?.closest("section")?.focus();
  }, [opened, typing]);

  useLayoutEffect(() => {
    // Where the turn scrolls, the button that opens the screen may be far from it.
    if (target !== null) document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }, [target]);

  const clue = text.value.trim();
  async function give(): Promise<void> {
    if (!(await mayGive(psychic, clue))) return;
    if (await act({ type: "clue", seat: psychic.id, turn, text: clue })) remember("clue", "");
  }
  const example = <ExampleButton psychic={psychic} shared={shared} />;
  const peek = { show: () => openScreen(psychic), hide: closeScreen };
  const announcement = (
    <p class="unseen" role="status">
      {target !== null && t("psychic.target", { position: spokenPosition(target, spectrum) })}
    </p>
  );

  if (!shared && !opened) {
    return (
      <>
        {announcement}
        <Tray hint={tip(view, "first.target") || t("psychic.shield")}>
          <div class="line">
            {example}
            <Button look="main" icon="eye" onPress={() => openScreen(psychic)}>
              {t("psychic.open")}
            </Button>
          </div>
        </Tray>
      </>
    );
  }
  const typingHint = must_type ? "psychic.type_hint" : "psychic.hint";
  const aloudHint = opened ? "psychic.aloud_hint" : "psychic.keep_holding";
  const eye = shared ? (
    <HoldToPeek {...peek} look="round" />
  ) : (
    <Button
      icon={target === null ? "eye" : "shut"}
      label={t(target === null ? "psychic.open" : "psychic.close")}
      onPress={() => (target === null ? openScreen(psychic) : closeScreen())}
    />
  );
  return (
    <>
      {announcement}
      <ClueTray
        hint={tip(view, opened ? "first.clue" : "first.hold") || t(typing ? typingHint : aloudHint)}
        remark={remark}
        onSend={() => clue && give()}
      >
        {typing ? (
          <Field
            label={t("psychic.clue")}
            capitals="sentences"
            limit={longest}
            value={text.value}
            onInput={(typed) => {
              text.value = typed;
              remember("clue", draftKey + typed);
            }}
          />
        ) : (
          <HoldToPeek {...peek} look={opened ? "plain" : "main"} />
        )}
        <div ref={buttons} class="line">
          {example}
          {clue || must_type ? (
            <Button look={typing ? "main" : "plain"} disabled={!(clue && opened)}>
              {t("psychic.give")}
            </Button>
          ) : (
            <Button look={opened && !typing ? "main" : "plain"} disabled={!opened} onPress={give}>
              {t("psychic.aloud")}
            </Button>
          )}
          {typing ? (
            eye
          ) : (
            <Button
              icon="keys"
              disabled={!opened}
              label={t("psychic.type")}
              onPress={() => {
                wantsToType.value = true;
              }}
            />
          )}
        </div>
      </ClueTray>
    </>
  );
}
