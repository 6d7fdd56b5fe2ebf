/** Whom a turn is waiting for. */

import { t } from "../i18n";
import type { SeatView } from "../protocol";
import { type PlayView, someOf } from "../room/reading";

const NAMED = 2;

export function awaited({ turn: { phase, psychic, team }, seats, room }: PlayView): SeatView[] {
  return seats.filter((seat) => {
    if (phase === "clue") return seat.id === psychic;
    if (seat.computer && !room.computers.guess) return false;
    return seat.id !== psychic && !seat.waiting && (!team || (seat.team === team) === (phase === "dial"));
  });
}

export const namesOf = (seats: readonly SeatView[]): string =>
  someOf(
    seats.map(({ name }) => name),
    NAMED,
  );

/** Why nothing is happening, when all of them are offline. */
export function absence(view: PlayView): string {
  const seats = awaited(view);
  if (!seats.length || seats.some(({ online }) => online)) return "";
  const hostIsAway = view.seats.some(({ host, online }) => host && !online);
  return hostIsAway ? t("turn.host_away") : t("turn.away", { names: namesOf(seats) });
}
