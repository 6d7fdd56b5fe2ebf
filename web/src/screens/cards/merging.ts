/** Applying what one tab did to a pack to the copy that is stored, which another tab may have changed. */

import type { Entry } from "./checking";
import type { KeptPack } from "./kept";

export interface Edit {
  before: KeptPack;
  after: KeptPack;
}

const byId = (entries: readonly Entry[]): Map<number, Entry> => new Map(entries.map((entry) => [entry.id, entry]));

export const sameEnds = (one: Entry, other: Entry | undefined): boolean =>
  one.left === other?.left && one.right === other.right;

/** Whatever the edit left alone is as it was stored. A card that one tab changed outlives its removal in the other. */
export function merged({ before, after }: Edit, stored: KeptPack | undefined): KeptPack {
  const [old, mine, theirs] = [byId(before.entries), byId(after.entries), byId(stored?.entries ?? [])];
  const own = after.entries.flatMap((entry) => {
    const [was, other] = [old.get(entry.id), theirs.get(entry.id)];
    if (entry === was) return other ?? [];
    if (!was || !other) return entry;
    const end = (side: "left" | "right"): string => (entry[side] === was[side] ? other : entry)[side];
    return { ...entry, left: end("left"), right: end("right") };
  });
  const others = [...theirs.values()].filter((entry) => !mine.has(entry.id) && !sameEnds(entry, old.get(entry.id)));
  const text = (field: "name" | "language" | "pasted"): string =>
    (stored && after[field] === before[field] ? stored : after)[field];
  return {
    id: after.id,
    name: text("name"),
    language: text("language"),
    pasted: text("pasted"),
    entries: [...own, ...others],
    sent: (stored && after.sent === before.sent ? stored : after).sent,
  };
}
