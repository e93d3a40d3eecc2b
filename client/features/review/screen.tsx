/** The coach on a screen of its own, over the page that it was opened from. */

import type { ComponentChildren, VNode } from "preact";
import { modeOf, rulesOf } from "../../model/facts.ts";
import { cluesOf } from "../../model/puzzles.ts";
import type { GameRecord } from "../../model/records.ts";
import { _, notes } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Secret } from "../../ui/board/secret.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { Modal } from "../../ui/dialog.tsx";
import { type Coach, coachedRow, SolutionSteps } from "./coach.tsx";
import { FiguresButton } from "./figures.tsx";
import { ReviewBoard, ReviewSteps } from "./panel.tsx";
import { GameReview } from "./review.ts";
import type { Solution } from "./solution.ts";

interface ScreenProps {
  record: GameRecord;
  coach: Coach | null;
  /** More for the subtitle. */
  about?: string;
  onClose: () => unknown;
}

function Reviewing({ review }: { review: GameReview }): VNode {
  return (
    <>
      <ReviewBoard review={review} />
      <ReviewSteps review={review} />
    </>
  );
}

function Solving({ record, solution }: { record: GameRecord; solution: Solution | null }): VNode {
  const rules = rulesOf(record);
  const top = <Secret rules={rules} code={record.secret} />;
  return (
    <>
      <Board
        rules={rules}
        top={top}
        turns={solution ? cluesOf(record) : record.turns}
        lookOf={(row) => coachedRow(solution, row)}
        ghosts={solution?.spot.supposed}
        look="solved"
      />
      {solution && (
        <div class="worked">
          <SolutionSteps rules={rules} solution={solution} />
        </div>
      )}
    </>
  );
}

export function CoachScreen({ record, coach, about, onClose }: ScreenProps): VNode {
  const skill = coach instanceof GameReview ? coach.skill : null;
  const content: ComponentChildren = coach instanceof GameReview
    ? <Reviewing review={coach} />
    : <Solving record={record} solution={coach} />;
  return (
    <Modal id="review" look="whole-screen review" closesOnBack onClose={onClose}>
      <header class="top">
        <IconButton icon="back" label={_("Back")} onClick={onClose} />
        <div class="titles">
          <h2 id="review-title">{record.puzzle ? _("Worked solution") : _("Review")}</h2>
          <p>{notes(modeOf(record).title, about, skill !== null && _("Skill {skill}", { skill }))}</p>
        </div>
        {coach instanceof GameReview && <FiguresButton review={coach} />}
      </header>
      {content}
    </Modal>
  );
}
