/** The move review of one game: what each guess ruled out at once, and the coach's part when it comes. */

import { signal } from "@preact/signals";
import { rulesOf } from "../../model/facts.ts";
import type { GameRecord } from "../../model/records.ts";
import { type NoSkill, skillOf, whyNoSkill } from "../../model/skill.ts";
import type { Review, Rules, Turn } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Cue } from "../../platform/cue.ts";
import { Job } from "../../platform/job.ts";
import { _ } from "../../platform/text.ts";
import { askForReview, keepSummary, type Reviewed } from "../shell/summaries.ts";
import { Retry } from "./retry.ts";

export interface FinishedGame extends Reviewed {
  turns: Turn[];
}

export class GameReview {
  readonly job = new Job<Review>();
  /** The row that shows all about its guess, from 1. 0 for none. */
  readonly openRow = signal(0);
  readonly showOpenRow = new Cue();
  readonly retry = signal<Retry | null>(null);
  readonly noSkill: NoSkill | null;
  /** From the record, for while the coach is away. */
  readonly keptSkill: number | null;
  /** Null if the coach refuses. */
  readonly coming: Promise<Review | null>;

  /** A `record` says how the game was played. */
  constructor(private readonly app: App, readonly rules: Rules, readonly game: FinishedGame, record?: GameRecord) {
    this.noSkill = record ? whyNoSkill(record) : null;
    this.keptSkill = record ? skillOf(record) : null;
    const unreachable = _("The coach needs a connection. Its verdicts will appear here by themselves.");
    this.coming = this.job.start((waiting) => askForReview(app, rules, game, waiting), unreachable);
  }

  /** A second attempt at a known secret says nothing of luck. */
  get tellsOfLuck(): boolean {
    return this.noSkill !== "replayed";
  }

  open(row: number): void {
    this.openRow.value = row;
    if (row) this.showOpenRow.give();
  }

  toggle(row: number): void {
    this.open(this.openRow.value === row ? 0 : row);
  }

  tryAgain(row: number): void {
    this.retry.value = new Retry(this.app, this.rules, { ...this.game, turns: this.game.turns.slice(0, row - 1) });
  }

  endRetry(): void {
    this.retry.value?.close();
    this.retry.value = null;
  }

  close(): void {
    this.job.drop();
    this.endRetry();
  }
}

/** Of a stored game, whose summary is then kept for the stats. Null if it has no guess. */
export function reviewOfRecord(app: App, record: GameRecord): GameReview | null {
  if (!record.turns.length) return null;
  const review = new GameReview(app, rulesOf(record), record, record);
  review.coming.then((result) => keepSummary(app, record, result));
  return review;
}
