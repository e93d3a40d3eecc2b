/** The player's marks, and the reasoner's steps set against them. */

import type { Fact, Rules, Step } from "./types.ts";

export type Note = "" | "in" | "out" | "maybe" | "no" | "here";

/** `digits` has the notes on symbols, colours too. `cells` has those on a symbol in a place, as `PLACE:SYMBOL`. */
export interface Notebook {
  digits: Record<string, Note>;
  cells: Record<string, Note>;
}

/** A symbol, and unless the square is the symbol's own, a place from 1. */
export interface Square {
  symbol: string;
  place?: number;
}

export interface NotedSquare extends Square {
  note: Note;
}

const SYMBOL_ROUND: Note[] = ["", "out", "in"];
const CELL_ROUND: Note[] = ["", "maybe", "no"];
const OPPOSITES: Partial<Record<Note, Note[]>> = { in: ["out"], out: ["in"], here: ["no"], no: ["here", "maybe"] };

export function emptyNotebook(): Notebook {
  return { digits: {}, cells: {} };
}

export function noteOn({ digits, cells }: Notebook, { symbol, place }: Square): Note {
  return (place ? cells[`${place}:${symbol}`] : digits[symbol]) ?? "";
}

function withNote(notebook: Notebook, { symbol, place, note }: NotedSquare): Notebook {
  const part = place ? "cells" : "digits";
  const key = place ? `${place}:${symbol}` : symbol;
  const { [key]: _old, ...others } = notebook[part];
  return { ...notebook, [part]: note ? { ...others, [key]: note } : others };
}

/** With a referee's marks over the player's own. */
export function withMarks({ digits, cells }: Notebook, marks: Notebook): Notebook {
  return { digits: { ...digits, ...marks.digits }, cells: { ...cells, ...marks.cells } };
}

export function tapped(notebook: Notebook, square: Square): Notebook {
  const round = square.place ? CELL_ROUND : SYMBOL_ROUND;
  const next = (round.indexOf(noteOn(notebook, square)) + 1) % round.length;
  return withNote(notebook, { ...square, note: round[next] });
}

export function held(notebook: Notebook, square: Square): Notebook {
  return withNote(notebook, { ...square, note: noteOn(notebook, square) === "here" ? "" : "here" });
}

export function notesIn({ digits, cells }: Notebook): NotedSquare[] {
  const onSymbols = Object.entries(digits).map(([symbol, note]) => ({ symbol, note }));
  const onCells = Object.entries(cells).map(([key, note]) => {
    const [place, symbol] = key.split(":");
    return { symbol, place: Number(place), note };
  });
  return [...onSymbols, ...onCells];
}

/** A count above one has no note. */
export function notesOf(fact: Fact): NotedSquare[] {
  const { symbol } = fact;
  if ("hole" in fact) return [{ symbol, place: fact.hole + 1, note: fact.present ? "here" : "no" }];
  if (fact.least) return [{ symbol, note: "in" }];
  return fact.most ? [] : [{ symbol, note: "out" }];
}

/** The certain note on a square, or the one that goes without saying. */
function impliedNote(rules: Rules, notebook: Notebook, square: Square): Note {
  const own = noteOn(notebook, square);
  if (own && own !== "maybe") return own;
  const { symbol, place } = square;
  const placed = notesIn(notebook).filter(({ note }) => note === "here");
  const isPlaced = placed.some((other) => other.symbol === symbol);
  if (!place) return isPlaced ? "in" : "";
  const isTaken = placed.some((other) => other.place === place) || (rules.secrets.distinct && isPlaced);
  return isTaken || noteOn(notebook, { symbol }) === "out" ? "no" : "";
}

export function withStep(notebook: Notebook, step: Step): Notebook {
  return step.facts.flatMap(notesOf).reduce(withNote, notebook);
}

export function addsNotes(notebook: Notebook, step: Step): boolean {
  return step.facts.flatMap(notesOf).some((square) => noteOn(notebook, square) !== square.note);
}

/** Whether the notebook has all of the step. One that it cannot show is never in it. */
export function hasStep(rules: Rules, notebook: Notebook, step: Step): boolean {
  const squares = step.facts.flatMap(notesOf);
  return squares.length > 0 && squares.every((square) => impliedNote(rules, notebook, square) === square.note);
}

export interface WrongNote extends NotedSquare {
  proof: Step | undefined;
}

/** The player's first note that the rows contradict. */
export function wrongNote(rules: Rules, notebook: Notebook, certain: Notebook, steps: Step[]): WrongNote | null {
  const isWrongBy = (truth: Notebook, square: NotedSquare) =>
    OPPOSITES[impliedNote(rules, truth, square)]?.includes(square.note);
  const wrong = notesIn(notebook).find((square) => isWrongBy(certain, square));
  if (!wrong) return null;
  return { ...wrong, proof: steps.find((step) => isWrongBy(withStep(emptyNotebook(), step), wrong)) };
}

/** The holes of a guess that these facts are about. */
export function holesOf(facts: Fact[], guess: string): number[] {
  const isAbout = (fact: Fact, hole: number) =>
    fact.symbol === guess[hole] && (!("hole" in fact) || fact.hole === hole);
  return [...guess].map((_symbol, hole) => hole).filter((hole) => facts.some((fact) => isAbout(fact, hole)));
}
