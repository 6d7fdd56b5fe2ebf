/**
 * Values that travel in a link, as `VERSION-LENGTH-LETTERS`. The format is stored in people's chats: see docs/puzzles.md.
 *
 * The letters are JSON, deflated by zlib (which adds a checksum) and written in letters and digits alone, since chats
 * take `_` and `*` for emphasis. The length tells what a chat has cut off from what it has added.
 */

import { PACK_SIZE, type Spectrum } from "../protocol";
import { isId, isLanguage, isListOf, isPuzzle, isResult, isText, type Puzzle, type Result } from "./puzzle";

const VERSION = 1;
/** Browsers open no address above 2 MB. */
const LONGEST_LINK = 1_000_000;
const MOST_UNPACKED_BYTES = 8_000_000;
/** A hyphen after so many letters lets a chat wrap the link. */
const RUNS = /.{1,200}/g;
const ESCAPED = "Z+/";

export interface LinkedPack {
  name: string;
  language: string;
  cards: Spectrum[];
}

export interface Contents {
  puzzle: Puzzle;
  result: Result;
  pack: LinkedPack;
  /** Leave to copy a puzzle from a server. */
  copy: { id: string; key: string };
  /** Each part is checked where it is merged. */
  move: Record<string, unknown>;
}
export type LinkKind = keyof Contents;

const FITS: { [Kind in LinkKind]: (value: Contents[Kind]) => boolean } = {
  puzzle: isPuzzle,
  result: isResult,
  pack: ({ name, language, cards }) =>
    isText(name) &&
    isLanguage(language) &&
    isListOf(cards, PACK_SIZE, ({ left, right }) => isText(left) && isText(right)),
  copy: ({ id, key }) => isId(id) && isId(key),
  move: (parts) => typeof parts === "object",
};

/** `t(`badlink.${code}`)` says it. */
export class BadLink extends Error {
  constructor(readonly code: "cut_off" | "damaged" | "newer" | "too_large" | "old_browser") {
    super(code);
  }
}

/** Rejects with a `BadLink` if no browser could open it. */
export async function writeLink<Kind extends LinkKind>(kind: Kind, value: Contents[Kind]): Promise<string> {
  if (!("CompressionStream" in globalThis)) throw new BadLink("old_browser");
  const json = new Blob([JSON.stringify({ [kind]: value })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const letters = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""))
    .replace(/=/g, "")
    .replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
  if (json.size > MOST_UNPACKED_BYTES || letters.length > LONGEST_LINK) throw new BadLink("too_large");
  return [VERSION, letters.length, ...(letters.match(RUNS) ?? [])].join("-");
}

/** Rejects with a `BadLink`, and with nothing else. */
export async function readLink<Kind extends LinkKind>(kind: Kind, text: string): Promise<Contents[Kind]> {
  const letters = lettersOf(text);
  if (!("DecompressionStream" in globalThis)) throw new BadLink("old_browser");
  try {
    const binary = atob(letters.replace(/Z(\d)/g, (_, index) => ESCAPED.charAt(index)));
    const value = JSON.parse(await unpacked(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))))[kind];
    if (value && FITS[kind](value)) return value;
  } catch (error) {
    if (error instanceof BadLink) throw error;
  }
  throw new BadLink("damaged");
}

function lettersOf(text: string): string {
  // An email that wraps the link leaves spaces in it, which the browser writes as `%20`.
  const bare = text.replace(/%2d/gi, "-").replace(/%[\da-f]{2}|[^a-z\d-]/gi, "");
  const [, version, length, rest] = /^(\d*)-?(\d*)-?(.*)/.exec(bare) ?? [];
  if (!version) throw new BadLink(bare ? "damaged" : "cut_off");
  if (Number(version) !== VERSION) throw new BadLink(bare.startsWith(`${version}-`) ? "newer" : "damaged");
  if (Number(length) > LONGEST_LINK) throw new BadLink("too_large");
  const letters = (rest ?? "").replace(/-/g, "");
  if (!letters || letters.length < Number(length)) throw new BadLink("cut_off");
  return letters.slice(0, Number(length));
}

async function unpacked(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  // It is fed a little at a time, since a browser unpacks each lot whole, and that may be a thousand times as large.
  let [fed, size] = [0, 0];
  const lots = new ReadableStream<BufferSource>({
    pull(lots) {
      if (fed >= packed.length) return lots.close();
      lots.enqueue(packed.slice(fed, fed + 4096));
      fed += 4096;
    },
  });
  const reader = lots.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_UNPACKED_BYTES) throw new BadLink("too_large");
    parts.push(part.value);
  }
  return new Response(new Blob(parts)).text();
}
