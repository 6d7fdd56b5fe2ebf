/** Plain questions about a view. There are no rules here: the server lists what may be done. */

import { listOf, type MessageKey, t } from "../i18n";
import type {
  DeviceAction,
  GameView,
  ModeId,
  OwnSeat,
  Reveal,
  SeatAction,
  SeatView,
  Standing,
  Team,
  TeamView,
  TurnView,
  View,
} from "../protocol";

export type PlayView = View & { game: GameView; turn: TurnView };

export const inPlay = (view: View): view is PlayView => Boolean(view.game && view.turn);
export const quoted = (clue: string): string => t("quoted", { text: clue });
export const may = (view: View, action: DeviceAction): boolean => view.you.actions.includes(action);
export const isMine = (view: View, seat: string | null): boolean => view.you.seats.some(({ id }) => id === seat);
export const isShared = (view: View): boolean => view.you.seats.length > 1;

/** Everyone is around this one device, so there is nobody to chat with or to leave a marker for. */
export const allHere = (view: View): boolean => view.seats.every((seat) => seat.computer || isMine(view, seat.id));

export const seatThatMay = (view: View, action: SeatAction): OwnSeat | undefined =>
  view.you.seats.find((seat) => seat.actions.includes(action));

export const seatOf = (view: View, id: string | null): SeatView | undefined =>
  view.seats.find((seat) => seat.id === id);

/** This device's players all came too late for this turn. */
export const isLate = (view: View): boolean =>
  view.you.seats.length > 0 && view.you.seats.every(({ id }) => seatOf(view, id)?.waiting);

export const nameOf = (view: View, id: string | null): string =>
  seatOf(view, id)?.name ?? view.game?.departed[id ?? ""] ?? t("someone");

const teamsIn = ({ game, room }: View): TeamView[] => [...room.teams, ...(game?.teams ?? [])];

export const teamWithId = (view: View, id: string): Team | undefined =>
  teamsIn(view).find((team) => team.id === id)?.id;

export const teamName = (view: View, team: Team | null): string =>
  team ? teamsIn(view).find(({ id }) => id === team)?.name || t(`team.${team}`) : "";

/** Of a team or a player. */
export function sideName(view: View, side: string): string {
  const team = teamWithId(view, side);
  return team ? teamName(view, team) : nameOf(view, side);
}

/** Nothing in a game without teams, or for its presenter. */
export function teamOf(view: View, id: string | undefined): Team | undefined {
  const seat = seatOf(view, id ?? null);
  return view.game?.teams.length && !seat?.presenter ? seat?.team : undefined;
}

/** The team that all of this device's players are on, if there is one. */
export function ownTeam(view: View): Team | undefined {
  const [first, ...rest] = view.you.seats.map(({ id }) => teamOf(view, id));
  return rest.every((team) => team === first) ? first : undefined;
}

/** In a game of two. */
export const otherTeam = ({ game }: PlayView, team: Team | null): Team | null =>
  game.teams.find(({ id }) => id !== team)?.id ?? null;

/** "Ana, Ben and 3 others". */
export function someOf(names: readonly string[], most: number): string {
  if (names.length <= most + 1) return listOf(names);
  return listOf([...names.slice(0, most), t("players.others", { count: names.length - most })]);
}

/** In a class, every screen but the teacher's, which alone may show who did worst. */
export const seesAsPupil = ({ room, you }: View): boolean => room.settings.classroom && !you.owner;

/** Those that may be ranked. A class sees the leaders and the upper half, so that no one is left over as last. */
export function rankable(view: PlayView, scores: Standing["scores"]): Standing["scores"] {
  if (!seesAsPupil(view) || view.game.teams.length) return scores;
  const all = Object.values(scores);
  const isHigh = (score: number): boolean =>
    score === Math.max(...all) || 2 * all.filter((other) => other < score).length >= all.length;
  return Object.fromEntries(Object.entries(scores).filter(([, score]) => isHigh(score)));
}

/**
 * The sides whose needles were nearest to the target, and furthest from it.
 * Nobody who scored was wild, and nor is anybody in a class, whose teacher's screen may be on the wall.
 */
export function extremesOf(view: View, { dials, points, target }: Reveal): { nearest: string[]; wildest: string[] } {
  const sides = Object.keys(dials);
  const off = (side: string): number => Math.abs((dials[side] ?? 0) - (target ?? 0));
  const [least, most] = [Math.min(...sides.map(off)), Math.max(...sides.map(off))];
  const spared = view.room.settings.classroom;
  return {
    nearest: sides.filter((side) => off(side) === least),
    wildest: sides.filter((side) => !spared && off(side) === most && most > least && !points[side]),
  };
}

/** A puzzle has its own words for the modes that can play it. */
export const modeNote = ({ room }: View, mode: ModeId): string =>
  t((room.puzzle ? `live.${mode}_note` : `mode.${mode}_note`) as MessageKey);

export const hostName = (view: View): string => view.seats.find((seat) => seat.host)?.name ?? t("the_host");
