/** Sound and vibration, with one mute for both. The sounds themselves are fetched when the first is played. */

import { computed, signal } from "@preact/signals";
import { recall, remember } from "../net/memory";
import type { CUES } from "./voice/pieces";

type Cue = keyof typeof CUES;

const BUZZES: Partial<Record<Cue, number[]>> = {
  yourTurn: [60, 50, 60],
  lock: [25],
  near: [40],
  hit: [40],
  bullseye: [50, 40, 50, 40, 120],
};

/** Null until the player has chosen. */
export const soundChoice = signal(recall("sound", /^(on|off)$/));
export const quietByDefault = signal(false);
export const soundOn = computed(() => (soundChoice.value ? soundChoice.value === "on" : !quietByDefault.value));
export const audio = signal<AudioContext | undefined>(undefined);

/**
 * An iPhone either mixes our sound with its music and obeys the silent switch ("ambient"), or does neither ("playback").
 * Only a player who switches the sound on by hand gets the second, so that joining a game never stops the music.
 */
function setSession(type: "ambient" | "playback"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

export function setSound(on: boolean): void {
  soundChoice.value = on ? "on" : "off";
  remember("sound", soundChoice.value);
  setSession(on ? "playback" : "ambient");
  play("clue");
}

/** Browsers let a page make sound only once someone has touched it. */
export function unlockSound(): void {
  setSession("ambient");
  addEventListener("click", () => {
    audio.value ??= new AudioContext();
    if (audio.value.state !== "running") audio.value.resume().catch(() => undefined);
  });
}

export function play(cue: Cue): void {
  const [context, buzz] = [audio.peek(), BUZZES[cue]];
  if (!context || !soundOn.peek()) return;
  if (buzz) navigator.vibrate?.(buzz);
  if (context.state !== "running") return;
  // The game goes on in silence if this cannot be fetched.
  import("./voice/player").then(
    ({ performCue }) => performCue(context, cue),
    () => undefined,
  );
}

/** By the number on a wedge. */
export const playResult = (wedge: number): void =>
  play((["miss", "near", "near", "hit"] as const)[wedge] ?? "bullseye");

/** It rises over the last five seconds. */
export const playCountdown = (seconds: number): void => play(`count${Math.min(seconds, 5)}` as Cue);
