/** The referee in the browser. It answers as `/play` and `/hint` do, and a test plays the two against each other. */

import { countOf, spaceOf } from "./candidates.ts";
import { allows, answer, fits } from "./scoring.ts";
import type { Clue, Difficulty, GameView, Random, Rules, Status, Turn } from "./types.ts";

export interface Moves {
  guesses: string[];
  difficulty: Difficulty;
  hard?: boolean;
  resign?: boolean;
}

export interface Foul {
  type: "game-over" | "guess-invalid";
}

/** The marks that follow from a single reply. Anything deeper would spoil the puzzle. */
export function automaticMarks({ pegs, symbols }: Rules, clues: Clue[]): GameView["notebook"] {
  const { digits, cells }: GameView["notebook"] = { digits: {}, cells: {} };
  for (const { guess, black, white, marks } of clues) {
    if (black + white === 0) {
      for (const symbol of guess) digits[symbol] = "out";
    }
    if (black + white === pegs) {
      for (const symbol of symbols) digits[symbol] = guess.includes(symbol) ? "in" : "out";
    }
    marks?.forEach((mark, hole) => {
      const symbol = guess[hole];
      const isPresent = marks.some((other, place) => guess[place] === symbol && other !== "gray");
      digits[symbol] = isPresent ? "in" : "out";
      if (isPresent) cells[`${hole + 1}:${symbol}`] = mark === "green" ? "here" : "no";
    });
  }
  return { digits, cells };
}

/** The game after these moves, or the type of the problem that the server would answer with. */
export function play(rules: Rules, secret: string, { guesses, difficulty, hard, resign }: Moves): GameView | Foul {
  const space = spaceOf(rules);
  const limit = rules.limits[difficulty] ?? null;
  const turns: Turn[] = [];
  let codes = space.secrets;
  let candidates = rules.codes;
  let status: Status = "playing";
  for (const guess of guesses) {
    if (status !== "playing") return { type: "game-over" };
    if (!allows(rules.guesses, guess)) return { type: "guess-invalid" };
    if (hard && !turns.every((turn) => fits(turn, guess))) return { type: "guess-invalid" };
    const clue = answer(secret, guess, difficulty === "easy");
    const before = candidates;
    const left = before === 1 ? codes : space.fitting(codes, clue);
    if (left !== codes) candidates = countOf(left);
    codes = left;
    turns.push({ ...clue, before, after: candidates });
    if (turns.length === limit) status = "lost";
    if (clue.black === rules.pegs) status = "won";
  }
  if (resign && status === "playing") status = "lost";
  return {
    rules: rules.name,
    status,
    max_guesses: limit,
    candidates,
    secret: status === "playing" ? null : secret,
    notebook: automaticMarks(rules, turns),
    turns,
  };
}

/** A random code that fits every clue. */
export function hint(rules: Rules, clues: Clue[], random: Random): string {
  const space = spaceOf(rules);
  const codes = space.fittingAll(clues);
  return space.codeAt(codes, Math.floor(random() * countOf(codes)));
}

/** Null unless exactly one code fits. */
export function onlyCode(rules: Rules, clues: Clue[]): string | null {
  const space = spaceOf(rules);
  const codes = space.fittingAll(clues);
  return countOf(codes) === 1 ? space.codeAt(codes, 0) : null;
}
