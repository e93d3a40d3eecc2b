/** The review on the board: a caption under each row, and under the open one all about its guess. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ReviewTurn, Rules, Turn } from "../../model/types.ts";
import { _, ngettext } from "../../platform/text.ts";
import { CodeList, Earned } from "../../ui/board/pieces.tsx";
import type { RowLook } from "../../ui/board/rows.tsx";
import { Button, IconButton } from "../../ui/controls.tsx";
import { useCue } from "../../ui/hooks.ts";
import { NotebookPicture } from "../../ui/notebook.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { BetterGuess, GradeBadge, Slip } from "./grades.tsx";
import type { GameReview } from "./review.ts";

interface TurnProps {
  review: GameReview;
  turn: ReviewTurn;
}

function ruledOut(rules: Rules, { black, before, after }: Turn): string {
  if (black === rules.pegs) return ngettext("The last option", "Found among {count} options", before);
  const gone = before - after;
  return ngettext("Ruled out {gone} of {count} option", "Ruled out {gone} of {count} options", before, { gone });
}

function TurnFigures({ review: { rules, tellsOfLuck }, turn }: TurnProps): VNode {
  const { before, after, codes } = turn;
  return (
    <details>
      <summary>{_("The figures")}</summary>
      <div class="stack">
        {turn.why_best && <p>{turn.comment}</p>}
        {tellsOfLuck && turn.luck_comment && <p>{turn.luck_comment}</p>}
        <p>{_("Options before: {before}. After: {after}.", { before, after })}</p>
        <p class="quiet">{wordsOf(rules).pinsBelow}</p>
        <p>
          <Earned rules={rules} guess={turn.guess} pins={turn.pins} marks={turn.marks} />
        </p>
        {codes.length > 0 && <p class="count-name">{wordsOf(rules).left(codes.length)}</p>}
        {codes.length > 0 && <CodeList rules={rules} codes={codes} />}
      </div>
    </details>
  );
}

function TurnDetail({ review, turn, row }: TurnProps & { row: number }): VNode {
  const { rules, game } = review;
  const known = turn.before < rules.codes && turn.known;
  const detail = useRef<HTMLDivElement>(null);
  useCue(review.showOpenRow, () => {
    const item = detail.current?.closest("li");
    item?.querySelector("button")?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: "start" });
  });
  const isLast = row === game.turns.length;
  return (
    <div ref={detail} class="turn">
      <div class="offer">
        <IconButton icon="back" label={_("Earlier guess")} disabled={row === 1} onClick={() => review.open(row - 1)} />
        <Button onClick={() => review.tryAgain(row)}>{_("Try again from here")}</Button>
        <IconButton icon="next" label={_("Later guess")} disabled={isLast} onClick={() => review.open(row + 1)} />
      </div>
      {known && <p class="count-name">{_("Known by then")}</p>}
      {known && <NotebookPicture rules={rules} notebook={known} />}
      {!turn.why_best && <p>{turn.comment}</p>}
      {turn.probe && turn.why_best && <p>{_("It could not win, but it was a useful probe.")}</p>}
      {!turn.probe && <Slip turn={turn} />}
      <BetterGuess rules={rules} turn={turn} />
      <TurnFigures review={review} turn={turn} />
    </div>
  );
}

/** `row` is from 1. */
export function reviewedRow(review: GameReview, row: number): RowLook {
  const judged = review.job.result.value?.turns;
  const turn = judged?.[row - 1];
  const played = review.game.turns[row - 1];
  const openRow = review.openRow.value;
  const onTap = turn && (() => review.toggle(row));
  const isCited = judged?.[openRow - 1]?.overlooked?.rows.includes(row) ?? false;
  const below = played && (
    <>
      <p class="caption" onClick={onTap}>
        <span class="ruled-out">{ruledOut(review.rules, played)}</span>
        {turn && <GradeBadge turn={turn} />}
      </p>
      {turn && row === openRow && <TurnDetail review={review} turn={turn} row={row} />}
    </>
  );
  return { onTap, isExpanded: row === openRow, states: [isCited && "lit"], below };
}
