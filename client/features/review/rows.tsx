/** The review on the board: a grade beside each row, and all about the open one. */

import type { VNode } from "preact";
import { holesOf } from "../../model/notebook.ts";
import type { ReviewTurn, Rules, Turn } from "../../model/types.ts";
import { _, ngettext, withCommas } from "../../platform/text.ts";
import { CodeList, Earned } from "../../ui/board/pieces.tsx";
import { type RowLook, rowWords } from "../../ui/board/rows.tsx";
import { OfferLink } from "../../ui/controls.tsx";
import { NotebookPicture } from "../../ui/notebook.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { BetterGuess, GradeBadge, gradeWords, Slip } from "./grades.tsx";
import type { GameReview } from "./review.ts";

function ruledOut(rules: Rules, { black, before, after }: Turn): string {
  if (black !== rules.pegs) return wordsOf(rules).ruledOut(before - after, before);
  return ngettext("It was the only one left.", "It was one of {count} left.", before);
}

function TurnFigures({ review: { rules, tellsOfLuck }, turn }: { review: GameReview; turn: ReviewTurn }): VNode {
  const { codes } = turn;
  const known = turn.before < rules.codes && turn.known;
  return (
    <details>
      <summary>{_("More about this guess")}</summary>
      <div class="stack">
        <p>{ruledOut(rules, turn)}</p>
        {turn.why_best && <p>{turn.comment}</p>}
        {tellsOfLuck && turn.luck_comment && <p>{turn.luck_comment}</p>}
        {known && <p class="count-name">{_("Known by then")}</p>}
        {known && <NotebookPicture rules={rules} notebook={known} />}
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

/** What the row ruled out is known without the coach. */
function Unjudged({ review }: { review: GameReview }): VNode {
  return (
    <>
      <p>{ruledOut(review.rules, review.game.turns[review.openRow - 1])}</p>
      <p class="quiet" role="status">
        {review.sentence}
        {review.job.refusal.value?.isTimeout && <OfferLink label={_("Ask again")} take={() => review.ask()} />}
      </p>
    </>
  );
}

function Judged({ review, turn }: { review: GameReview; turn: ReviewTurn }): VNode {
  const isSlip = !turn.probe && Boolean(turn.overlooked || turn.why_impossible);
  return (
    <>
      {!turn.why_best && <p>{turn.comment}</p>}
      {turn.why_best && turn.probe && <p>{_("It could not win, but it was a useful probe.")}</p>}
      {turn.why_best && !turn.probe && !isSlip && <p>{ruledOut(review.rules, turn)}</p>}
      {isSlip && <Slip turn={turn} />}
      <BetterGuess rules={review.rules} turn={turn} />
      <TurnFigures review={review} turn={turn} />
    </>
  );
}

export function TurnDetail({ review }: { review: GameReview }): VNode {
  const turn = review.openTurn;
  return <div class="turn">{turn ? <Judged review={review} turn={turn} /> : <Unjudged review={review} />}</div>;
}

/** `row` is from 1. */
export function gradedRow(review: GameReview, row: number): RowLook {
  const turn = review.job.result.value?.turns[row - 1];
  const played = review.game.turns[row - 1];
  const isOpen = row === review.openRow;
  const overlooked = review.openTurn?.overlooked;
  const isCited = overlooked?.rows.includes(row) ?? false;
  if (!played) return {};
  return {
    label: withCommas(rowWords(review.rules, row, played), turn && gradeWords(turn)),
    onTap: () => review.open(row),
    isExpanded: isOpen,
    states: [isCited && "lit", isOpen && "opened"],
    litHoles: overlooked && (isCited || isOpen) ? holesOf(overlooked.facts, played.guess) : [],
    after: turn ? <GradeBadge turn={turn} /> : <span class="grade" />,
  };
}
