import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { languageName, t } from "../../i18n";
import { CUSTOM_PACK, type PackSummary, type View } from "../../protocol";
import { may } from "../../session/selectors";
import { act, latestView, onLeaving } from "../../session/session";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Choices";
import { Icon } from "../../ui/Icon";
import { confirm } from "../../ui/Sheet";
import { toast } from "../../ui/toasts";
import { Cover } from "./Cover";
import { bannedIn } from "./checking";
import { builtInName, shortName } from "./names";
import { Ends } from "./parts";
import { countText } from "./wording";
import "./shelf.css";

interface Props {
  view: View;
  packs: readonly PackSummary[];
  onPreview(title: string, pack: string, language?: string): void;
}

/** Asked again in each room, which may have other company. */
const adultsAgreed = signal(false);

/** The packs that were last played with in each language. */
const mixes = new Map<string, string[]>();

onLeaving(() => {
  mixes.clear();
  adultsAgreed.value = false;
});

export function Shelf({ view, packs: all, onPreview }: Props): VNode {
  const { settings, custom_cards } = view.room;
  const chosen = settings.packs;
  const packs = all.filter((pack) => settings.adult_packs || !pack.adult);
  const languages = [...new Set(packs.map((pack) => pack.language))];
  const playing = packs.filter((pack) => chosen.includes(pack.id)).map((pack) => pack.language);
  const [picked, setPicked] = useState(
    playing[0] ?? (languages.includes(settings.language) ? settings.language : "en"),
  );
  const choosing = useRef(Promise.resolve());
  // A room always has a pack, so the last to be unticked goes when another is ticked.
  const leaving = useRef<string[]>([]);
  const foreignAmong = (ids: readonly string[]): string | undefined =>
    packs.find((pack) => pack.language !== "en" && ids.includes(pack.id))?.language;
  const language = foreignAmong(chosen) ?? picked;
  const isBanned = bannedIn(view.room);
  const local = packs.filter((pack) => pack.language === language);
  const others = packs.filter((pack) => !local.includes(pack) && (pack.language === "en" || chosen.includes(pack.id)));

  /** Each change starts from the result of the last, so quick taps on several packs all count. */
  function choose(changed: (ids: string[]) => string[], also: { language?: string } = {}): void {
    // The operator may have taken away a pack since the room chose it.
    const exists = (id: string): boolean => id === CUSTOM_PACK || packs.some((pack) => pack.id === id);
    choosing.current = choosing.current.then(async () => {
      const before = latestView.peek()?.room.settings.packs.filter(exists) ?? [];
      const ids = changed(before).filter((id) => !leaving.current.includes(id));
      leaving.current = ids.length ? [] : before;
      if (ids.length) await act({ type: "configure", packs: ids, ...also });
      else toast(t("cards.swap"));
    });
  }

  /** The mix that this language last had, or else the same packs in it, or else its first. */
  function mixIn(wanted: string, before: string[]): string[] {
    const offered = packs.filter((pack) => pack.language === wanted);
    const kind = (id: string): string => id.replace(/-[a-z]{2}$/, "");
    const last = mixes.get(wanted)?.filter((id) => packs.some((pack) => pack.id === id));
    if (last && (last.length || before.includes(CUSTOM_PACK))) return last;
    const alike = offered.filter(({ id }) => before.map(kind).includes(kind(id)));
    return (alike.length ? alike : offered.filter((pack) => !pack.adult).slice(0, 1)).map(({ id }) => id);
  }

  function switchTo(wanted: string): void {
    setPicked(wanted);
    choose(
      (ids) => {
        mixes.set(foreignAmong(ids) ?? picked, ids);
        return [...mixIn(wanted, ids), ...ids.filter((id) => id === CUSTOM_PACK)];
      },
      view.you.owner ? { language: wanted } : {},
    );
  }

  function tile(id: string, name: string, size: number, pack?: PackSummary): VNode {
    const on = chosen.includes(id);
    const veiled = pack?.adult && !on && !adultsAgreed.value;
    async function ifAgreed(go: () => void): Promise<void> {
      if (veiled) {
        adultsAgreed.value = await confirm({ title: name, detail: t("cards.adult_ask"), yes: t("cards.adult_yes") });
      }
      if (!veiled || adultsAgreed.value) go();
    }
    const toggle = (): void => choose((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
    return (
      <div key={id} class={on ? "pack chosen" : "pack"}>
        <button type="button" role="switch" aria-checked={on} onClick={() => ifAgreed(toggle)}>
          <span class="pack-head">
            <Cover pack={id} />
            <span class="pack-name">
              <bdi>{name}</bdi> <small>{countText(size)}</small>
            </span>
            <span class="pack-tick">{on && <Icon name="check" />}</span>
          </span>
        </button>
        {(pack || may(view, "use_pack")) && (
          <Button
            look="quiet"
            icon="eye"
            label={t("cards.preview", { name })}
            onPress={() => ifAgreed(() => onPreview(name, id, pack?.language))}
          />
        )}
        {veiled && <p class="soft">{t("cards.adult_note")}</p>}
        {pack && !veiled && (
          <ul>
            {pack.samples
              .filter((card) => !isBanned(card))
              .map((card) => (
                <li key={card.left + card.right}>
                  <Ends card={card} language={pack.language} />
                </li>
              ))}
          </ul>
        )}
      </div>
    );
  }

  return (
    <>
      {languages.length > 1 && (
        <Select
          label={t("cards.language")}
          value={language}
          options={languages.map((code) => [code, languageName(code)])}
          onChange={switchTo}
        />
      )}
      {custom_cards > 0 && tile(CUSTOM_PACK, shortName(CUSTOM_PACK), custom_cards)}
      {[...local, ...others].map((pack) => {
        const name =
          (builtInName(pack.id) ?? pack.name) + (pack.language === language ? "" : ` (${languageName(pack.language)})`);
        return tile(pack.id, name, pack.size, pack);
      })}
    </>
  );
}
