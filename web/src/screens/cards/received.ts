/** A pack that came in a link, beside those that this browser keeps. */

import { NAME_LENGTH, PACK_SIZE, type Spectrum } from "../../protocol";
import type { LinkedPack } from "../../puzzles/links";
import { check, identity, tidy } from "./checking";
import { type KeptPack, keep, newEntry, newPack, store } from "./kept";

interface Relative {
  pack: KeptPack;
  /** The received cards that it does not have. */
  lacking: Spectrum[];
}

const keyOf = ({ left, right }: Spectrum): string => identity({ left: tidy(left), right: tidy(right) });
const nameKey = (name: string): string => tidy(name).toUpperCase();

/** Without repeats and broken cards, which only a link written by hand can hold. */
export const goodCards = (cards: readonly Spectrum[]): Spectrum[] =>
  check(cards.map(newEntry)).flatMap(({ kept, entry: { left, right } }) => (kept ? { left, right } : []));

/** Another version of the same pack: it has its name or most of its cards, and room for the rest. */
export function relativeOf({ name, language, cards }: LinkedPack, packs: readonly KeptPack[]): Relative | undefined {
  return packs
    .map((pack) => {
      const held = new Set(pack.entries.map(keyOf));
      return { pack, lacking: cards.filter((card) => !held.has(keyOf(card))) };
    })
    .filter(({ pack, lacking }) => {
      const isNamesake = nameKey(name) !== "" && nameKey(name) === nameKey(pack.name) && language === pack.language;
      return (isNamesake || lacking.length < cards.length / 2) && pack.entries.length + lacking.length <= PACK_SIZE;
    })
    .sort((a, b) => a.lacking.length - b.lacking.length)[0];
}

export function addTo({ pack, lacking }: Relative): void {
  keep(pack, { ...pack, entries: [...pack.entries, ...lacking.map(newEntry)] });
  store();
}

export function keepApart({ name, language, cards }: LinkedPack, packs: readonly KeptPack[]): void {
  const [empty, sent] = [newPack(language, packs), [...tidy(name)].slice(0, NAME_LENGTH)];
  const isTaken = (wanted: string): boolean => packs.some((pack) => nameKey(pack.name) === nameKey(wanted));
  let free = sent.join("") || empty.name;
  for (let number = 2; isTaken(free); number++) free = `${sent.slice(0, NAME_LENGTH - 3).join("")} ${number}`;
  keep(empty, { ...empty, name: free, entries: cards.map(newEntry) });
  store();
}
