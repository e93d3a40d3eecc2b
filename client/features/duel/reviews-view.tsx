import type { VNode } from "preact";
import { type Side, SIDES } from "../../model/duel.ts";
import { _ } from "../../platform/text.ts";
import { Segments } from "../../ui/controls.tsx";
import { sideNames } from "../../ui/words/games.ts";
import { ReviewScreen } from "../review/screen.tsx";
import type { DuelReviews } from "./reviews.ts";

interface Props {
  reviews: DuelReviews;
  about: string;
  onClose: () => unknown;
}

export function DuelReviewScreen({ reviews, ...props }: Props): VNode | null {
  const names = sideNames(reviews.record);
  return reviews.shown && (
    <ReviewScreen review={reviews.shown} {...props}>
      {reviews.hasBoth && (
        <Segments
          name="reviewed"
          label={_("Whose game")}
          choices={SIDES.map((side): [Side, VNode] => [side, <bdi key={side}>{names[side]}</bdi>])}
          value={reviews.side.value}
          onChange={(side) => reviews.choose(side)}
        />
      )}
    </ReviewScreen>
  );
}
