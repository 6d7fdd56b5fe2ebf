import { fetchJson } from "../../net/api";
import type { CardList, Layout, OwnPack, PackSummary, Reading, Spectrum } from "../../protocol";
import { CUSTOM_PACK } from "../../protocol";
import { identity } from "../../session/session";

const roomCode = (): string => identity.peek()?.code ?? "";
const ownPackPath = (): string => `api/rooms/${encodeURIComponent(roomCode())}/cards`;

function asOwner<Result>(path: string, request?: RequestInit): Promise<Result> {
  return fetchJson(path, { ...request, headers: { Authorization: `Bearer ${identity.peek()?.token}` } });
}

export const fetchPacks = (): Promise<PackSummary[]> => fetchJson("api/packs");
export const fetchOwnPack = (): Promise<OwnPack> => asOwner(ownPackPath());

export const sendOwnPack = (pack: OwnPack): Promise<Reading> =>
  asOwner(ownPackPath(), { method: "PUT", body: JSON.stringify(pack) });

export async function fetchCards(pack: string): Promise<readonly Spectrum[]> {
  const list = pack === CUSTOM_PACK ? fetchOwnPack() : fetchJson<CardList>(`api/packs/${encodeURIComponent(pack)}`);
  return (await list).cards;
}

/** How to read a file. The server guesses whatever is left out. */
export type Choices = Partial<Layout> & { encoding?: string };

/** Naming the room puts the file ahead of strangers' uploads. */
export function readFile(file: Blob, language: string, choices: Choices): Promise<Reading> {
  const given = Object.entries(choices).flatMap(([name, value]) =>
    value === null || value === undefined ? [] : [[name, String(value)]],
  );
  const query = new URLSearchParams([...given, ["language", language], ["room", roomCode()]]);
  return asOwner(`api/cards/read?${query}`, { method: "POST", body: file });
}
