/** The helper's game: its rules, its colours and its rows. */

import * as v from "valibot";
import { facts, isRulesName, rulesOf } from "./facts.ts";
import type { Mark, Reply, Rules } from "./types.ts";

export const ReplyShape = v.object({
  black: v.number(),
  white: v.number(),
  marks: v.nullish(v.array(v.picklist(["green", "yellow", "gray"]))),
});

const GameShape = v.object({
  rules: v.custom<string>(isRulesName),
  rows: v.array(v.object({ guess: v.string(), ...ReplyShape.entries })),
  secret: v.nullable(v.string()),
});

export const SheetShape = v.object({
  ...GameShape.entries,
  /** Those of the player's own board. */
  colours: v.array(v.string()),
  /** The game of each kind, as it was left. */
  aside: v.record(v.string(), GameShape),
});

export type Sheet = v.InferOutput<typeof SheetShape>;

export function blankSheet(): Sheet {
  return { rules: facts.modes.helper.rules, rows: [], secret: null, colours: [], aside: {} };
}

export function replyOf(marks: Mark[]): Reply {
  const count = (wanted: Mark) => marks.filter((mark) => mark === wanted).length;
  return { black: count("green"), white: count("yellow"), marks };
}

/** Every paint but the blank. */
export function allColours(): string[] {
  return Object.keys(facts.paints).filter((colour) => facts.paints[colour].number);
}

/** With as many colours as they have: the player's own first, then the usual ones. */
export function rulesOfSheet(sheet: Sheet): Rules {
  const rules = rulesOf(sheet);
  const own = sheet.colours.filter((colour) => allColours().includes(colour));
  const colours = [...new Set([...own, ...allColours()])].slice(0, rules.colours.length);
  return { ...rules, colours };
}

/** With the game of this kind as it was left, or else a standard one. */
export function switchedTo(sheet: Sheet, kind: string): Sheet {
  const { rules, rows, secret } = sheet;
  const aside = { ...sheet.aside, [rulesOf(sheet).kind]: { rules, rows, secret } };
  const game = aside[kind] ?? { rules: facts.kinds[kind].standard, rows: [], secret: null };
  return { ...sheet, ...game, aside };
}

export interface Recolouring {
  sheet: Sheet;
  /** The colours of played pegs that have left the board, and what those pegs become. */
  changed: { from: string; to: string }[];
  move: (code: string) => string;
}

/** With other colours, and every peg still in its own. Only one whose colour has left the board changes. */
export function recoloured(sheet: Sheet, colours: string[]): Recolouring {
  const old = rulesOfSheet(sheet).colours;
  const next = rulesOfSheet({ ...sheet, colours }).colours;
  const added = next.filter((colour) => !old.includes(colour));
  const heirs = old.map((colour) => next.includes(colour) ? colour : added.shift() ?? colour);
  const move = (code: string) =>
    code.replace(/[1-9]/g, (symbol) => String(next.indexOf(heirs[Number(symbol) - 1]) + 1));
  const played = sheet.rows.map(({ guess }) => guess).join("") + (sheet.secret ?? "");
  const changed = old.map((from, index) => ({ from, to: heirs[index] }))
    .filter(({ from, to }, index) => from !== to && played.includes(String(index + 1)));
  const rows = sheet.rows.map((row) => ({ ...row, guess: move(row.guess) }));
  return { sheet: { ...sheet, colours, rows, secret: sheet.secret && move(sheet.secret) }, changed, move };
}
