/** The move review of one game: what each guess ruled out at once, and the coach's part when it comes. */

import { signal } from "@preact/signals";
import { rulesOf } from "../../model/facts.ts";
import type { GameRecord } from "../../model/records.ts";
import { type NoSkill, skillOf, whyNoSkill } from "../../model/skill.ts";
import type { Review, ReviewTurn, Rules, Turn } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _ } from "../../platform/text.ts";
import { askForReview, keepSummary, noteRefusal, type Reviewed } from "../shell/summaries.ts";
import { Retry } from "./retry.ts";

export interface FinishedGame extends Reviewed {
  turns: Turn[];
}

export function noSkillWords(why: NoSkill): string {
  const words = {
    resigned: _("A resigned game gets no skill."),
    helped: _("A game with help gets no skill."),
    replayed: _("A replay gets no skill, and no verdict on luck."),
  };
  return words[why];
}

export class GameReview {
  readonly job = new Job<Review>();
  readonly showsFigures = signal(false);
  readonly retry = signal<Retry | null>(null);
  readonly noSkill: NoSkill | null;
  /** From the record, for while the coach is away. */
  readonly #keptSkill: number | null;
  readonly #chosenRow = signal(0);

  /** A `record` says how the game was played. One that `isStored` gets the review's summary, for the stats. */
  constructor(
    private readonly app: App,
    readonly rules: Rules,
    readonly game: FinishedGame,
    private readonly played?: { record: GameRecord; isStored: boolean },
  ) {
    this.noSkill = played ? whyNoSkill(played.record) : null;
    this.#keptSkill = played ? skillOf(played.record) : null;
    this.ask();
  }

  async ask(): Promise<void> {
    const { app, job, played } = this;
    const unreachable = _("The coach needs a connection, and will answer by itself.");
    const review = await job.start((waiting) => askForReview(app, this.rules, this.game, waiting), unreachable);
    if (!played?.isStored) return;
    if (review) await keepSummary(app, played.record, review);
    else if (job.refusal.value) noteRefusal(app, played.record, job.refusal.value);
  }

  /** A second attempt at a known secret says nothing of luck. */
  get tellsOfLuck(): boolean {
    return this.noSkill !== "replayed";
  }

  /** Null if the game has none, or it is not yet known. */
  get skill(): number | null {
    return this.noSkill ? null : this.job.result.value?.skill ?? this.#keptSkill;
  }

  /** The game in a sentence, or why there is none yet. */
  get sentence(): string {
    const { result, refusal, wait } = this.job;
    if (!result.value) return refusal.value?.message || wait.value || _("The coach is weighing the guesses…");
    return this.tellsOfLuck ? result.value.turning_comment : noSkillWords("replayed");
  }

  /** From 1. Until one is chosen, it is the one that decided the game. */
  get openRow(): number {
    return this.#chosenRow.value || this.job.result.value?.turning_point || 1;
  }

  get openTurn(): ReviewTurn | undefined {
    return this.job.result.value?.turns[this.openRow - 1];
  }

  /** 0 leaves the choice to the coach. */
  open(row: number): void {
    this.#chosenRow.value = row;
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
