/** The server's checks on a row, repeated here so that a problem clears as it is typed over. The server has the last word. */

import { CARD_END_LENGTH, type ProblemCode, type RoomView, type Spectrum } from "../../protocol";
import type { Finding } from "./wording";

export interface Entry extends Spectrum {
  id: number;
  /** What only the reader could see. It stands until the row is edited. */
  remark?: { finding: Finding; kept: boolean };
}

export interface Checked {
  entry: Entry;
  number: number;
  kept: boolean;
  finding: Finding | null;
}

const FAULTS: readonly ProblemCode[] = ["missing_end", "too_long", "same_ends", "repeat"];

export const isCheckedHere = (code: ProblemCode): boolean => FAULTS.includes(code);
export const isBlank = ({ left, right }: Spectrum): boolean => !left.trim() && !right.trim();
export const tidy = (text: string): string => text.trim().replace(/\s+/g, " ").normalize();
export const identity = ({ left, right }: Spectrum): string => `${left}\n${right}`.toUpperCase();

export function bannedIn({ banned }: RoomView): (card: Spectrum) => boolean {
  const keys = new Set(banned.map(identity));
  return ({ left, right }) => keys.size > 0 && keys.has(identity({ left: tidy(left), right: tidy(right) }));
}

/** A keystroke changes one entry of thousands, so the others' results are kept. */
const known = new WeakMap<Entry, { key: string; fault: ProblemCode | null }>();

function inspect(entry: Entry): { key: string; fault: ProblemCode | null } {
  const ends = { left: tidy(entry.left), right: tidy(entry.right) };
  const found = { key: identity(ends), fault: faultOf(ends) };
  known.set(entry, found);
  return found;
}

function faultOf({ left, right }: Spectrum): ProblemCode | null {
  if (!left || !right) return left || right ? "missing_end" : null;
  if (Math.max([...left].length, [...right].length) > CARD_END_LENGTH) return "too_long";
  return left === right ? "same_ends" : null;
}

export function check(entries: readonly Entry[]): Checked[] {
  const firstSeen = new Map<string, number>();
  return entries.map((entry, index) => {
    const verdict = (kept: boolean, finding: Finding | null): Checked => ({ entry, number: index + 1, kept, finding });
    const { key, fault } = known.get(entry) ?? inspect(entry);
    const first = firstSeen.get(key);
    if (entry.remark?.kept === false) return verdict(false, entry.remark.finding);
    if (fault || isBlank(entry)) return verdict(false, fault && { code: fault, params: {} });
    if (first) return verdict(false, { code: "repeat", params: { first } });
    firstSeen.set(key, index + 1);
    return verdict(true, entry.remark?.finding ?? null);
  });
}
