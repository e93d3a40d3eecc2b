/** A guess's grade, its point, and the better guess. */

import type { VNode } from "preact";
import type { ReviewTurn, Rules } from "../../model/types.ts";
import { _, pgettext } from "../../platform/text.ts";
import { Code } from "../../ui/board/pieces.tsx";
import { PartsText } from "../../ui/reasons/parts.tsx";

function gradeName({ grade }: ReviewTurn): string {
  const names = {
    best: pgettext("grade", "Best"),
    excellent: _("Excellent"),
    good: _("Good"),
    fair: _("Fair"),
    costly: _("Costly"),
    wasted: _("Nothing new"),
  };
  return names[grade];
}

export function gradeWords(turn: ReviewTurn): string {
  const grade = gradeName(turn);
  return turn.exact ? grade : _("{grade} (estimate)", { grade });
}

export function GradeBadge({ turn }: { turn: ReviewTurn }): VNode {
  return <span class="grade" data-grade={turn.grade}>{gradeWords(turn)}</span>;
}

export function Point({ rules, turn: { point } }: { rules: Rules; turn: ReviewTurn }): VNode | null {
  return point && (
    <p class="point">
      <PartsText rules={rules} parts={point.parts} />
    </p>
  );
}

export function BetterGuess({ rules, turn }: { rules: Rules; turn: ReviewTurn }): VNode | null {
  if (!turn.why_best) return null;
  return (
    <div class="best">
      <p class="best-guess">
        <Code rules={rules} code={turn.best_guess} isSmall />
        <b>{_("Better guess")}</b>
      </p>
      <p>{turn.why_best}</p>
    </div>
  );
}
