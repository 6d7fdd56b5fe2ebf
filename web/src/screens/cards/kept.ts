/** The packs that this browser keeps. They belong to no room, and hold unfinished rows too. */

import { signal } from "@preact/signals";
import { t } from "../../i18n";
import { randomId } from "../../net/identity";
import { recallJson, rememberList } from "../../net/lists";
import type { Spectrum } from "../../protocol";
import { type Entry, isBlank } from "./checking";
import { type Edit, merged } from "./merging";

export interface KeptPack {
  id: string;
  name: string;
  language: string;
  entries: readonly Entry[];
  /** The paste box's text, before it is added. */
  pasted: string;
  /** The signatures of what rooms were last given from it. */
  sent: readonly string[];
}

const STORE_AFTER_MS = 500;

/** The browser's storage is full or blocked, so the packs end with the page. */
export const unkept = signal(false);

const unstored = new Map<string, Edit>();
let timer = 0;

/** Its id is random, so that tabs need not agree on the next one. */
export const newEntry = ({ left, right }: Spectrum): Entry => ({ id: Number.parseInt(randomId(6), 16), left, right });
export const isEmpty = ({ entries, pasted }: KeptPack): boolean => !pasted && entries.every(isBlank);

/** The first needs no name. */
export function newPack(language: string, others: readonly KeptPack[]): KeptPack {
  let name = "";
  for (let number = 2; others.some((other) => other.name === name); number++) name = t("cards.numbered", { number });
  return { id: randomId(6), name, language, entries: [], pasted: "", sent: [] };
}

/** The latest first. Storage is read each time, since another tab may have changed it. */
export function keptPacks(): KeptPack[] {
  const stored = recallJson("packs");
  const packs = Array.isArray(stored) ? stored.map(mended) : fromOneList();
  const edited = [...unstored].map(([id, edit]) =>
    merged(
      edit,
      packs.find((pack) => pack.id === id),
    ),
  );
  return [...edited, ...packs.filter(({ id }) => !unstored.has(id))].filter((pack) => !isEmpty(pack));
}

/** Only the difference is kept, so a tab with an old copy undoes nothing. A pack that is left empty is forgotten. */
export function keep(before: KeptPack, after: KeptPack): void {
  unstored.set(after.id, { before: unstored.get(after.id)?.before ?? before, after });
  clearTimeout(timer);
  timer = window.setTimeout(store, STORE_AFTER_MS);
}

export function store(): void {
  if (unstored.size) unkept.value = !rememberList("packs", keptPacks());
  unstored.clear();
}

/** The first release kept the last list that was played with, and one unfinished list, both as English. */
function fromOneList(): KeptPack[] {
  const played = mended({ id: "cards", entries: recallJson("cards") });
  const name = isEmpty(played) ? "" : t("cards.numbered", { number: 2 });
  return [played, mended({ ...Object(recallJson("draft")), id: "draft", name })];
}

/** As much of it as can be read. */
function mended(stored: unknown): KeptPack {
  const { id, name, language, entries, pasted, sent } = Object(stored);
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  const cards: Entry[] = Array.isArray(entries) ? entries.filter((card) => isCard(card) && !isBlank(card)) : [];
  const numbered = new Set(cards.map((card) => card.id).filter(Number.isInteger)).size === cards.length;
  return {
    id: text(id),
    name: text(name),
    language: /^[a-z]{2,3}$/.test(text(language)) ? language : "en",
    entries: cards.map(({ id, left, right, remark }, index) => ({
      id: numbered ? id : index,
      left,
      right,
      remark: remark?.finding?.params && remark,
    })),
    pasted: text(pasted),
    sent: Array.isArray(sent) ? sent : [],
  };
}

const isCard = (value: Partial<Spectrum> | null): boolean =>
  typeof value?.left === "string" && typeof value.right === "string";

addEventListener("pagehide", store);
document.addEventListener("visibilitychange", store);
