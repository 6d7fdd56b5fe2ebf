/** What this device alone knows about the turn: an open peek, whose hands it is in, and how far the reveal has got. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { confetti, sendPoints } from "../feedback/celebration";
import { play } from "../feedback/sound";
import { type Draft, MODES, type OwnSeat } from "../protocol";
import { isMine, isShared, type PlayView } from "../room/reading";
import { act, isDisplay, onLeaving } from "../room/session";
import { calm } from "../ui/media";

const SUSPENSE_MS = 1550;
const POINTS_FLIGHT_MS = 900;
const AFTERMATH_MS = 3600;
const DISPLAY_LINGERS_MS = 7000;

export type Psychic = OwnSeat & { draft: Draft };

export const psychicOf = (view: PlayView): Psychic | undefined =>
  view.you.seats.find((seat): seat is Psychic => seat.draft !== null);

/** A turn that can still be played goes on. Once none can, everyone is told why. */
export function facesShortage({ room, turn }: PlayView): boolean {
  const stuck = turn.phase === "stalled" || (turn.phase !== "call" && !turn.guessers);
  return Boolean(room.shortage) && stuck && !turn.committing && !turn.challenger;
}

const handedOver = signal("");
const handoverKey = (view: PlayView, psychic: Psychic): string =>
  MODES[view.game.mode].writes_ahead ? `${view.game.id} ${psychic.id}` : `${psychic.draft.turn}`;

export const awaitsHandover = (view: PlayView, psychic: Psychic): boolean =>
  isShared(view) && handedOver.value !== handoverKey(view, psychic);

export function handOver(view: PlayView, psychic: Psychic): void {
  handedOver.value = handoverKey(view, psychic);
}

const peeked = signal<{ turn: number; target: number } | null>(null);
let peeks = 0;

/** The target lives here only while the screen is open. */
export const peekedTarget = (psychic: Psychic | undefined): number | null =>
  peeked.value && peeked.value.turn === psychic?.draft.turn ? peeked.value.target : null;

export async function openScreen({ id, draft }: Psychic): Promise<void> {
  const peek = ++peeks;
  const target = (await act({ type: "peek", seat: id, turn: draft.turn }))?.target;
  // A finger that has let go by now must not be shown the answer.
  if (peek === peeks && typeof target === "number") peeked.value = { turn: draft.turn, target };
}

export function closeScreen(): void {
  peeks++;
  peeked.value = null;
}

export type RevealStep = "suspense" | "verdict" | "settled" | "aftermath";

const progress = signal<{ turn: number; step: RevealStep } | null>(null);
const resultsFor = signal(0);

export function revealStep({ reveal }: PlayView): RevealStep | null {
  if (!reveal) return null;
  return progress.value?.turn === reveal.turn ? progress.value.step : "suspense";
}

/** Ends with the last reveal, which each player leaves in their own time. */
export const showsResults = (view: PlayView): boolean =>
  view.turn.phase === "over" && (!view.reveal || resultsFor.value === view.game.id);

export function showResults(view: PlayView): void {
  resultsFor.value = view.game.id;
}

export function useRevealShow(view: PlayView): void {
  const { reveal, turn, game } = view;
  useEffect(() => {
    if (!reveal) return;
    const suspense = calm.peek() ? 0 : SUSPENSE_MS;
    const flight = calm.peek() ? 0 : POINTS_FLIGHT_MS;
    const gains = Object.entries(reveal.points).filter(([, points]) => points > 0);
    const shown = reveal.wedge_points === null ? gains.filter(([seat]) => isMine(view, seat)) : gains;
    const wedge =
      reveal.wedge_points ?? Math.max(0, ...(view.you.seats.length ? shown : gains).map(([, points]) => points));
    const reach = (step: RevealStep): void => {
      progress.value = { turn: reveal.turn, step };
    };
    const celebrate = (): void => {
      play(wedge === 4 ? "bullseye" : wedge ? "hit" : "miss");
      if (wedge === 4) confetti();
      for (const [side, points] of shown) sendPoints(side, points, flight);
    };
    if (suspense) play("suspense");
    const timers = [
      // Two tasks, since drawing the verdict is by itself as much as a slow phone can do in one.
      setTimeout(() => reach("verdict"), suspense),
      setTimeout(celebrate, suspense),
      setTimeout(() => reach("settled"), suspense + flight),
    ];
    timers.push(setTimeout(() => reach("aftermath"), AFTERMATH_MS));
    if (turn.phase === "over" && isDisplay.peek()) timers.push(setTimeout(() => showResults(view), DISPLAY_LINGERS_MS));
    return () => timers.forEach(clearTimeout);
  }, [reveal?.turn, game.id]);
}

onLeaving(() => {
  closeScreen();
  handedOver.value = "";
  progress.value = null;
  resultsFor.value = 0;
});
