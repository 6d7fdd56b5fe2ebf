/** A device's first turn explains itself, in place of the usual advice. It ends with the first reveal that follows. */

import { type MessageKey, t } from "../i18n";
import { recall, remember } from "../net/memory";
import { isLate, type PlayView, teamName } from "./selectors";
import { isDisplay } from "./session";

const BEGUN = "begun";

/** One browser can be both a display and a player. */
const key = (): string => (isDisplay.peek() ? "display-first-turn" : "first-turn");

/** Ids start again in every room, which the code and the target tell apart. */
const revealOf = ({ you, reveal }: PlayView): string | null => reveal && `${you.code} ${reveal.turn} ${reveal.target}`;

/** To arrive at a reveal, or too late to take part, is not yet to have had a turn. */
export function isFirstTurn(view: PlayView): boolean {
  const reached = recall(key());
  if (!reached) return !view.reveal && view.turn.phase !== "over" && !isLate(view);
  return reached === BEGUN || reached === revealOf(view);
}

export function followFirstTurn(view: PlayView): void {
  if (isFirstTurn(view)) remember(key(), revealOf(view) ?? BEGUN);
}

/** Nothing, after the first turn. */
export const tip = (view: PlayView, message: MessageKey, values?: Record<string, string>): string =>
  isFirstTurn(view) ? t(message, values) : "";

/** Adds why a team has a point before anybody has played, if one has. Every role has a step with room for it. */
export function tipWithFreePoint(view: PlayView, message: MessageKey): string {
  const { teams, standing, played } = view.game;
  const second = played ? undefined : teams.find(({ id }) => standing.scores[id]);
  const freePoint = second ? tip(view, "first.free_point", { team: teamName(view, second.id) }) : "";
  return `${tip(view, message)}\n${freePoint}`.trim();
}
