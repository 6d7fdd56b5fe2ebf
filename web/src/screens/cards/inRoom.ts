/** Which of the kept packs the room holds, and whether it holds the latest edits. */

import { signal } from "@preact/signals";
import { wellFormed } from "../../net/api";
import { CUSTOM_PACK, type OwnPack, type RoomView } from "../../protocol";
import { onLeaving } from "../../session/session";
import { fetchOwnPack } from "./api";
import { bannedIn, check, tidy } from "./checking";
import { type KeptPack, keep, keptPacks, newEntry, newPack, store } from "./kept";

export type Standing = "in_play" | "edited" | "not_in_play";

export const held = signal<{ id: string; signature: string } | null>(null);

onLeaving(() => {
  held.value = null;
});

/** Its good rows. */
export function playable({ name, language, entries }: KeptPack): OwnPack {
  const good = check(entries).filter(({ kept }) => kept);
  const cards = good.map(({ entry }) => ({ left: wellFormed(entry.left), right: wellFormed(entry.right) }));
  return { name: wellFormed(name), language, cards };
}

export function signatureOf({ name, language, cards }: OwnPack): string {
  const text = [name, language ?? "", ...cards.flatMap(({ left, right }) => [left, right])].map(tidy).join("\n");
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 16777619) ^ text.charCodeAt(index)) | 0;
  return `${text.length}:${hash}`;
}

export function standingOf(pack: KeptPack, room: RoomView): Standing {
  if (held.value?.id !== pack.id || !room.settings.packs.includes(CUSTOM_PACK)) return "not_in_play";
  const own = playable(pack);
  if (held.value.signature !== signatureOf(own)) return "edited";
  return own.cards.every(bannedIn(room)) ? "not_in_play" : "in_play";
}

/** A room's pack that came from elsewhere is kept here too, so that playing with another does not lose it. */
export async function findHeld(): Promise<void> {
  const own = await fetchOwnPack();
  if (!own.cards.length) {
    held.value = null;
    return;
  }
  store();
  const [signature, packs] = [signatureOf(own), keptPacks()];
  const source =
    packs.find(({ sent }) => sent.includes(signature)) ??
    packs.find((pack) => signatureOf(playable(pack)) === signature);
  const blank = newPack(own.language ?? "en", []);
  keep(source ?? blank, nowHeld(source ?? { ...blank, name: own.name, entries: own.cards.map(newEntry) }, signature));
}

const MOST_SIGNATURES = 50;

export function nowHeld(pack: KeptPack, signature: string): KeptPack {
  held.value = { id: pack.id, signature };
  return { ...pack, sent: [...new Set([signature, ...pack.sent])].slice(0, MOST_SIGNATURES) };
}
