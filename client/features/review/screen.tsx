/** The coach on a screen of its own, over the page that it was opened from. */

import type { ComponentChildren, VNode } from "preact";
import { modeOf, rulesOf } from "../../model/facts.ts";
import { cluesOf } from "../../model/puzzles.ts";
import type { GameRecord } from "../../model/records.ts";
import { _, notes } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Secret } from "../../ui/board/secret.tsx";
import { WholeScreen } from "../../ui/dialog.tsx";
import { type Coach, coachedRow, SolutionSteps } from "./coach.tsx";
import { FiguresButton } from "./figures.tsx";
import { ReviewBoard, ReviewSteps } from "./panel.tsx";
import { GameReview } from "./review.ts";

interface ScreenProps {
  /** For the subtitle. */
  about?: string;
  onClose: () => unknown;
}

export function ReviewScreen(props: ScreenProps & { review: GameReview; children?: ComponentChildren }): VNode {
  const { review, about, onClose } = props;
  const { skill } = review;
  const subtitle = notes(about, skill !== null && _("Skill {skill}", { skill }));
  return (
    <WholeScreen
      id="review"
      title={_("Review")}
      subtitle={subtitle}
      tools={<FiguresButton review={review} />}
      onClose={onClose}
    >
      {props.children}
      <ReviewBoard key={review} review={review} />
      <ReviewSteps review={review} />
    </WholeScreen>
  );
}

export function CoachScreen(props: ScreenProps & { record: GameRecord; coach: Coach | null }): VNode {
  const { record, coach, onClose } = props;
  const about = notes(modeOf(record).title, props.about);
  if (coach instanceof GameReview) return <ReviewScreen review={coach} about={about} onClose={onClose} />;
  const rules = rulesOf(record);
  return (
    <WholeScreen
      id="review"
      title={record.puzzle ? _("Worked solution") : _("Review")}
      subtitle={about}
      onClose={onClose}
    >
      <Board
        rules={rules}
        top={<Secret rules={rules} code={record.secret} />}
        turns={coach ? cluesOf(record) : record.turns}
        lookOf={(row) => coachedRow(coach, row)}
        ghosts={coach?.spot.supposed}
        look="solved"
      />
      {coach && (
        <div class="worked">
          <SolutionSteps rules={rules} solution={coach} />
        </div>
      )}
    </WholeScreen>
  );
}
