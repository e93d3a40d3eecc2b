/** The review on the board: a grade beside each row, and under the open one its point. */

import type { VNode } from "preact";
import { isSound } from "../../model/skill.ts";
import type { ReviewTurn, Rules, Turn } from "../../model/types.ts";
import { _, ngettext, withCommas } from "../../platform/text.ts";
import { CodeList, Earned } from "../../ui/board/pieces.tsx";
import { type RowLook, rowWords } from "../../ui/board/rows.tsx";
import { OfferLink } from "../../ui/controls.tsx";
import { NotebookPicture } from "../../ui/notebook.tsx";
import { PracticeLink, StepByStep } from "../../ui/reasons/steps.tsx";
import { litRow } from "../../ui/reasons/walk.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { BetterGuess, GradeBadge, gradeWords, Point } from "./grades.tsx";
import type { GameReview } from "./review.ts";

interface TurnProps {
  review: GameReview;
  turn: ReviewTurn;
}

function ruledOut(rules: Rules, { black, before, after }: Turn): string {
  if (black !== rules.pegs) return wordsOf(rules).ruledOut(before - after, before);
  return ngettext("It was the only one left.", "It was one of {count} left.", before);
}

/** A winning guess is never scolded. */
function isToImprove({ rules }: GameReview, turn: ReviewTurn): boolean {
  return !isSound(turn) && turn.black < rules.pegs;
}

function TurnFigures({ review, turn }: TurnProps): VNode {
  const { rules, tellsOfLuck } = review;
  const { codes } = turn;
  const known = turn.before < rules.codes && turn.known;
  return (
    <details>
      <summary>{_("More about this guess")}</summary>
      <div class="stack">
        <p>{ruledOut(rules, turn)}</p>
        <p>{turn.comment}</p>
        {tellsOfLuck && turn.luck_comment && <p>{turn.luck_comment}</p>}
        {!isToImprove(review, turn) && <BetterGuess rules={rules} turn={turn} />}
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
        {review.trouble}
        {review.job.refusal.value?.isTimeout && <OfferLink label={_("Ask again")} take={() => review.ask()} />}
      </p>
    </>
  );
}

function Improvement({ review, turn }: TurnProps): VNode {
  const { rules } = review;
  const walk = review.why.value;
  return (
    <>
      <p class="offer">
        {turn.point?.kind === "overlooked" && (
          <button
            type="button"
            class="unfold"
            aria-expanded={Boolean(walk)}
            onClick={() => review.toggleWhy()}
          >
            {_("Why?")}
          </button>
        )}
        <PracticeLink technique={turn.point?.technique ?? null} kind={rules.kind}>{_("Practise this")}</PracticeLink>
      </p>
      {walk ? <StepByStep rules={rules} walk={walk} /> : <BetterGuess rules={rules} turn={turn} />}
    </>
  );
}

export function TurnDetail({ review }: { review: GameReview }): VNode {
  const turn = review.openTurn;
  if (!turn) {
    return (
      <div class="turn">
        <Unjudged review={review} />
      </div>
    );
  }
  return (
    <div class="turn">
      <Point rules={review.rules} turn={turn} />
      {isToImprove(review, turn) && <Improvement review={review} turn={turn} />}
      <TurnFigures review={review} turn={turn} />
    </div>
  );
}

/** `row` is from 1. */
export function gradedRow(review: GameReview, row: number): RowLook {
  const turn = review.job.result.value?.turns[row - 1];
  const played = review.game.turns[row - 1];
  if (!played) return {};
  const isOpen = row === review.openRow;
  const { states, litHoles } = litRow(review.spot, row);
  const named = review.why.value?.rows;
  return {
    label: withCommas(rowWords(review.rules, row, played), turn && gradeWords(turn)),
    onTap: () => review.open(row),
    isExpanded: isOpen,
    states: [...states, isOpen ? "opened" : Boolean(named && !named.includes(row)) && "folded"],
    litHoles,
    after: turn ? <GradeBadge turn={turn} /> : <span class="grade" />,
  };
}
