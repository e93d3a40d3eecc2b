/** One game in play: its record, and the referee who answers its moves. */

import { facts } from "../../model/facts.ts";
import { type Change, type Choices, choosing, givingSecret, guessing, refereed } from "../../model/moves.ts";
import { type GameRecord, guessesOf } from "../../model/records.ts";
import { randomCode } from "../../model/scoring.ts";
import type { App } from "../../platform/app.ts";
import { changedElsewhereWords } from "../../ui/words/games.ts";
import { KeptRecord } from "./kept-record.ts";
import { type OnRefusal, ServerMoves } from "./server-moves.ts";

export class Game extends KeptRecord {
  readonly #server: ServerMoves;
  #isAskingServer = false;

  constructor(app: App, record: GameRecord, private readonly onRefusal: OnRefusal) {
    super(app, record, () => this.#askServer());
    this.#server = new ServerMoves(app, this.whileOpen, onRefusal);
  }

  /** Store the game, with a random secret if it is to have one. */
  begin(): Promise<void> {
    const { rules } = this.record;
    return this.change(givingSecret(rules, this.#randomSecret(rules)));
  }

  /** With the reply, if the browser can give it. */
  override change(change: Change): Promise<void> {
    const time = this.app.clock.time();
    return super.change((record) => refereed(change(record), this.app.dailyCodes, time));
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
    if (timesPlayed() <= before) this.onRefusal(changedElsewhereWords(), code);
  }

  #randomSecret(rules: string): string {
    return randomCode(facts.rules[rules].secrets, this.app.random);
  }

  async #askServer(): Promise<void> {
    if (this.#isAskingServer) return;
    this.#isAskingServer = true;
    try {
      while (!this.whileOpen.aborted) {
        const coming = this.#server.next(this.saved);
        if (!coming) break;
        await this.change(await coming);
      }
    } finally {
      this.#isAskingServer = false;
    }
  }
}
