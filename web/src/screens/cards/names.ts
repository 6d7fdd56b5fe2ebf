import { languageName, t } from "../../i18n";
import { CUSTOM_PACK } from "../../protocol";
import { latestView } from "../../session/session";

const BUILT_IN = [
  "classic",
  "quirky",
  "kids",
  "firstwords",
  "advanced",
  "work",
  "film",
  "music",
  "food",
  "sport",
  "places",
  "school",
  "couples",
  "afterdark",
] as const;

export function builtInName(id: string): string | undefined {
  const kind = BUILT_IN.find((stem) => id.split("-")[0] === stem);
  return kind && t(`cards.${kind}`);
}

/** From the id alone, so that the lobby need not fetch the list of packs. */
export function shortName(id: string): string {
  if (id === CUSTOM_PACK) return latestView.value?.room.custom_name || t("cards.own");
  const [builtIn, rest] = [builtInName(id), id.split("-").slice(1).join(" ")];
  if (!builtIn) return rest;
  return rest ? `${builtIn} (${languageName(rest)})` : builtIn;
}
