/** What a tab's collections share: the order of writes, the health of its storage, and news of changes. */

import { signal } from "@preact/signals";
import type { Database, Transaction } from "./database.ts";
import { KEYS } from "./keys.ts";
import type { Prefs } from "./prefs.ts";

/** The records that this tab has just stored. With null, anything may have changed. */
export type News = { collection: string; records: unknown[] } | null;

export class Session {
  readonly isSaving = signal(true);
  readonly isReading = signal(true);
  readonly #listeners = new Set<(news: News) => void>();
  #writing: Promise<unknown> = Promise.resolve();
  #erasure: string;

  constructor(readonly prefs: Prefs, readonly database: Database, private readonly tellOtherTabs: () => void) {
    this.#erasure = prefs.get(KEYS.erasure);
  }

  /** The latest that this tab knows of. */
  get erasure(): string {
    return this.#erasure;
  }

  /** Whether everything has been erased since then, here or in another tab. */
  isErasedSince(erasure: string): boolean {
    return this.prefs.get(KEYS.erasure) !== erasure;
  }

  noteErasure(): void {
    this.#erasure = String(crypto.getRandomValues(new Uint32Array(1)));
    this.prefs.set(KEYS.erasure, this.#erasure);
  }

  /** Run one write after all earlier ones. */
  inTurn<T>(write: () => Promise<T>): Promise<T> {
    const result = this.#writing.then(write);
    this.#writing = result.catch(() => {});
    return result;
  }

  /** Throws if it does not happen. */
  async write(work: (transaction: Transaction) => void): Promise<void> {
    await this.database.transact("readwrite", work);
    this.tellOtherTabs();
  }

  listen(listener: (news: News) => void, until?: AbortSignal): void {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  tell(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }
}
