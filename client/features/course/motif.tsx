/** The small picture beside a chapter's title. */

import type { VNode } from "preact";
import type { Rules } from "../../model/types.ts";
import { Piece, PinPicture } from "../../ui/board/pieces.tsx";
import { Icon } from "../../ui/controls.tsx";

/** Each thing is a symbol, a pin or an icon. */
const MOTIFS: Record<string, string[]> = {
  "replies": ["black", "white"],
  "ruling-out": ["2", "close"],
  "repeats": ["5", "5"],
  "using-up": ["4", "black"],
  "places": ["6", "onward"],
  "fitting": ["3", "check"],
  "comparing": ["3", "6"],
  "adding": ["white", "white", "white"],
  "supposing": ["1", "help"],
  "choosing": ["4", "nudge"],
};

export function Motif({ rules, chapter }: { rules: Rules; chapter: string }): VNode {
  const things = (MOTIFS[chapter] ?? []).map((thing, place) => {
    if (thing === "black" || thing === "white") return <PinPicture key={place} rules={rules} pin={thing} />;
    return thing.length === 1 ? <Piece key={place} rules={rules} symbol={thing} /> : <Icon key={place} name={thing} />;
  });
  return <span class="motif" aria-hidden="true">{things}</span>;
}
