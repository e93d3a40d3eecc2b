import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReviewTurn } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { ReplyPicture } from "../../ui/board/pieces.tsx";
import { BetterGuess, GradeBadge, Point } from "./grades.tsx";
import type { Retry } from "./retry.ts";

interface RetryProps {
  retry: Retry;
  /** What to add to a grade. */
  afterGrade?: (turn: ReviewTurn) => ComponentChildren;
}

function Outcome({ retry, afterGrade }: RetryProps): VNode | null {
  const { rules, grading } = retry;
  const turn = grading.result.value;
  if (grading.refusal.value) return <p class="refusal">{grading.refusal.value.message}</p>;
  if (grading.isRunning.value) return <p class="quiet">{grading.wait.value || _("The coach is weighing it…")}</p>;
  if (!turn) return null;
  return (
    <>
      <p class="offer">
        <GradeBadge turn={turn} />
        <ReplyPicture rules={rules} reply={turn} />
      </p>
      <Point rules={rules} turn={turn} />
      {afterGrade?.(turn)}
      {turn.why_best && (
        <details>
          <summary onClick={() => retry.isAided = true}>{_("Show the best guess")}</summary>
          <BetterGuess rules={rules} turn={turn} />
        </details>
      )}
    </>
  );
}

export function RetryView(props: RetryProps): VNode {
  const { rules, game, entry, grading } = props.retry;
  const outcome = useRef<HTMLDivElement>(null);
  const graded = grading.result.value ?? grading.refusal.value;
  useLayoutEffect(() => {
    if (graded) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [graded]);
  return (
    <div class="stack retry">
      <Board rules={rules} turns={game.turns} entry={entry} look="compact" />
      <MessageLine entry={entry} />
      <Keys entry={entry} />
      <div ref={outcome} class="stack retry-outcome" role="status">
        <Outcome {...props} />
      </div>
    </div>
  );
}
