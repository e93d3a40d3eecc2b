/** The move review of one game: what each guess ruled out at once, and the coach's part when it comes. */

import { signal } from "@preact/signals";
import { rulesOf } from "../../model/facts.ts";
import { holesOf } from "../../model/notebook.ts";
import type { GameRecord } from "../../model/records.ts";
import { type NoSkill, skillOf, whyNoSkill } from "../../model/skill.ts";
import type { Parts, Review, ReviewTurn, Rules, Step, Turn } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _ } from "../../platform/text.ts";
import { NO_SPOT, type Spot, type Walk } from "../../ui/reasons/walk.ts";
import { askForReview, keepSummary, noteRefusal, type Reviewed } from "../shell/summaries.ts";
import { Retry } from "./retry.ts";
import { walkThrough } from "./solution.ts";

export interface FinishedGame extends Reviewed {
  turns: Turn[];
}

export function noSkillWords(why: NoSkill): string {
  const words = {
    resigned: _("A resigned game gets no skill."),
    helped: _("A game with help gets no skill."),
    "cut-short": _("A game that was cut short gets no skill."),
    replayed: _("A replay gets no skill, and no verdict on luck."),
  };
  return words[why];
}

export class GameReview {
  readonly job = new Job<Review>();
  readonly showsFigures = signal(false);
  readonly retry = signal<Retry | null>(null);
  /** How the rows showed what the open one overlooked, once that is asked. */
  readonly why = signal<Walk<Step> | null>(null);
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

  /** Why the coach has said nothing yet. */
  get trouble(): string {
    return this.job.refusal.value?.message || this.job.wait.value || _("The coach is weighing the guesses…");
  }

  /** The one thing to take from the game, or why there is none. */
  get lesson(): Parts {
    const lesson = this.job.result.value?.lesson;
    if (!lesson) return [this.trouble];
    return this.tellsOfLuck ? lesson.parts : [noSkillWords("replayed")];
  }

  /** What the open row's point, or its reasoning, lights on the board. */
  get spot(): Spot {
    const { openRow, game: { turns } } = this;
    const point = this.openTurn?.point;
    if (this.why.value || !point) return this.why.value?.spot ?? NO_SPOT;
    const pegsIn = (row: number) => holesOf(point.facts, turns[row - 1].guess).map((hole) => ({ row, hole }));
    return { ...NO_SPOT, rows: point.rows, pegs: [...point.rows, openRow].flatMap(pegsIn) };
  }

  /** From 1. Until one is chosen, it is that of the lesson. */
  get openRow(): number {
    return this.#chosenRow.value || this.job.result.value?.lesson?.row || 1;
  }

  get openTurn(): ReviewTurn | undefined {
    return this.job.result.value?.turns[this.openRow - 1];
  }

  /** 0 leaves the choice to the coach. */
  open(row: number): void {
    this.#chosenRow.value = row;
    this.why.value = null;
  }

  toggleWhy(): void {
    this.why.value = this.why.value ? null : walkThrough(this.openTurn?.reasoning);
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
