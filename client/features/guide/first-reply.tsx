/** The first reply, with each pin tied to the peg that earned it. */

import type { VNode } from "preact";
import type { GuidedGame } from "../../model/guided-game.ts";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Code, PinPicture } from "../../ui/board/pieces.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { type Pictured, unearned } from "./lessons.ts";

export function PicturedText({ rules, text, symbols = {} }: Pictured & { rules: Rules }): VNode {
  // A picture keeps the punctuation after it on its line. Splitting leaves those at the odd places.
  const parts = text.split(/(\{\w+\}[,.、，。]?)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [name, after] = part.slice(1).split("}");
    return (
      <span key={index} class="unbroken">
        <Code rules={rules} code={symbols[name]} />
        {after}
      </span>
    );
  });
  return <>{parts}</>;
}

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
        <PicturedText rules={rules} {...unearned(rules, game)} />
        {!game.firstPins.includes("white") && (
          <small>{_("A white pin is for a right colour in the wrong place.")}</small>
        )}
      </p>
    </div>
  );
}
