/** The pack that is open in the editor. Every change is kept, but only `send` puts it into play. */

import { computed, signal } from "@preact/signals";
import { t } from "../../i18n";
import type { Spectrum } from "../../protocol";
import { offerUndo } from "../../ui/undo";
import { sendOwnPack } from "./api";
import { check, type Entry, isBlank } from "./checking";
import { nowHeld, playable, signatureOf } from "./inRoom";
import { type KeptPack, keep, keptPacks, newEntry, newPack, store } from "./kept";
import { sameEnds } from "./merging";
import { endsText } from "./wording";

export const draft = signal<KeptPack>(newPack("en", []));
export const checked = computed(() => check(draft.value.entries));
export const filled = (): Entry[] => draft.value.entries.filter((entry) => !isBlank(entry));

export function openDraft(pack: KeptPack): void {
  draft.value = pack;
  catchUp();
}

/** Shows what other tabs have done. A row that they left alone stays the very same, and keeps the focus. */
function catchUp(): void {
  store();
  const shown = draft.value;
  const latest = keptPacks().find(({ id }) => id === shown.id) ?? { ...shown, entries: [], pasted: "" };
  const known = new Map(shown.entries.map((entry) => [entry.id, entry]));
  const entries = latest.entries.map((entry) => {
    const own = known.get(entry.id);
    return own && sameEnds(own, entry) ? own : entry;
  });
  const spare = shown.entries.slice(-1).filter((last) => isBlank(last) && entries.every(({ id }) => id !== last.id));
  draft.value = { ...latest, entries: endingBlank([...entries, ...spare]) };
}

addEventListener("storage", ({ key }) => key?.endsWith(":packs") && catchUp());

export function change(changes: Partial<KeptPack>): void {
  const before = draft.value;
  draft.value = { ...before, ...changes, entries: endingBlank(changes.entries ?? before.entries) };
  keep(before, draft.value);
}

export function edit({ id }: Entry, ends: Partial<Spectrum>): void {
  const edited = ({ left, right }: Entry): Entry => ({ id, left, right, ...ends });
  change({ entries: draft.value.entries.map((entry) => (entry.id === id ? edited(entry) : entry)) });
}

export function remove(entry: Entry): void {
  const others = (): Entry[] => draft.value.entries.filter(({ id }) => id !== entry.id);
  const place = draft.value.entries.indexOf(entry);
  const undo = (): void => change({ entries: [...others().slice(0, place), entry, ...others().slice(place)] });
  change({ entries: others() });
  offerUndo({ done: t("cards.was_removed"), what: endsText(entry), undo });
}

/** Sends the good rows. False if the server left out one of them, which is then marked. */
export async function send(): Promise<boolean> {
  catchUp();
  const [before, good] = [draft.value, checked.value.filter(({ kept }) => kept)];
  const own = playable(before);
  const { rows, cards } = await sendOwnPack(own);
  const answered = new Map<Entry, Entry>();
  for (const { number, left, right, kept, problem } of rows) {
    const entry = good[number - 1]?.entry;
    if (!entry) continue;
    const params = { first: good[Number(problem?.params.first) - 1]?.number ?? "" };
    if (problem && !kept) answered.set(entry, { ...entry, remark: { finding: { code: problem.code, params }, kept } });
    else if (left !== entry.left || right !== entry.right) answered.set(entry, { ...entry, left, right });
  }
  // Another pack may have been opened while the server was answering.
  const stillOpen = draft.value.id === before.id;
  const pack = nowHeld(stillOpen ? draft.value : before, signatureOf({ ...own, cards }));
  if (stillOpen) change({ ...pack, entries: pack.entries.map((entry) => answered.get(entry) ?? entry) });
  else {
    store();
    keep(before, pack);
  }
  return rows.every(({ kept }) => kept);
}

/** There is always a row to type the next card in. */
function endingBlank(entries: readonly Entry[]): readonly Entry[] {
  const last = entries[entries.length - 1];
  return last && isBlank(last) ? entries : [...entries, newEntry({ left: "", right: "" })];
}
