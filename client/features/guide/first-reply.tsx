/** The first reply, with each pin tied to the peg that earned it. */

import type { VNode } from "preact";
import type { GuidedGame } from "../../model/guided-game.ts";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { PinPicture } from "../../ui/board/pieces.tsx";
import { PartsText } from "../../ui/reasons/parts.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { unearned } from "./lessons.ts";

function pinName({ look }: Rules, pin: "black" | "white"): string {
  if (look === "pegs") return pin === "black" ? _("Black pin") : _("White pin");
  return pin === "black" ? _("Bull") : _("Cow");
}

export function FirstReply({ rules, game }: { rules: Rules; game: GuidedGame }): VNode {
  // From the right, so that no tie crosses a label.
  const ties = game.firstPins.flatMap((pin, hole) => pin ? { pin, hole } : []).reverse();
  const words = wordsOf(rules);
  return (
    <div class="first-reply">
      {ties.map(({ pin, hole }) => (
        <p key={hole} class="tie" style={{ "--hole": hole }}>
          <PinPicture rules={rules} pin={pin} />
          <span>
            <b>{pinName(rules, pin)}</b> {words.meanings[pin]}
          </span>
        </p>
      ))}
      <p class="unearned">
        <PartsText rules={rules} parts={unearned(rules, game)} />
        {!game.firstPins.includes("white") && (
          <small>{_("A white pin is for a right colour in the wrong place.")}</small>
        )}
      </p>
    </div>
  );
}
