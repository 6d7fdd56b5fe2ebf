/** An IndexedDB database whose writes are durable and whole. */

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

export type Table = IDBPObjectStore<unknown, string[], string, "readwrite">;

export class Database {
  private opening: Promise<IDBPDatabase> | null = null;

  constructor(
    private readonly name: string,
    private readonly layOut: (database: IDBPDatabase) => void,
  ) {}

  /** Resolves once the transaction is on disk. `work` must await all of its requests, and nothing else. */
  async run<Result>(mode: IDBTransactionMode, work: (table: (name: string) => Table) => Promise<Result>) {
    const transaction = await this.begin(mode).catch((error) => {
      this.opening = null; // A browser may close the database while the page sleeps.
      throw error;
    });
    try {
      const [result] = await Promise.all([work((name) => transaction.objectStore(name) as Table), transaction.done]);
      return result;
    } catch (error) {
      try {
        transaction.abort();
      } catch {
        // It had ended already.
      }
      throw error;
    }
  }

  async close(): Promise<void> {
    (await this.opening)?.close();
  }

  private async begin(mode: IDBTransactionMode) {
    this.opening ??= openDB(this.name, 1, { upgrade: this.layOut, blocking: () => this.close() });
    const database = await this.opening;
    return database.transaction([...database.objectStoreNames], mode, { durability: "strict" });
  }
}
