import { signal } from "@preact/signals";
import type { PlayView } from "./selectors";
import { onLeaving } from "./session";

/** The last view of a game that the room has gone on from, while this device is still seeing its end. */
export const leftBehind = signal<PlayView | null>(null);

export function catchUp(): void {
  leftBehind.value = null;
}

onLeaving(catchUp);
