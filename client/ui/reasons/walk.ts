/** A walk through some reasons: which one is shown, and what it lights on the board. */

import { batch, signal } from "@preact/signals";
import type { Fact, Line, Step } from "../../model/types.ts";
import type { RowLook } from "../board/rows.tsx";

/** With more lines than this, they are shown one at a time. */
const LINES_AT_ONCE = 4;

export type Reason = Pick<Step, "lines" | "conclusion_parts" | "facts">;
export type Spot = Pick<Line, "rows" | "pegs" | "supposed">;

export const NO_SPOT: Spot = { rows: [], pegs: [], supposed: [] };

function isPlaced(fact: Fact): boolean {
  return "hole" in fact && fact.present;
}

/** `row` is from 1. */
export function litRow({ rows, pegs }: Spot, row: number): Required<Pick<RowLook, "states" | "litHoles">> {
  return { states: [rows.includes(row) && "lit"], litHoles: pegs.flatMap((peg) => peg.row === row ? peg.hole : []) };
}

export class Walk<Told extends Reason = Reason> {
  /** The whole argument for the line that is shown. */
  readonly showsWhy = signal(false);
  readonly #place = signal(0);
  readonly #pointedAt = signal<number | null>(null);

  constructor(readonly reasons: Told[]) {}

  /** From 0. */
  get place(): number {
    return this.#place.value;
  }

  get reason(): Told {
    return this.reasons[this.place];
  }

  /** Without those that its conclusion repeats. */
  get lines(): Line[] {
    return this.reason.lines.filter((line) => !line.concludes);
  }

  /** A supposition, or any long reason, is walked a line at a time. */
  get isByLine(): boolean {
    return this.lines.length > LINES_AT_ONCE || this.lines.some(({ supposed }) => supposed.length);
  }

  /** From 0. Null while the reason is seen as a whole. */
  get line(): number | null {
    return this.#pointedAt.value ?? (this.isByLine ? 0 : null);
  }

  get hasMoreLines(): boolean {
    return this.isByLine && (this.line ?? 0) < this.lines.length - 1;
  }

  /** All the rows that the reason names. */
  get rows(): number[] {
    return this.reason.lines.flatMap(({ rows }) => rows);
  }

  get spot(): Spot {
    const { line, lines, reason } = this;
    if (line !== null) return lines[line];
    return { rows: this.rows, pegs: reason.lines.flatMap(({ pegs }) => pegs), supposed: reason.facts.filter(isPlaced) };
  }

  pointAt(line: number | null): void {
    this.#pointedAt.value = line;
    this.showsWhy.value = false;
  }

  nextLine(): void {
    this.pointAt((this.line ?? 0) + 1);
  }

  goTo(place: number): void {
    batch(() => {
      this.#place.value = place;
      this.pointAt(null);
    });
  }
}
