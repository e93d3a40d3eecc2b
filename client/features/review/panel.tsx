/** The review, one row at a time: on its own board, or beside the game's. */

import type { VNode } from "preact";
import { _, notes } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Secret } from "../../ui/board/secret.tsx";
import { Button, Icon } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { PartsText } from "../../ui/reasons/parts.tsx";
import { FiguresButton } from "./figures.tsx";
import { RetryView } from "./retry-view.tsx";
import type { GameReview } from "./review.ts";
import { gradedRow, TurnDetail } from "./rows.tsx";

function RetryDialog({ review }: { review: GameReview }): VNode | null {
  const retry = review.retry.value;
  if (!retry) return null;
  const title = _("Try guess {number} again", { number: retry.game.turns.length + 1 });
  return (
    <Dialog id="aside" title={title} closesOnBack onClose={() => review.endRetry()}>
      <RetryView retry={retry} />
    </Dialog>
  );
}

export function ReviewSteps({ review }: { review: GameReview }): VNode {
  const row = review.openRow;
  const isLast = row === review.game.turns.length;
  return (
    <div class="actions">
      <Button look="square" aria-label={_("Earlier guess")} disabled={row === 1} onClick={() => review.open(row - 1)}>
        <Icon name="back" />
      </Button>
      <Button look="primary" onClick={() => review.tryAgain(row)}>
        <Icon name="again" />
        {_("Try again from here")}
      </Button>
      <Button look="square" aria-label={_("Later guess")} disabled={isLast} onClick={() => review.open(row + 1)}>
        <Icon name="next" />
      </Button>
      <RetryDialog review={review} />
    </div>
  );
}

/** The open row unfolds on it. */
export function ReviewBoard({ review }: { review: GameReview }): VNode {
  const { rules, game, openRow } = review;
  const lookOf = (row: number) => ({
    ...gradedRow(review, row),
    below: row === openRow && <TurnDetail review={review} />,
  });
  const top = <Secret rules={rules} code={game.secret} />;
  return (
    <Board
      rules={rules}
      top={top}
      turns={game.turns}
      lookOf={lookOf}
      ghosts={review.spot.supposed}
      look="graded unfolding"
    />
  );
}

function Title({ review, about }: { review: GameReview; about: string | false }): VNode {
  return (
    <div class="sheet-head">
      <h2>{notes(_("Review"), about)}</h2>
      <FiguresButton review={review} />
    </div>
  );
}

/** Beside the game's own board. */
export function ReviewPanel({ review }: { review: GameReview }): VNode {
  return (
    <>
      <Title review={review} about={_("Guess {number}", { number: review.openRow })} />
      <TurnDetail review={review} />
      <ReviewSteps review={review} />
    </>
  );
}

/** For a game that is not on the page's own board. */
export function ReviewWithBoard({ review }: { review: GameReview }): VNode {
  const { skill } = review;
  return (
    <>
      <Title review={review} about={skill !== null && _("Skill {skill}", { skill })} />
      {review.job.result.value && (
        <p class="point">
          <PartsText rules={review.rules} parts={review.lesson} />
        </p>
      )}
      <ReviewBoard review={review} />
      <ReviewSteps review={review} />
    </>
  );
}
