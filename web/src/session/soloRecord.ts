/** What a solo game leaves on this device. */

import { t } from "../i18n";
import { rememberList } from "../net/lists";
import { recall, remember } from "../net/memory";
import { EVERYONE } from "../protocol";
import type { PlayView } from "./selectors";
import { turnsPlayed } from "./solo";

/** Guessing and giving clues are different games, so each has its own. */
const bestKey = (view: PlayView): string => `solo-best:${view.room.settings.computer_role}`;

export const soloBest = (view: PlayView): number => Number(recall(bestKey(view), /^\d{1,3}$/));

export function rememberSoloTurn(view: PlayView): void {
  const { reveal, game, seats } = view;
  if (!reveal) return;
  const turn = { ...reveal.spectrum, clue: reveal.clue };
  const others = turnsPlayed().filter(({ left, clue }) => left !== turn.left || clue !== turn.clue);
  rememberList("solo-turns", [...others, turn]);
  const name = seats.find(({ computer }) => !computer)?.name;
  if (name && name !== t("home.solo_name")) remember("name", name);
  const score = game.standing.scores[EVERYONE] ?? 0;
  if (game.standing.over && score > soloBest(view)) remember(bestKey(view), String(score));
}
