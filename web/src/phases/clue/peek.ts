/** What this device alone knows while it owes a clue: whose hands it is in, and an open peek. */

import { signal } from "@preact/signals";
import type { Draft, OwnSeat } from "../../protocol";
import { inPlay, isShared, type PlayView } from "../../session/selectors";
import { act, latestView, onLeaving } from "../../session/session";

export type Psychic = OwnSeat & { draft: Draft };

export const psychicOf = (view: PlayView): Psychic | undefined =>
  view.you.seats.find((seat): seat is Psychic => seat.draft !== null && !seat.draft.proposed);

const handedOver = signal("");
const handoverKey = (view: PlayView, psychic: Psychic): string => `${view.turn.id} ${psychic.id}`;

const swapping = signal(false);

export const awaitsHandover = (view: PlayView, psychic: Psychic): boolean =>
  isShared(view) && !swapping.value && handedOver.value !== handoverKey(view, psychic);

export function handOver(view: PlayView, psychic: Psychic): void {
  handedOver.value = handoverKey(view, psychic);
}

/** Another card makes a new turn, but the device stays in the same hands. */
export async function swapCard(psychic: Psychic): Promise<void> {
  swapping.value = true;
  await act({ type: "swap_card", seat: psychic.id, turn: psychic.draft.turn });
  const view = latestView.peek();
  if (view && inPlay(view)) handOver(view, psychic);
  swapping.value = false;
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

onLeaving(() => {
  closeScreen();
  handedOver.value = "";
  swapping.value = false;
});
