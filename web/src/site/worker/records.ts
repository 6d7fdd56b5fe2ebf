/** The transactions behind `offline/engine/store.py`, and the line to the engines of other tabs. */

import { answerTo, Database } from "../database";
import { tell } from "../messages";

type Kind = "blobs" | "pages";
type Attachment = { name: string; size: number };
type Added = [name: string, data: Uint8Array];

/** All that is known of a record without reading its bytes. Attachments are listed oldest first. */
interface Head extends Record<Kind, Attachment[]> {
  key: string;
  alias: string;
  version: number;
  expires: number;
  size: number;
}

function layOut(database: IDBDatabase): void {
  database.createObjectStore("heads", { keyPath: "key" }).createIndex("alias", "alias", { unique: true });
  database.createObjectStore("bytes");
  database.createObjectStore("aside", { autoIncrement: true }).createIndex("expires", "expires");
}

/** A record's bytes are at `[key]`, and an attachment's at `[key, kind, name]`. Arrays sort after text. */
const allOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key], [key, []]);
const isLive = (head: Head | undefined): head is Head => head !== undefined && head.expires > Date.now();

class Tables {
  readonly heads: IDBObjectStore;
  readonly bytes: IDBObjectStore;
  readonly aside: IDBObjectStore;

  constructor(transaction: IDBTransaction) {
    this.heads = transaction.objectStore("heads");
    this.bytes = transaction.objectStore("bytes");
    this.aside = transaction.objectStore("aside");
  }

  async live(key: string): Promise<Head | undefined> {
    const head = await answerTo(this.heads.get(key));
    return isLive(head) ? head : undefined;
  }

  remove(key: string): void {
    this.heads.delete(key);
    this.bytes.delete(allOf(key));
  }

  /** Drops every attachment of that kind but those `kept`, and puts those `added` last. */
  attach(head: Head, kind: Kind, kept: Attachment[], added: Added[]): void {
    for (const old of head[kind]) if (!kept.includes(old)) this.bytes.delete([head.key, kind, old.name]);
    for (const [name, data] of added) this.bytes.put(data, [head.key, kind, name]);
    this.heads.put({ ...head, [kind]: [...kept, ...added.map(([name, data]) => ({ name, size: data.length }))] });
  }
}

export class Records {
  private readonly database: Database;
  private readonly tabs: BroadcastChannel;
  private troubled = false;

  constructor(
    name: string,
    private readonly lifetimeMs: number,
    hear: (key: string, message?: Uint8Array) => void,
  ) {
    this.database = new Database(name, layOut);
    this.tabs = new BroadcastChannel(name);
    this.tabs.onmessage = ({ data }) => hear(data.key, data.message);
  }

  async create(key: string, alias: string, data: Uint8Array): Promise<boolean> {
    const created = await this.run("readwrite", async (tables) => {
      const found = [tables.heads.get(key), tables.heads.index("alias").get(alias)];
      const holders = await Promise.all(found.map(answerTo<Head | undefined>));
      if (holders.some(isLive)) return false;
      for (const expired of holders) if (expired) tables.remove(expired.key);
      tables.heads.put({ key, alias, version: 1, expires: this.expiry(), size: data.length, blobs: [], pages: [] });
      tables.bytes.put(data, [key]);
      return true;
    });
    if (created) this.recover();
    return created;
  }

  load(key: string): Promise<{ version: number; data: Uint8Array } | undefined> {
    return this.run("readonly", async (tables) => {
      const head = await tables.live(key);
      return head && { version: head.version, data: await answerTo(tables.bytes.get([key])) };
    });
  }

  version(key: string): Promise<number | undefined> {
    return this.run("readonly", async (tables) => (await tables.live(key))?.version);
  }

  resolve(alias: string): Promise<string | undefined> {
    return this.run("readonly", async ({ heads }) => {
      const head = await answerTo(heads.index("alias").get(alias));
      return isLive(head) ? head.key : undefined;
    });
  }

  async swap(key: string, version: number, data: Uint8Array, pages?: [Added[], string[]]): Promise<boolean> {
    const swapped = await this.run("readwrite", async (tables) => {
      const head = await tables.live(key);
      if (head?.version !== version) return false;
      const [written, names] = pages ?? [[], head.pages.map(({ name }) => name)];
      const kept = head.pages.filter(({ name }) => names.includes(name) && !written.some(([other]) => other === name));
      const next = { ...head, version: version + 1, expires: this.expiry(), size: data.length };
      tables.attach(next, "pages", kept, written);
      tables.bytes.put(data, [key]);
      return true;
    });
    if (swapped) {
      this.publish(key);
      this.recover();
    }
    return swapped;
  }

  touch(key: string): Promise<void> {
    return this.change(key, ({ heads }, head) => heads.put({ ...head, expires: this.expiry() }));
  }

  async delete(key: string): Promise<void> {
    await this.run("readwrite", async (tables) => tables.remove(key));
    this.publish(key);
  }

  async setAside(key: string): Promise<void> {
    await this.change(key, async (tables, head) => {
      tables.aside.add({ ...head, expires: this.expiry(), bytes: await answerTo(tables.bytes.getAll(allOf(key))) });
      tables.remove(key);
    });
    this.publish(key);
  }

  putBlob(key: string, name: string, data: Uint8Array, keep: string | undefined, most: number): Promise<void> {
    return this.change(key, (tables, head) => {
      const others = head.blobs.filter((blob) => blob.name !== name);
      const leaving = others.filter((blob) => blob.name !== keep).slice(0, Math.max(0, others.length + 1 - most));
      const kept = others.filter((blob) => !leaving.includes(blob));
      tables.attach(head, "blobs", kept, [[name, data]]);
    });
  }

  attached(key: string, kind: Kind, names: string[]): Promise<(Uint8Array | undefined)[]> {
    return this.run("readonly", async (tables) => {
      const head = await tables.live(key);
      return Promise.all(names.map((name) => head && answerTo(tables.bytes.get([key, kind, name]))));
    });
  }

  usage(): Promise<[records: number, size: number]> {
    return this.run("readonly", async ({ heads }) => {
      const live = (await answerTo<Head[]>(heads.getAll())).filter(isLive);
      const parts = live.flatMap((head) => [head, ...head.blobs, ...head.pages]);
      return [live.length, parts.reduce((sum, { size }) => sum + size, 0)];
    });
  }

  sweep(): Promise<void> {
    return this.run("readwrite", async (tables) => {
      for (const head of await answerTo(tables.heads.getAll())) if (head.expires <= Date.now()) tables.remove(head.key);
      const expired = tables.aside.index("expires").getAllKeys(IDBKeyRange.upperBound(Date.now()));
      for (const id of await answerTo(expired)) tables.aside.delete(id);
    });
  }

  /** With no message, it says that the record has changed. */
  publish(key: string, message?: Uint8Array): void {
    if (this.tabs.onmessage) this.tabs.postMessage({ key, message });
  }

  close(): Promise<void> {
    this.tabs.onmessage = null;
    this.tabs.close();
    return this.database.close();
  }

  private expiry(): number {
    return Date.now() + this.lifetimeMs;
  }

  /** Does nothing unless the record is there. */
  private change(key: string, work: (tables: Tables, head: Head) => unknown): Promise<void> {
    return this.run("readwrite", async (tables) => {
      const head = await tables.live(key);
      if (head) await work(tables, head);
    });
  }

  private async run<Result>(mode: IDBTransactionMode, work: (tables: Tables) => Promise<Result>): Promise<Result> {
    try {
      return await this.database.run(mode, (transaction) => work(new Tables(transaction)));
    } catch (error) {
      this.troubled = true;
      tell({ type: "storage", trouble: (error as Error).name === "QuotaExceededError" ? "full" : "blocked" });
      throw new Error(String(error));
    }
  }

  /** Only a whole room's write shows that there is space again. */
  private recover(): void {
    if (this.troubled) tell({ type: "storage", trouble: null });
    this.troubled = false;
  }
}
