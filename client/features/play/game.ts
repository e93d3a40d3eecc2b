/** One game in play: its record, kept in step with the store, its referee and other tabs. */

import { type Signal, signal } from "@preact/signals";
import { spaceOf } from "../../model/candidates.ts";
import { facts, rulesOf } from "../../model/facts.ts";
import { better } from "../../model/merging.ts";
import { type Change, type Choices, choosing, givingSecret, guessing, refereed } from "../../model/moves.ts";
import { type GameRecord, guessesOf, isOver } from "../../model/records.ts";
import { randomCode } from "../../model/scoring.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { type OnRefusal, ServerMoves } from "./server-moves.ts";

export class Game {
  readonly #shown: Signal<GameRecord>;
  #saved: GameRecord;
  /** Changes that are on the screen but not yet in the store. */
  readonly #outstanding: { apply: Change }[] = [];
  readonly #open = new AbortController();
  readonly #server: ServerMoves;
  #isAskingServer = false;

  constructor(private readonly app: App, record: GameRecord, private readonly onRefusal: OnRefusal) {
    this.#shown = signal(record);
    this.#saved = record;
    this.#server = new ServerMoves(app, this.#open.signal, onRefusal);
    app.store.games.listen((stored) => stored ? this.#notice(stored) : this.#readAgain(), this.#open.signal);
  }

  get record(): GameRecord {
    return this.#shown.value;
  }

  /** Store the game, with a random secret if it is to have one. */
  begin(): Promise<void> {
    const { rules } = this.record;
    return this.change(givingSecret(rules, this.#randomSecret(rules)));
  }

  close(): void {
    this.#open.abort();
  }

  /** Show a change at once, with the reply if the browser can give it, and store it. */
  async change(change: Change): Promise<void> {
    const time = this.app.clock.time();
    const settling = { apply: (record: GameRecord) => refereed(change(record), this.app.dailyCodes, time) };
    // The write is queued first, so that whatever follows from the change is stored after it.
    const storing = this.app.store.games.update(this.#saved, (stored) => settling.apply(stored));
    this.#outstanding.push(settling);
    this.#shown.value = settling.apply(this.#shown.peek());
    const stored = await storing;
    this.#outstanding.shift();
    this.#take(stored);
  }

  /** Other rules or another difficulty, until the first guess. */
  choose(choices: Choices): Promise<void> {
    return this.change(choosing(choices, this.#randomSecret(choices.rules ?? this.record.rules)));
  }

  async guess(code: string, hard: boolean): Promise<void> {
    const { rules } = this.record;
    const timesPlayed = () => guessesOf(this.record).filter((guess) => guess === code).length;
    const before = timesPlayed();
    const add = guessing(code, hard, this.app.clock.time());
    await this.change((stored) => stored.rules === rules ? add(stored) : stored);
    if (timesPlayed() > before) return;
    this.onRefusal(_("This game was changed in another tab, so that guess was not played."), code);
  }

  /** A reply shows before it is stored, and the page may be left in between. */
  keepWhatIsShown(): void {
    if (!this.#outstanding.length) return;
    const shown = this.record;
    this.app.store.games.leaveUnsaved(shown);
    // Their writes may still go on, and must not play again what that copy has.
    for (const settling of this.#outstanding) settling.apply = (stored) => better(shown, stored);
  }

  #randomSecret(rules: string): string {
    return randomCode(facts.rules[rules].secrets, this.app.random);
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
    this.#askServer();
  }

  async #askServer(): Promise<void> {
    if (this.#isAskingServer) return;
    this.#isAskingServer = true;
    try {
      while (!this.#open.signal.aborted) {
        const coming = this.#server.next(this.#saved);
        if (!coming) break;
        await this.change(await coming);
      }
    } finally {
      this.#isAskingServer = false;
    }
  }
}
