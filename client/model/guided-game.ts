/**
 * The guided first game. Its secret is settled only as the player goes, so that any first guess shows both pins, the
 * second comes close, and from the third on a guess that fits every reply wins. Each reply is true of that secret.
 */

import { allows, answer, fits, matchPegs } from "./scoring.ts";
import type { Clue, Pin, Rules } from "./types.ts";

/** No game is won before both lessons have been given. */
const FIRST_TO_WIN = 3;

export interface GuidedGame {
  turns: Clue[];
  /** For each peg of the first guess, the pin that it earned. Only there is the player told. */
  firstPins: Pin[];
  /** The codes that fit all that the player has been told. */
  candidates: string[];
  isWon: boolean;
}

function everyCode({ secrets }: Rules): string[] {
  const longer = (codes: string[], symbols: string) => codes.flatMap((code) => [...symbols].map((next) => code + next));
  return secrets.holes.reduce(longer, [""]).filter((code) => allows(secrets, code));
}

function best(codes: string[], worth: (code: string) => number): string {
  const worths = codes.map(worth);
  return codes[worths.indexOf(Math.max(...worths))];
}

/** One pin of each sort, and if possible from pegs that leave room for their labels. */
function worthAsLesson(secret: string, guess: string): number {
  const { black, white, pins } = matchPegs(secret, guess);
  const surplus = Math.abs(black - 1) + Math.abs(white - 1);
  return Number(pins[0] === "black") + Number(pins[2] === "white") - 10 * surplus;
}

function closeness(secret: string, guess: string): number {
  const { black, white } = matchPegs(secret, guess);
  return 3 * black + white;
}

function withGuess(game: GuidedGame, guess: string): GuidedGame {
  const isFirst = !game.turns.length;
  const mayWin = game.turns.length + 1 >= FIRST_TO_WIN;
  const allowed = game.candidates.filter((code) => mayWin || code !== guess);
  const secret = best(allowed, (code) => isFirst ? worthAsLesson(code, guess) : closeness(code, guess));
  const told = answer(secret, guess, isFirst);
  return {
    turns: [...game.turns, answer(secret, guess)],
    firstPins: isFirst ? matchPegs(secret, guess).pins : game.firstPins,
    candidates: game.candidates.filter((code) => fits(told, code)),
    isWon: secret === guess,
  };
}

export function guidedGame(rules: Rules, guesses: string[]): GuidedGame {
  return guesses.reduce(withGuess, { turns: [], firstPins: [], candidates: everyCode(rules), isWon: false });
}

/** The pegs of the last guess that are sure to be right, which the next row starts with. */
export function surePegs({ turns, candidates }: GuidedGame): (string | null)[] {
  const isSure = (symbol: string, hole: number) => candidates.every((code) => code[hole] === symbol);
  return [...turns.at(-1)?.guess ?? ""].map((symbol, hole) => isSure(symbol, hole) ? symbol : null);
}

/** Of the guesses that would win, the one most like the last. */
export function nearestWin({ turns, candidates }: GuidedGame): string {
  return best(candidates, (code) => closeness(code, turns.at(-1)?.guess ?? code));
}
