/**
 * The records of one collection.
 *
 * What the database does not take waits in localStorage as *unsaved*, and joins the rest as soon as it can. iPhones
 * drop the connection of a tab in the background, and refuse a new one until the next page load.
 */

import { type ReadonlySignal, signal } from "@preact/signals";
import { isNewerThan } from "../model/record-checks.ts";
import type { Collection } from "./collections.ts";
import { KEYS } from "./keys.ts";
import type { News, Session } from "./session.ts";

export interface Found<T> {
  records: T[];
  /** False if the database could not be read, so that any record may be missing. */
  whole: boolean;
  /** How many stored values are no records. */
  unreadable: number;
}

export interface Query<T> {
  ask(store: IDBObjectStore): IDBRequest<unknown[]>[];
  /** The same question, of a record in hand. */
  matches(record: T): boolean;
  compare?(a: T, b: T): number;
}

const EVERY = { ask: (store: IDBObjectStore) => [store.getAll()], matches: () => true };

export class Records<T extends object> {
  /** The latest of the watchers' readings, which end in order. */
  #rereading: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session, private readonly collection: Collection<T>) {}

  async find(query: Query<T> = EVERY, read = this.collection.read): Promise<Found<T>> {
    await this.session.inTurn(() => this.saveUnsaved()).catch(() => {});
    const stored = await this.#ask(query).catch(() => null);
    const readable = stored?.flatMap((value) => read(value) ?? []) ?? [];
    const byId = new Map(readable.map((record) => [this.#idOf(record), record]));
    for (const record of this.#allUnsaved()) {
      const saved = byId.get(this.#idOf(record));
      byId.set(this.#idOf(record), saved ? this.collection.latest(saved, record) : record);
    }
    this.session.isReading.value = stored !== null;
    const records = this.#arranged([...byId.values()], query);
    return { records, whole: stored !== null, unreadable: (stored?.length ?? 0) - readable.length };
  }

  async get(id: string): Promise<T | undefined> {
    const query = { ask: (store: IDBObjectStore) => [store.getAll(id)], matches: (one: T) => this.#idOf(one) === id };
    return (await this.find(query)).records[0];
  }

  /** What `find` gives, kept up to date with this tab and the others. */
  async watch(query: Query<T> = EVERY, until?: AbortSignal): Promise<ReadonlySignal<Found<T>>> {
    const found = signal<Found<T>>({ records: [], whole: false, unreadable: 0 });
    const readAgain = async () => found.value = await this.find(query);
    this.#listenForAll((records) => {
      if (!records) {
        this.#rereading = readAgain();
        return;
      }
      const ids = new Set(records.map((record) => this.#idOf(record)));
      const others = found.peek().records.filter((other) => !ids.has(this.#idOf(other)));
      found.value = { ...found.peek(), records: this.#arranged([...others, ...records], query) };
    }, until);
    await readAgain();
    return found;
  }

  /** The listener gets each record that this tab stores, and null when any may have changed. */
  listen(listener: (record: T | null) => void, until?: AbortSignal): void {
    this.#listenForAll((records) => (records ?? [null]).forEach(listener), until);
  }

  /** Change the stored record in one step, so that two tabs cannot overwrite each other. `known` stands in for none. */
  async update(known: T, change: (record: T) => T): Promise<T> {
    const { collection } = this;
    const id = this.#idOf(known);
    const changed = (record: T) => ({ ...change(record), format: collection.format });
    const [result = known] = await this.#store(async (isWanted) => {
      let written: T[] = [];
      await this.session.write(({ store, onceRead }) =>
        onceRead(store(collection).get(id), (stored) => {
          if (isNewerThan(collection.format, stored)) throw new Error("A newer release's record is left alone");
          written = isWanted() ? [changed(collection.read(stored) ?? known)] : [];
          for (const record of written) store(collection).put(record);
        })
      );
      return written;
    }, () => [changed(this.#unsaved(id) ?? known)]);
    return result;
  }

  /** Join these to what is stored. By its end the watchers have them, also if they are left unsaved. */
  async add(records: T[]): Promise<void> {
    const withUnsaved = () => this.collection.join(this.#allUnsaved(), records);
    await this.#store((isWanted) => this.#join(records, isWanted), withUnsaved);
    await this.#rereading;
  }

  /** If the database does not take it, only what was unsaved goes. */
  remove(ids: string[]): Promise<void> {
    const { session, collection } = this;
    return session.inTurn(async () => {
      for (const id of ids) session.prefs.drop(collection.unsaved.of(id));
      const deleting = session.write(({ store }) => ids.forEach((id) => store(collection).delete(id)));
      session.isSaving.value = await deleting.then(() => true, () => false);
      session.tell(null);
    });
  }

  /** For a page that is going, and cannot wait for the database. */
  leaveUnsaved(record: T): void {
    if (this.session.isErasedSince(this.session.erasure)) return;
    this.#keepUnsaved({ ...record, format: this.collection.format });
  }

  /** Throws if the database does not take them. It must run in its turn. */
  async saveUnsaved(): Promise<void> {
    const records = this.#allUnsaved();
    if (!records.length) return;
    await this.#join(records, () => true);
    // Another tab may have left a further move meanwhile.
    for (const record of records) {
      const id = this.#idOf(record);
      const isCurrent = JSON.stringify(this.#unsaved(id)) === JSON.stringify(record);
      if (isCurrent) this.session.prefs.drop(this.collection.unsaved.of(id));
    }
  }

  /** Write to the database, or else leave unsaved what `instead` gives. Nothing is written behind an erasure. */
  #store(write: (isWanted: () => boolean) => Promise<T[]>, instead: () => T[]): Promise<T[]> {
    const { session, collection } = this;
    const { erasure } = session;
    const isWanted = () => !session.isErasedSince(erasure);
    return session.inTurn(async () => {
      let records: T[];
      let news: News = null;
      try {
        await this.saveUnsaved();
        records = await write(isWanted);
        news = { collection: collection.name, records };
        session.isSaving.value = true;
      } catch {
        records = isWanted() ? instead() : [];
        session.isSaving.value = records.map((record) => this.#keepUnsaved(record)).every(Boolean);
      }
      if (!isWanted()) session.prefs.recheck(KEYS.erasure);
      session.tell(news);
      return records;
    });
  }

  #listenForAll(listener: (records: T[] | null) => void, until?: AbortSignal): void {
    this.session.listen((news) => {
      if (!news) listener(null);
      else if (news.collection === this.collection.name) listener(news.records as T[]);
    }, until);
  }

  async #join(records: T[], isWanted: () => boolean): Promise<T[]> {
    const { collection } = this;
    let written: T[] = [];
    await this.session.write(({ store, onceRead }) =>
      onceRead(store(collection).getAll(), (stored) => {
        written = isWanted() ? collection.join(stored, records) : [];
        for (const record of written) store(collection).put(record);
      })
    );
    return written;
  }

  async #ask(query: Query<T>): Promise<unknown[]> {
    const parts: unknown[][] = [];
    await this.session.database.transact("readonly", ({ store, onceRead }) => {
      for (const reading of query.ask(store(this.collection))) onceRead(reading, (values) => parts.push(values));
    });
    return parts.flat();
  }

  #arranged(records: T[], { matches, compare }: Query<T>): T[] {
    const matching = records.filter(matches);
    return compare ? matching.sort(compare) : matching;
  }

  #idOf(record: T): string {
    return String(record[this.collection.keyPath]);
  }

  #unsaved(id: string): T | null {
    return this.collection.read(this.session.prefs.get(this.collection.unsaved.of(id)));
  }

  #allUnsaved(): T[] {
    return this.session.prefs.idsIn(this.collection.unsaved).flatMap((id) => this.#unsaved(id) ?? []);
  }

  #keepUnsaved(record: T): boolean {
    return this.session.prefs.set(this.collection.unsaved.of(this.#idOf(record)), record);
  }
}
