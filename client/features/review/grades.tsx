/** A guess's grade, what it overlooked, and the better guess. */

import type { VNode } from "preact";
import type { ReviewTurn, Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Code } from "../../ui/board/pieces.tsx";
import { TechniqueLink } from "../../ui/steps.tsx";

function gradeName({ grade }: ReviewTurn): string {
  const names = {
    best: _("Best move"),
    excellent: _("Excellent"),
    good: _("Good"),
    fair: _("Fair"),
    costly: _("Costly"),
    wasted: _("Nothing new"),
  };
  return names[grade];
}

export function GradeBadge({ turn }: { turn: ReviewTurn }): VNode {
  const grade = gradeName(turn);
  return <span class="grade" data-grade={turn.grade}>{turn.exact ? grade : _("{grade} (estimate)", { grade })}</span>;
}

/** What it overlooked, or else why it could not win. */
export function Slip({ turn: { overlooked, slip, why_impossible } }: { turn: ReviewTurn }): VNode | null {
  if (!overlooked) return why_impossible ? <p class="quiet">{why_impossible}</p> : null;
  return (
    <div class="best overlooked">
      <p class="best-guess">
        <b>{_("Overlooked")}</b>
        <TechniqueLink technique={overlooked.technique} title={overlooked.title} />
      </p>
      <p>
        {overlooked.text} <b>{slip}</b>
      </p>
    </div>
  );
}

export function BetterGuess({ rules, turn }: { rules: Rules; turn: ReviewTurn }): VNode | null {
  if (!turn.why_best) return null;
  return (
    <div class="best">
      <p class="best-guess">
        <b>{turn.exact ? _("Best here") : _("Best found")}</b>
        <Code rules={rules} code={turn.best_guess} isSmall />
      </p>
      <p>{turn.why_best}</p>
    </div>
  );
}
