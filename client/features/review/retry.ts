/** A position from a finished game, in which the coach grades any other guess. It touches no stats. */

import type { ReviewTurn, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _ } from "../../platform/text.ts";
import { Entry } from "../../ui/board/entry.ts";
import { askForReview } from "../shell/summaries.ts";
import type { FinishedGame } from "./review.ts";

export class Retry {
  readonly grading = new Job<ReviewTurn>();
  readonly entry: Entry;
  /** Once the best guess has been shown. */
  isAided = false;

  /** The game's turns are those before the position. */
  constructor(
    private readonly app: App,
    readonly rules: Rules,
    readonly game: FinishedGame,
    private readonly onGrade?: (turn: ReviewTurn) => void,
  ) {
    this.entry = new Entry({
      rules: () => rules,
      action: () => _("Grade this guess"),
      fullMessage: () => _("Tap a place first, then what should go in it."),
      notices: app.notices,
      submit: (code) => this.#grade(code),
      onChange: () => this.grading.drop(),
    });
    this.entry.focus.give();
  }

  close(): void {
    this.grading.drop();
  }

  #grade(guess: string): void {
    const { turns } = this.game;
    this.grading.start(async (waiting) => {
      const review = await askForReview(this.app, this.rules, { ...this.game, turns: [...turns, { guess }] }, waiting);
      const turn = review.turns[turns.length];
      this.onGrade?.(turn);
      return turn;
    });
  }
}
