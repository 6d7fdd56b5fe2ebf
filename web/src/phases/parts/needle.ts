/** Where the needle is drawn: under this player's finger, under a teammate's, or where it was let go. */

import { batch, computed, signal } from "@preact/signals";
import type { Handle } from "../../dial/Dial";
import { MIDDLE } from "../../dial/geometry";
import { Refusal } from "../../net/api";
import type { OwnSeat, View } from "../../protocol";
import { leftBehind } from "../../session/leftBehind";
import { isShared, ownTeam, seatThatMay, teamOf } from "../../session/selectors";
import { ask, clockReadAt, connection, lastDrag, latestView } from "../../session/session";
import { complain } from "../../ui/toasts";

const SEND_EVERY_MS = 40;
/** A needle that nobody else sees is sent only so that it counts if the turn ends under the finger. */
const SEND_UNSEEN_EVERY_MS = 250;
const RESTING_MS = 300;
const STORED_EVERY_MS = 1000;
const LAST_MOMENT_MS = 350;
const STILL_HOLDING_MS = 400;
const HOLD_LAPSES_MS = 1100;
const KEYS_SETTLE_MS = 350;

const own = signal<number | null>(null);
const theirs = signal<number | null>(null);
export const holder = signal<string | null>(null);

/** Whose needle this device shows. One that is passed around stays with a side until its lock is final. */
export function seatAtDial(view: View): OwnSeat | undefined {
  const alone = isShared(view) && !ownTeam(view) ? undefined : view.you.seats[0];
  return seatThatMay(view, "cancel") ?? seatThatMay(view, "place") ?? alone;
}

const atDial = computed(() => latestView.value && seatAtDial(latestView.value));
const mover = computed(() => (atDial.value?.actions.includes("place") ? atDial.value : undefined));
const committing = computed(() => latestView.value?.turn?.committing ?? atDial.value?.committing);
const restingIn = (view: View | null): number => view?.turn?.needle ?? (view && seatAtDial(view))?.needle ?? MIDDLE;
const resting = computed(() => restingIn(latestView.value));

export const needle = computed(() =>
  leftBehind.value ? restingIn(leftBehind.value) : (own.value ?? theirs.value ?? resting.value),
);

let touches = 0;
let holding = false;
let sendTimer = 0;
let sentAt = 0;
let settleTimer = 0;
let restTimer = 0;
let storedAt = 0;
let lapseTimer = 0;

function stopSending(): void {
  holding = false;
  clearTimeout(sendTimer);
  clearTimeout(settleTimer);
  clearTimeout(restTimer);
}

function letGoOfTheirs(): void {
  batch(() => {
    theirs.value = null;
    holder.value = null;
  });
}

const unseen = computed(() => latestView.value?.turn?.needle === null && !teamOf(latestView.value, mover.value?.id));

function msLeft(): number {
  const clock = latestView.peek()?.clock;
  const running = clock?.running && clock.remaining !== null;
  return running ? (clock.remaining ?? 0) + clockReadAt.peek() - performance.now() : Infinity;
}

function send(): void {
  const [seat, turn, at] = [mover.peek(), latestView.peek()?.turn, own.peek()];
  clearTimeout(sendTimer);
  if (!seat || !turn || at === null) return;
  connection.peek()?.signal({ type: "drag", seat: seat.id, turn: turn.id, at });
  sentAt = performance.now();
  if (holding && !unseen.peek()) sendTimer = window.setTimeout(send, STILL_HOLDING_MS);
}

async function place(): Promise<void> {
  const [seat, turn, at] = [mover.peek(), latestView.peek()?.turn, own.peek()];
  if (!seat || !turn || at === null) return;
  storedAt = performance.now();
  // A drag counts for a second, so the last one must agree.
  send();
  await ask({ type: "place", seat: seat.id, turn: turn.id, at }).catch((error) => {
    // The needle going back says enough when a teammate was quicker.
    if (!(error instanceof Refusal) || error.code === "too_fast") complain(error);
  });
}

/** Stores the needle while the finger stays on it. Placing frees a needle, so it is taken again. */
async function placeHeld(): Promise<void> {
  await place();
  if (holding && !unseen.peek()) send();
}

function drag(at: number): boolean {
  if (holder.peek()) return false;
  touches++;
  if (!holding) storedAt = performance.now();
  stopSending();
  holding = true;
  own.value = at;
  const untilLastMoment = msLeft() - LAST_MOMENT_MS;
  const sparing = unseen.peek() && untilLastMoment > 0;
  const wait = sentAt + (sparing ? SEND_UNSEEN_EVERY_MS : SEND_EVERY_MS) - performance.now();
  if (wait <= 0) send();
  else sendTimer = window.setTimeout(send, wait);
  // Other processes do not hear the drags of a needle that nobody else sees.
  const untilStale = unseen.peek() ? Math.min(RESTING_MS, storedAt + STORED_EVERY_MS - performance.now()) : Infinity;
  const rest = Math.min(untilStale, Math.max(untilLastMoment, SEND_EVERY_MS));
  if (rest < Infinity) restTimer = window.setTimeout(placeHeld, rest);
  return true;
}

async function release(): Promise<void> {
  if (!holding) return;
  const touch = touches;
  stopSending();
  await place();
  if (touch === touches) own.value = null;
}

function step(at: number): void {
  if (drag(at)) settleTimer = window.setTimeout(release, KEYS_SETTLE_MS);
}

export const needleHandle: Handle = { drag, release, step };

resting.subscribe(letGoOfTheirs);

computed(() => {
  const turn = latestView.value?.turn;
  return `${turn?.id} ${turn?.phase} ${committing.value} ${mover.value?.id}`;
}).subscribe(() => {
  stopSending();
  own.value = null;
  letGoOfTheirs();
});

lastDrag.subscribe((dragged) => {
  const view = latestView.peek();
  if (!dragged || dragged.turn !== view?.turn?.id || view.turn.phase !== "dial" || committing.peek()) return;
  if (view.turn.needle === null && teamOf(view, dragged.seat) !== teamOf(view, atDial.peek()?.id)) return;
  // The server passes on only the holder's moves, so this device's own have lost.
  stopSending();
  batch(() => {
    own.value = null;
    theirs.value = dragged.at;
    holder.value = dragged.seat;
  });
  clearTimeout(lapseTimer);
  lapseTimer = window.setTimeout(letGoOfTheirs, HOLD_LAPSES_MS);
});
