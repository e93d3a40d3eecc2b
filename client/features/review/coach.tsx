/** What the coach has for a finished game: a review, or for a puzzle its solution. */

import type { VNode } from "preact";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import type { RowLook } from "../../ui/board/rows.tsx";
import { StepByStep } from "../../ui/reasons/steps.tsx";
import { litRow } from "../../ui/reasons/walk.ts";
import { ReviewPanel } from "./panel.tsx";
import type { GameReview } from "./review.ts";
import { gradedRow } from "./rows.tsx";
import { Solution } from "./solution.ts";

export type Coach = GameReview | Solution;

export function SolutionSteps({ rules, solution: { job, walk } }: { rules: Rules; solution: Solution }): VNode {
  if (walk.value) return <StepByStep rules={rules} walk={walk.value} />;
  return <p class="quiet" role="status">{job.refusal.value?.message ?? job.wait.value}</p>;
}

/** Beside a board whose rows are `coachedRow`s. */
export function CoachPanel({ rules, coach }: { rules: Rules; coach: Coach }): VNode {
  if (!(coach instanceof Solution)) return <ReviewPanel review={coach} />;
  return (
    <>
      <h2>{_("Worked solution")}</h2>
      <SolutionSteps rules={rules} solution={coach} />
    </>
  );
}

/** `row` is from 1. */
export function coachedRow(coach: Coach | null, row: number): RowLook {
  if (coach instanceof Solution) return litRow(coach.spot, row);
  return coach ? gradedRow(coach, row) : {};
}
