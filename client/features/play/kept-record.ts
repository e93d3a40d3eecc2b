/** A game's record on the screen, kept in step with the store and with other tabs. */

import { type Signal, signal } from "@preact/signals";
import { spaceOf } from "../../model/candidates.ts";
import { rulesOf } from "../../model/facts.ts";
import { better } from "../../model/merging.ts";
import type { Change } from "../../model/moves.ts";
import { type GameRecord, isOver } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";

export class KeptRecord {
  readonly #shown: Signal<GameRecord>;
  #saved: GameRecord;
  /** Changes that are on the screen but not yet in the store. */
  readonly #outstanding: { apply: Change }[] = [];
  readonly #open = new AbortController();

  /** `onSaved` is called each time that the stored record is known afresh. */
  constructor(protected readonly app: App, record: GameRecord, private readonly onSaved?: () => unknown) {
    this.#shown = signal(record);
    this.#saved = record;
    app.store.games.listen((stored) => stored ? this.#notice(stored) : this.#readAgain(), this.whileOpen);
  }

  get record(): GameRecord {
    return this.#shown.value;
  }

  get saved(): GameRecord {
    return this.#saved;
  }

  get whileOpen(): AbortSignal {
    return this.#open.signal;
  }

  close(): void {
    this.#open.abort();
  }

  /** Show a change at once, and store it. */
  async change(change: Change): Promise<void> {
    const settling = { apply: change };
    // The write is queued first, so that whatever follows from the change is stored after it.
    const storing = this.app.store.games.update(this.#saved, (stored) => settling.apply(stored));
    this.#outstanding.push(settling);
    this.#shown.value = change(this.#shown.peek());
    const stored = await storing;
    this.#outstanding.shift();
    this.#take(stored);
  }

  /** A reply shows before it is stored, and the page may be left in between. */
  keepWhatIsShown(): void {
    if (!this.#outstanding.length) return;
    const shown = this.record;
    this.app.store.games.leaveUnsaved(shown);
    // Their writes may still go on, and must not play again what that copy has.
    for (const settling of this.#outstanding) settling.apply = (stored) => better(shown, stored);
  }

  async #readAgain(): Promise<void> {
    const stored = await this.app.store.games.get(this.#saved.id);
    if (stored) this.#notice(stored);
  }

  /** While a change is outstanding, its own write brings back the stored record. */
  #notice(stored: GameRecord): void {
    if (stored.id === this.#saved.id && !this.#outstanding.length) this.#take(stored);
  }

  #take(stored: GameRecord): void {
    this.#saved = stored;
    const record = this.#outstanding.reduce((record, { apply }) => apply(record), stored);
    // Mostly it is what is shown already, which need not be drawn again.
    if (JSON.stringify(record) !== JSON.stringify(this.#shown.peek())) this.#shown.value = record;
    if (!isOver(stored)) spaceOf(rulesOf(stored)); // Made now, and not while a guess waits.
    this.onSaved?.();
  }
}
