/** What the coach has for a finished game: a review, or for a puzzle its solution. */

import type { VNode } from "preact";
import { _ } from "../../platform/text.ts";
import type { RowLook } from "../../ui/board/rows.tsx";
import { StepList } from "../../ui/steps.tsx";
import { ReviewPanel } from "./panel.tsx";
import type { GameReview } from "./review.ts";
import { gradedRow } from "./rows.tsx";
import { Solution } from "./solution.ts";

export type Coach = GameReview | Solution;

export function SolutionSteps({ solution: { job, litRows } }: { solution: Solution }): VNode {
  const steps = job.result.value?.steps;
  if (steps) return <StepList steps={steps} onPoint={(rows) => litRows.value = rows} />;
  return <p class="quiet" role="status">{job.refusal.value?.message ?? job.wait.value}</p>;
}

/** Beside a board whose rows are `coachedRow`s. */
export function CoachPanel({ coach }: { coach: Coach }): VNode {
  if (!(coach instanceof Solution)) return <ReviewPanel review={coach} />;
  return (
    <>
      <h2>{_("Worked solution")}</h2>
      <SolutionSteps solution={coach} />
    </>
  );
}

/** `row` is from 1. */
export function coachedRow(coach: Coach | null, row: number): RowLook {
  if (coach instanceof Solution) return { states: [coach.litRows.value.includes(row) && "lit"] };
  return coach ? gradedRow(coach, row) : {};
}
