/** The rows of a board. */

import type { ComponentChildren, VNode } from "preact";
import type { Clue, Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { clueWords, codeWords, padlockWords } from "../words/clues.ts";
import { Code, ReplyPicture } from "./pieces.tsx";

interface RowProps {
  rules: Rules;
  /** From 1. */
  number: number;
}

/** How a screen wants one played row to differ from the plain one. */
export interface RowLook {
  onTap?: () => unknown;
  label?: string;
  isExpanded?: boolean;
  /**
   * `lit`: it is spoken of. `chosen`: it is being edited or explained. `suspect`: its reply may be wrong.
   * `opened`: the review is at it. `captioned`: its reply is put into words below. `folded`: it makes room.
   */
  states?: ("lit" | "chosen" | "suspect" | "opened" | "captioned" | "folded" | false)[];
  litHoles?: number[];
  /** In place of the pins. */
  reply?: ComponentChildren;
  /** After the pins. */
  after?: ComponentChildren;
  below?: ComponentChildren;
}

export function RowNumber({ number }: { number?: number }): VNode {
  return <span class="row-number" aria-hidden="true">{number}</span>;
}

export function rowWords(rules: Rules, number: number, clue: Clue): string {
  return _("Row {number}, {clue}", { number, clue: clueWords(rules, clue) });
}

export function padlockLook(rules: Rules, number: number, clue: Clue): RowLook {
  const reply = padlockWords(clue);
  const words = _("{guess}: {reply}", { guess: codeWords(rules, clue.guess), reply });
  return { label: _("Row {number}, {clue}", { number, clue: words }), reply: <span class="in-words">{reply}</span> };
}

export function PlayedRow({ rules, number, clue, look = {} }: RowProps & { clue: Clue; look?: RowLook }): VNode {
  const label = look.label ?? rowWords(rules, number, clue);
  const shared = { class: "row", "aria-label": label };
  const parts = (
    <>
      <RowNumber number={number} />
      <Code rules={rules} code={clue.guess} marks={clue.marks} litHoles={look.litHoles} />
      <span class="answer">{look.reply ?? <ReplyPicture rules={rules} reply={clue} />}</span>
      {look.after}
    </>
  );
  if (!look.onTap) return <div role="img" {...shared}>{parts}</div>;
  return <button type="button" aria-expanded={look.isExpanded} onClick={look.onTap} {...shared}>{parts}</button>;
}

export function WaitingRow({ rules, number, guess }: RowProps & { guess: string }): VNode {
  const label = _("Row {number}, {guess}: waiting for the reply", { number, guess: codeWords(rules, guess) });
  return (
    <div class="row" role="img" aria-label={label}>
      <RowNumber number={number} />
      <Code rules={rules} code={guess} />
      <span class="answer awaited">…</span>
    </div>
  );
}
