/** Small things kept in localStorage, or in memory where that is blocked or full. Reading one subscribes to it. */

import { computed, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Family, type Key, KEYS, type Taker } from "./keys.ts";

const FORMAT = 1;
const PREFIX = "pegwise.";

export class Prefs {
  /** Even naming localStorage throws where it is blocked. */
  readonly #storage: () => Storage;
  readonly #unsaved = new Map<string, unknown>();
  readonly #revisions = new Map<string, Signal<number>>();

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  get isBlocked(): boolean {
    return this.#attempt(() => true) === undefined;
  }

  /** The default, unless a value of the key's shape is stored. */
  get<T>({ name, shape, initial }: Key<T>): T {
    this.#revisionOf(name).value;
    const parsed = v.safeParse(shape, this.#unsaved.has(name) ? this.#unsaved.get(name) : this.#stored(name));
    return parsed.success ? parsed.output ?? initial : initial;
  }

  /** Call back now, and whenever its value changes. Returns the way to stop. */
  watch<T>(key: Key<T>, callback: (value: T) => void): () => void {
    return computed(() => this.get(key)).subscribe(callback);
  }

  /** Returns whether it will outlast the page. */
  set<T>({ name }: Key<T>, value: NoInfer<T>): boolean {
    const isSaved = this.#attempt((storage) => {
      storage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
      return true;
    });
    if (isSaved) this.#unsaved.delete(name);
    else this.#unsaved.set(name, value);
    this.#revise(name);
    return Boolean(isSaved);
  }

  drop({ name }: Key<unknown>): void {
    this.#unsaved.delete(name);
    this.#attempt((storage) => storage.removeItem(PREFIX + name));
    this.#revise(name);
  }

  idsIn({ prefix }: Family<unknown>, names = this.#namesInUse()): string[] {
    return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  }

  /** Of a family, the keys that are in use, or else those among these `names`. */
  takenBy(taker: Taker, names?: string[]): Key<unknown>[] {
    const declared: (Key<unknown> | Family<unknown>)[] = Object.values(KEYS);
    return declared.filter(({ takenBy }) => takenBy.includes(taker))
      .flatMap((each) => "prefix" in each ? this.idsIn(each, names).map(each.of) : [each]);
  }

  /** Another tab has changed this key of localStorage, or with null, perhaps any. */
  noticeChange(storageKey: string | null): void {
    const names = storageKey === null ? [...this.#revisions.keys()] : [storageKey.slice(PREFIX.length)];
    for (const name of names) this.#revise(name);
  }

  /** For a change that this tab has slept through. */
  recheck({ name }: Key<unknown>): void {
    this.#revise(name);
  }

  #namesInUse(): string[] {
    const stored = (this.#attempt(Object.keys) ?? []).filter((name) => name.startsWith(PREFIX));
    return [...new Set([...this.#unsaved.keys(), ...stored.map((name) => name.slice(PREFIX.length))])];
  }

  #stored(name: string): unknown {
    const stored = this.#attempt((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null"));
    return stored?.format === FORMAT ? stored.value : undefined;
  }

  #attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }

  #revisionOf(name: string): Signal<number> {
    const revision = this.#revisions.get(name) ?? signal(0);
    this.#revisions.set(name, revision);
    return revision;
  }

  #revise(name: string): void {
    const revision = this.#revisionOf(name);
    revision.value = revision.peek() + 1;
  }
}
