/** A draft of a pasted text, and what the player has settled about it. */

import * as v from "valibot";
import type { Clue, DraftRow, Reply } from "./types.ts";

export const SettlingShape = v.object({
  /** By a row's place in the draft. */
  answers: v.record(v.string(), v.object({ black: v.number(), white: v.number() })),
  dropped: v.array(v.number()),
  isReversed: v.boolean(),
  /** Of several, whose rows are wanted. Null for the first to guess, and "" for everyone's. */
  player: v.nullable(v.string()),
});

export type Settling = v.InferOutput<typeof SettlingShape>;

export const UNSETTLED: Settling = { answers: {}, dropped: [], isReversed: false, player: null };

export interface PreviewRow {
  place: number;
  row: DraftRow;
  /** Null while its reply is open. */
  clue: Clue | null;
  isDropped: boolean;
}

export function playersIn(rows: DraftRow[]): string[] {
  return [...new Set(rows.flatMap(({ player }) => player ?? []))];
}

export function chosenPlayer(rows: DraftRow[], { player }: Settling): string {
  return player ?? playersIn(rows).at(0) ?? "";
}

function clueOf({ guess, black, white, marks }: DraftRow, answer?: Reply): Clue | null {
  if (answer) return { guess, ...answer };
  return black === null || white === null ? null : { guess, black, white, ...marks && { marks } };
}

/** The chosen player's, in the chosen order. */
export function previewOf(rows: DraftRow[], settling: Settling): PreviewRow[] {
  const { answers, dropped, isReversed } = settling;
  const player = chosenPlayer(rows, settling);
  const all = rows.map((row, place) => ({
    place,
    row,
    clue: clueOf(row, answers[place]),
    isDropped: dropped.includes(place),
  }));
  const theirs = all.filter(({ row }) => !player || row.player === player);
  return isReversed ? theirs.reverse() : theirs;
}

/** An answer also fills the rows with the same words, unless one has been given another answer of its own. */
export function answered(rows: DraftRow[], settling: Settling, place: number, { black, white }: Reply): Settling {
  const { answers } = settling;
  const { wording } = rows[place];
  const former = JSON.stringify(answers[place]);
  const follows = (row: DraftRow, other: number) =>
    wording && row.wording === wording && (!answers[other] || JSON.stringify(answers[other]) === former);
  const places = rows.flatMap((row, other) => other === place || follows(row, other) ? other : []);
  return {
    ...settling,
    answers: { ...answers, ...Object.fromEntries(places.map((each) => [each, { black, white }])) },
  };
}

/** Every reply that some code can give. All but one in place never goes with one misplaced. */
export function everyReply(pegs: number): Reply[] {
  const counts = Array.from({ length: pegs + 1 }, (_unused, count) => count);
  const replies = counts.flatMap((total) =>
    counts.slice(0, total + 1).map((black) => ({ black, white: total - black }))
  );
  return replies.filter(({ black, white }) => !(black === pegs - 1 && white === 1));
}
