/** A reply in words, for someone who is new to the game. */

import type { VNode } from "preact";
import type { Clue, Rules } from "../../model/types.ts";
import { wordsOf } from "../words/by-kind.ts";
import { PinPicture } from "./pieces.tsx";

const SIDES = ["black", "white"] as const;

export function ReplyCaption({ rules, clue }: { rules: Rules; clue: Clue }): VNode {
  const words = wordsOf(rules);
  const sides = SIDES.filter((side) => clue[side]);
  return (
    <div class="caption">
      {sides.map((side) => (
        <p key={side}>
          <PinPicture rules={rules} pin={side} />
          <span>
            <b>{words[side](clue[side])}</b> {words.meanings[side]}
          </span>
        </p>
      ))}
      {!sides.length && <p>{words.meanings.none}</p>}
      {sides.length > 0 && <p class="quiet">{clue.marks ? words.marks : words.unsaid}</p>}
    </div>
  );
}
