/** Bringing a file or pasted text into the draft, and reading it again another way. */

import { batch, signal } from "@preact/signals";
import { t } from "../../i18n";
import { CARD_FILE_BYTES, type Layout, type Reading, type Row } from "../../protocol";
import { refusalText } from "../../ui/toasts";
import { type Choices, readFile } from "./api";
import { type Entry, isCheckedHere } from "./checking";
import { change, draft, filled } from "./draft";
import { guessedEncoding } from "./EncodingChoice";
import { newEntry } from "./kept";
import { findingText } from "./wording";

interface Source {
  file: Blob;
  choices: Choices;
  reading: Reading;
  /** Each row's entry as it was made, by its place in the file. An edit replaces the object but keeps its id. */
  made: ReadonlyMap<string, Entry>;
}

interface Arrived {
  file: Blob;
  name?: string;
  pasted?: string;
  reading: Reading;
  /** Several columns could be the ends. */
  unclear: boolean;
}

/** A file that has been read, and waits for an answer. */
export const arrival = signal<Arrived | null>(null);
export const source = signal<Source | null>(null);
export const importTrouble = signal("");
export const importing = signal(false);
/** Whether the paste box is open. */
export const pasting = signal(false);

/** The first of the rows that were added last, until the editor has shown it. */
export const landed = signal<Entry | null>(null);

/** Blocks that stand side by side give several rows of one number. */
function byPlace(rows: readonly Row[]): [string, Row][] {
  const placed = new Map<string, Row>();
  for (const row of rows) {
    let place = `${row.number}:${row.sheet}`;
    while (placed.has(place)) place = `+${place}`;
    placed.set(place, row);
  }
  return [...placed];
}

export function forgetSource(): void {
  source.value = arrival.value = null;
  importTrouble.value = "";
  pasting.value = Boolean(draft.value.pasted);
}

/** Adds the file's rows, unless there is something to ask first. Pasted text has no name. */
export async function bringIn(file: Blob, name?: string, pasted?: string): Promise<void> {
  const found = await read(file, {});
  if (!found) return;
  const arrived = { ...found, file, name, pasted };
  if (found.unclear || (name !== undefined && filled().length)) arrival.value = arrived;
  else accept(arrived, false);
}

export function accept({ file, reading, pasted, unclear }: Arrived, replacing: boolean): void {
  const made = new Map(byPlace(reading.rows).map(([place, row]) => [place, entryOf(row)]));
  batch(() => {
    change({ entries: [...(replacing ? [] : filled()), ...made.values()] });
    if (draft.value.pasted === pasted) change({ pasted: "" });
    source.value = { file, choices: unclear ? { ...reading.layout } : {}, reading, made };
    landed.value = [...made.values()][0] ?? null;
    arrival.value = null;
    pasting.value = false;
  });
}

export async function previewAs(layout: Partial<Layout>): Promise<void> {
  const found = arrival.value && (await read(arrival.value.file, layout));
  if (found && arrival.value) arrival.value = { ...arrival.value, reading: found.reading };
}

/** Text that is not added stays in the paste box, to be corrected or tried again. */
export async function addPasted(text: string): Promise<void> {
  const { pasted } = draft.value;
  const inBox = pasted && pasted !== text ? `${pasted}\n${text}` : text;
  const before = source.value;
  change({ pasted: inBox });
  await bringIn(new Blob([text]), undefined, text);
  if (source.value === before) pasting.value = true;
  else if (draft.value.pasted === inBox) change({ pasted });
}

/** Rows that were edited or removed meanwhile stay that way. */
export async function readAgain({ file, made }: Source, choices: Choices): Promise<void> {
  const reading = (await read(file, choices))?.reading;
  if (!reading) return;
  const present = new Map(filled().map((entry) => [entry.id, entry]));
  const touched = new Map([...made].filter(([, entry]) => present.get(entry.id) !== entry));
  const fresh = new Map(byPlace(reading.rows).map(([place, row]) => [place, touched.get(place) ?? entryOf(row)]));
  const entries = [...fresh].flatMap(([place, entry]) => (touched.has(place) ? (present.get(entry.id) ?? []) : entry));
  const replaced = new Set([...made.values(), ...entries]);
  batch(() => {
    change({ entries: [...filled().filter((entry) => !replaced.has(entry)), ...entries] });
    source.value = { file, choices, reading, made: new Map([...touched, ...fresh]) };
  });
}

/** The guess at an encoding rests on the pack's language. */
export async function changeLanguage(language: string): Promise<void> {
  change({ language });
  const current = source.value;
  if (current && guessedEncoding(current.reading)) await readAgain(current, current.choices);
}

/** Where the ends are unclear, the reading is of the likeliest columns, to be shown and asked about. */
async function read(file: Blob, choices: Choices): Promise<{ reading: Reading; unclear: boolean } | null> {
  importTrouble.value = file.size > CARD_FILE_BYTES ? t("cards.too_big") : "";
  if (importTrouble.value) return null;
  const { id: pack, language } = draft.value;
  importing.value = true;
  try {
    const first = await readFile(file, language, choices);
    const unclear = first.refusal?.code === "columns_unclear";
    const reading = unclear && first.layout ? await readFile(file, language, { ...choices, ...first.layout }) : first;
    if (draft.value.id !== pack) return null;
    // Rows that all have a problem are still worth showing, to be fixed.
    if (reading.rows.length || !reading.refusal) return { reading, unclear };
    importTrouble.value = findingText(reading.refusal);
  } catch (error) {
    importTrouble.value = refusalText(error);
  } finally {
    importing.value = false;
  }
  return null;
}

function entryOf(row: Row): Entry {
  const { problem, kept } = row;
  return { ...newEntry(row), remark: problem && !isCheckedHere(problem.code) ? { finding: problem, kept } : undefined };
}
