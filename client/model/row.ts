/** The row that is being filled. */

import type { Pattern } from "./types.ts";

export type Holes = (string | null)[];

export interface Row {
  holes: Holes;
  /** The hole that the player has picked, in place of the next free one. */
  selected: number | null;
}

/** So many holes, with whatever of the typed symbols these rules have. */
export function fitted(typed: ArrayLike<string | null>, symbols: string, length: number): Holes {
  return Array.from({ length }, (_hole, hole) => {
    const symbol = typed[hole];
    return symbol && symbols.includes(symbol) ? symbol : null;
  });
}

/** The hole that the next symbol goes in, or -1. */
export function targetOf({ holes, selected }: Row): number {
  return selected ?? holes.indexOf(null);
}

export function isEmpty(holes: Holes): boolean {
  return holes.every((symbol) => symbol === null);
}

/** The symbols, once every hole has one. */
export function codeIn(holes: Holes): string | null {
  return holes.includes(null) ? null : holes.join("");
}

/** A full row with no selected hole stays as it is. */
export function placed(row: Row, symbol: string): Row {
  const hole = targetOf(row);
  return hole < 0 ? row : { holes: row.holes.with(hole, symbol), selected: null };
}

/** Without the selected hole's symbol, or else the last one. */
export function erased({ holes, selected }: Row): Row {
  if (selected !== null && holes[selected] !== null) return { holes: holes.with(selected, null), selected };
  const last = holes.findLastIndex((symbol) => symbol !== null);
  return { holes: last < 0 ? holes : holes.with(last, null), selected: null };
}

export function toggled(row: Row, hole: number): Row {
  return { ...row, selected: row.selected === hole ? null : hole };
}

export function moved(row: Row, step: number): Row {
  const { length } = row.holes;
  const from = targetOf(row) < 0 ? length : targetOf(row);
  return { ...row, selected: Math.min(Math.max(from + step, 0), length - 1) };
}

/** With the next or the previous symbol in the target hole, or else in the last. */
export function turned(row: Row, symbols: string, step: 1 | -1): Row {
  const hole = targetOf(row) < 0 ? row.holes.length - 1 : targetOf(row);
  const symbol = row.holes[hole];
  const from = symbol === null ? Math.min(-step, 0) : symbols.indexOf(symbol);
  const next = symbols[(from + step + symbols.length) % symbols.length];
  return { holes: row.holes.with(hole, next), selected: hole };
}

export interface RowFault {
  kind: "misplaced" | "repeated";
  symbol: string;
  place: number;
}

/** Why the row so far cannot be played. */
export function faultInRow(holes: Holes, pattern: Pattern): RowFault | null {
  for (const [hole, symbol] of holes.entries()) {
    if (symbol === null) continue;
    if (!pattern.holes[hole].includes(symbol)) return { kind: "misplaced", symbol, place: hole + 1 };
    if (pattern.distinct && holes.indexOf(symbol) < hole) return { kind: "repeated", symbol, place: hole + 1 };
  }
  return null;
}

/** The player's own rows that a hint or the like has replaced, the latest last, and the code that it filled in. */
export interface SetAside {
  rows: Holes[];
  filled: string | null;
}

export const NOTHING_SET_ASIDE: SetAside = { rows: [], filled: null };

/** A row that was itself filled in, and is unchanged, is not the player's own. */
export function withSetAside({ rows, filled }: SetAside, holes: Holes, code: string): SetAside {
  const isOwn = !isEmpty(holes) && holes.join("") !== filled;
  return { rows: isOwn ? [...rows, holes] : rows, filled: code };
}
