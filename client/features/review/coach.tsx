/** What the coach has for a finished game: a review, or for a puzzle its solution. */

import type { VNode } from "preact";
import { _ } from "../../platform/text.ts";
import type { RowLook } from "../../ui/board/rows.tsx";
import { StepList } from "../../ui/steps.tsx";
import { ReviewPanel } from "./panel.tsx";
import type { GameReview } from "./review.ts";
import { reviewedRow } from "./rows.tsx";
import { Solution } from "./solution.ts";

export type Coach = GameReview | Solution;

function SolutionPanel({ solution: { job, litRows } }: { solution: Solution }): VNode {
  const steps = job.result.value?.steps;
  return (
    <>
      <h2>{_("Worked solution")}</h2>
      {steps && <StepList steps={steps} onPoint={(rows) => litRows.value = rows} />}
      {!steps && <p class="quiet" role="status">{job.refusal.value?.message ?? job.wait.value}</p>}
    </>
  );
}

export function CoachPanel({ coach }: { coach: Coach }): VNode {
  return coach instanceof Solution ? <SolutionPanel solution={coach} /> : <ReviewPanel review={coach} />;
}

/** `row` is from 1. */
export function coachedRow(coach: Coach | null, row: number): RowLook {
  if (coach instanceof Solution) return { states: [coach.litRows.value.includes(row) && "lit"] };
  return coach ? reviewedRow(coach, row) : {};
}
