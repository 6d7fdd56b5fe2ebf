/** Plain questions about a view. There are no rules here: the server lists what may be done. */

import { listOf, t } from "../i18n";
import type { DeviceAction, GameView, OwnSeat, SeatAction, SeatView, Team, TurnView, View } from "../protocol";

export type PlayView = View & { game: GameView; turn: TurnView };

export const TEAMS: readonly Team[] = ["sun", "moon"];

export const inPlay = (view: View): view is PlayView => Boolean(view.game && view.turn);
export const rival = (team: Team): Team => (team === "sun" ? "moon" : "sun");
export const teamName = (team: Team): string => t(`team.${team}`);
export const may = (view: View, action: DeviceAction): boolean => view.you.actions.includes(action);
export const isMine = (view: View, seat: string | null): boolean => view.you.seats.some(({ id }) => id === seat);
export const isShared = (view: View): boolean => view.you.seats.length > 1;

/** Everyone is around this one device, so there is nobody to chat with or to leave a marker for. */
export const allHere = (view: View): boolean => view.seats.every((seat) => seat.computer || isMine(view, seat.id));

export const seatThatMay = (view: View, action: SeatAction): OwnSeat | undefined =>
  view.you.seats.find((seat) => seat.actions.includes(action));

export const seatOf = (view: View, id: string | null): SeatView | undefined =>
  view.seats.find((seat) => seat.id === id);

export const nameOf = (view: View, id: string | null): string =>
  seatOf(view, id)?.name ?? view.game?.departed[id ?? ""] ?? t("someone");

/** "Ana, Ben and 3 others". */
export function someOf(names: readonly string[], most: number): string {
  if (names.length <= most + 1) return listOf(names);
  return listOf([...names.slice(0, most), t("players.others", { count: names.length - most })]);
}

export const hostName = (view: View): string => view.seats.find((seat) => seat.host)?.name ?? t("the_host");

export function shortageText({ room: { shortage } }: View): string | null {
  if (!shortage) return null;
  if (shortage.code === "need_person" && !shortage.team) return t("refusal.need_person");
  return t(`shortage.${shortage.code}`, { count: shortage.count, team: shortage.team ? teamName(shortage.team) : "" });
}
