/** The reviews of a duel's two games. The other side's is asked for only when it is opened. */

import { signal } from "@preact/signals";
import type { Pair, Side } from "../../model/duel.ts";
import { type DuelRecord, gameOfSide } from "../../model/duel-records.ts";
import { facts, rulesOf } from "../../model/facts.ts";
import type { App } from "../../platform/app.ts";
import { GameReview, reviewOfRecord } from "../review/review.ts";

export class DuelReviews {
  readonly side = signal<Side>(0);
  readonly #bySide: Pair<GameReview | null>;

  constructor(private readonly app: App, readonly record: DuelRecord) {
    this.#bySide = [reviewOfRecord(app, record), null];
    if (!this.#bySide[0]) this.choose(1);
  }

  /** Null if neither side has guessed. */
  get shown(): GameReview | null {
    return this.#bySide[this.side.value];
  }

  get own(): GameReview | null {
    return this.#bySide[0];
  }

  get hasBoth(): boolean {
    return this.record.turns.length > 0 && this.record.duel.turns.length > 0;
  }

  choose(side: Side): void {
    if (side === 1) this.#bySide[1] ??= this.#otherReview();
    this.side.value = side;
  }

  close(): void {
    for (const review of this.#bySide) review?.close();
  }

  #otherReview(): GameReview | null {
    const game = gameOfSide(this.record, 1);
    if (!game.turns.length) return null;
    const guesser = Object.hasOwn(facts.opponents, this.record.duel.opponent) ? "computer" : "friend";
    return new GameReview(this.app, rulesOf(game), { ...game, guesser }, { record: game, isStored: false });
  }
}
