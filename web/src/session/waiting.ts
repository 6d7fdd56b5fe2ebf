/** Words for why the game waits. The server says why, and for whom. */

import { listOf, t } from "../i18n";
import type { View } from "../protocol";
import { hostName, nameOf, teamName } from "./selectors";

const NAMED = 2;

/** Of a group that the server has named the first few of. */
export function firstNames(view: View, { seats, count }: { seats: readonly string[]; count: number }): string {
  const names = seats.map((seat) => nameOf(view, seat));
  if (count <= NAMED + 1) return listOf(names);
  return listOf([...names.slice(0, NAMED), t("players.others", { count: count - NAMED })]);
}

export function shortageText(view: View): string {
  const { shortage, remedies } = view.room;
  if (!shortage) return "";
  if (remedies.includes("clues")) return t("shortage.no_clues");
  if (shortage.code === "need_person" && !shortage.team) return t("shortage.need_guesser");
  const lack = t(`shortage.${shortage.code}`, { count: shortage.count, team: teamName(view, shortage.team) });
  return remedies.includes("presenter") ? `${lack} ${t("shortage.presenter")}` : lack;
}

/** Empty while somebody has a move to make. */
export function waitText(view: View): string {
  const { wait } = view;
  if (!wait) return "";
  if (wait.reason === "players") return shortageText(view);
  const names = firstNames(view, wait);
  return t(`wait.${wait.reason}`, { names, name: names || hostName(view) });
}
