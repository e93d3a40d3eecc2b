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
import { askForReview, keepSummary, noteRefusal, type Reviewed } from "../shell/summaries.ts";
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

  /** A `record` says how the game was played. One that `isStored` gets the review's summary, for the stats. */
  constructor(
    private readonly app: App,
    readonly rules: Rules,
    readonly game: FinishedGame,
    private readonly played?: { record: GameRecord; isStored: boolean },
  ) {
    this.noSkill = played ? whyNoSkill(played.record) : null;
    this.keptSkill = played ? skillOf(played.record) : null;
    this.ask();
  }

  async ask(): Promise<void> {
    const { app, job, played } = this;
    const unreachable = _("The coach needs a connection. Its verdicts will appear here by themselves.");
    const review = await job.start((waiting) => askForReview(app, this.rules, this.game, waiting), unreachable);
    if (!played?.isStored) return;
    if (review) await keepSummary(app, played.record, review);
    else if (job.refusal.value) noteRefusal(app, played.record, job.refusal.value);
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

/** Null if it has no guess. */
export function reviewOfRecord(app: App, record: GameRecord): GameReview | null {
  return record.turns.length ? new GameReview(app, rulesOf(record), record, { record, isStored: true }) : null;
}
