/** The rooms that were last played here, for the first screen, which does not wait for the engine. */

import { computed, effect, signal } from "@preact/signals";
import { address } from "../net/api";
import type { ModeId } from "../protocol";
import { ended, identity, latestView } from "../session/session";
import { Database, type Table } from "./database";
import { ownName } from "./names";

const LISTED = 10;

export interface Game {
  code: string;
  mode: ModeId;
  names: string[];
  playedAt: number;
  /** Higher for each later write, whatever the date. A game that has none goes by its date. */
  order?: number;
}

/** The latest comes first. */
export const games = signal<Game[]>([]);

const database = new Database(ownName(address("."), "games"), (created) => {
  created.createObjectStore("games", { keyPath: "code" });
});

const orderOf = (game: Game): number => game.order ?? game.playedAt;

/** Rejects if this browser lets the page store nothing. */
export async function listGames(change?: (table: Table) => Promise<unknown>): Promise<void> {
  games.value = await database.run(change ? "readwrite" : "readonly", async (tableNamed) => {
    const table = tableNamed("games");
    await change?.(table);
    const all: Game[] = (await table.getAll()).sort((a, b) => orderOf(b) - orderOf(a));
    if (change) await Promise.all(all.slice(LISTED).map(({ code }) => table.delete(code)));
    return all.slice(0, LISTED);
  });
}

async function putFirst(table: Table, game: Game): Promise<void> {
  await table.put({ ...game, order: Math.max(0, ...(await table.getAll()).map(orderOf)) + 1 });
}

/** As text, so that only a real change is written. */
const current = computed(() => {
  const [view, code] = [latestView.value, identity.value?.code];
  if (!view?.seats.length || !code) return null;
  return JSON.stringify({ code, mode: view.room.settings.mode, names: view.seats.map(({ name }) => name) });
});

/** If storage fails, the engine finds out too, and says so. */
export function followGames(): void {
  effect(() => {
    const game = current.value && { ...JSON.parse(current.value), playedAt: Date.now() };
    if (game) listGames((table) => putFirst(table, game)).catch(console.warn);
  });
  effect(() => {
    const code = ended.value && ended.value !== "too_many_watchers" && identity.peek()?.code;
    if (code) listGames((table) => table.delete(code)).catch(console.warn);
  });
  // Asks the browser not to clear the games away when it is short of space.
  const stop = effect(() => {
    if (!current.value) return;
    void navigator.storage?.persist?.();
    queueMicrotask(() => stop());
  });
}
