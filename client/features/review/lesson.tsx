import type { VNode } from "preact";
import { _ } from "../../platform/text.ts";
import { Icon } from "../../ui/controls.tsx";
import { PartsText } from "../../ui/reasons/parts.tsx";
import type { GameReview } from "./review.ts";

/** The coach's one sentence, which opens all that it has to say. With no review, that is a puzzle's solution. */
export function LessonButton({ review, onClick }: { review: GameReview | null; onClick: () => unknown }): VNode {
  return (
    <button type="button" class="lesson" id="lesson" onClick={onClick}>
      <span aria-live="polite">
        {review
          ? <PartsText rules={review.rules} parts={review.lesson} />
          : _("See how the rows lead to it, step by step.")}
      </span>
      <b>
        {review ? _("Review") : _("Solution")}
        <Icon name="next" />
      </b>
    </button>
  );
}
