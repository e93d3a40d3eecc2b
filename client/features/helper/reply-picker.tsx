/** Entering a row's reply: as two counts, or as a mark for each place. */

import type { VNode } from "preact";
import { range } from "../../model/lists.ts";
import type { Mark } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Piece, PinPicture } from "../../ui/board/pieces.tsx";
import { Segments } from "../../ui/controls.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { HelperPage } from "./controller.ts";

export function markWords(mark: Mark): string {
  return { green: _("in place"), yellow: _("elsewhere"), gray: _("absent") }[mark];
}

function Count({ page, side }: { page: HelperPage; side: "black" | "white" }): VNode {
  const { rules } = page;
  const name = wordsOf(rules).sides[side];
  return (
    <div class="count">
      <span class="count-name">
        <PinPicture rules={rules} pin={side} />
        <span>{name}</span>
      </span>
      <Segments
        name={side}
        label={name}
        choices={range(0, rules.pegs).map((count) => [count, count])}
        value={page.reply.value[side]}
        onChange={(count) => page.setCount(side, count)}
      />
    </div>
  );
}

function Marks({ page, marks }: { page: HelperPage; marks: Mark[] }): VNode {
  const { rules, entry } = page;
  return (
    <div class="mark-picker" role="group" aria-label={_("Marks")}>
      {marks.map((mark, hole) => (
        <button
          key={hole}
          type="button"
          class={mark}
          aria-label={_("{square}: {mark}", { square: entry.describe(hole), mark: markWords(mark) })}
          onClick={() => page.turnMark(hole)}
        >
          <Piece rules={rules} symbol={entry.holes[hole]} mark={entry.holes[hole] ? mark : undefined} />
          <small>{markWords(mark)}</small>
        </button>
      ))}
    </div>
  );
}

export function ReplyPicker({ page }: { page: HelperPage }): VNode {
  const { marks } = page.reply.value;
  if (marks) return <Marks page={page} marks={marks} />;
  return (
    <div class="reply-picker">
      <Count page={page} side="black" />
      <Count page={page} side="white" />
    </div>
  );
}
