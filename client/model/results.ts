/** A game as a result that can be sent, and a result as a game. */

import { type Challenge, guessesIn, newChallenge, type Result } from "./challenges.ts";
import { facts, rulesOf } from "./facts.ts";
import { sortedBy } from "./lists.ts";
import { type GameRecord, isOver, newRecord, scoreOf } from "./records.ts";
import { play } from "./referee.ts";
import { scramble, unscramble } from "./scrambling.ts";
import { figuresOf, skillOf } from "./skill.ts";

/** A letter has one byte for each count. */
export const MOST_COUNTED = 255;

/** FNV-1a, as eight hex digits. */
function hashOf(text: string): string {
  const hash = [...text].reduce((sum, char) => Math.imul(sum ^ char.charCodeAt(0), 16777619) >>> 0, 2166136261);
  return hash.toString(16).padStart(8, "0");
}

/** This player's finished game, under an id that is the same each time. */
export function resultOf(record: GameRecord, name: string): Result {
  return {
    id: hashOf(record.id + record.started), // A daily's id alone is the same for every player.
    name,
    hidden: scramble(record.turns.map(({ guess }) => guess).join("")),
    difficulty: record.difficulty,
    hard: Boolean(record.hard),
    resigned: Boolean(record.resigned),
    hints: Math.min(record.hints, MOST_COUNTED),
    warnings: Math.min(record.warnings ?? 0, MOST_COUNTED),
    mine: true,
    review: record.review && figuresOf(record.review),
  };
}

/** What one of this player's games tells of its challenge. Cracking one's own secret is no result. */
export function challengeOfGame(record: GameRecord, token: string, name: string, known?: Challenge): Challenge {
  const hasResult = isOver(record) && known?.role !== "made";
  const outcome = hasResult ? { hidden: scramble(record.secret ?? ""), results: [resultOf(record, name)] } : {};
  return newChallenge(token, record.rules, record.started, outcome);
}

/** The latest race that a game against the computer is part of. Any on its day is, whoever started it. */
export function raceOn(challenges: Challenge[], record: GameRecord): Challenge | undefined {
  const { id } = resultOf(record, "");
  const isOnIt = ({ race, rules, day, results }: Challenge) =>
    race && rules === record.rules && (day ? day === record.day : results.some((result) => result.id === id));
  return sortedBy(challenges.filter(isOnIt), ({ at }) => Date.parse(at)).at(-1);
}

export function gameOf(challenge: Challenge, result: Result): GameRecord {
  const { difficulty, hard, resigned, hints, warnings, review = null } = result;
  const secret = unscramble(challenge.hidden ?? "");
  const moves = { guesses: guessesIn(challenge, result), difficulty, hard, resign: resigned };
  const view = play(rulesOf(challenge), secret, moves);
  const turns = "turns" in view ? view.turns : [];
  const status = turns.at(-1)?.guess === secret ? "won" : "lost";
  const blank = newRecord(facts.modes.friend.id, challenge.rules, challenge.at, { difficulty });
  return { ...blank, turns, status, secret, hard, resigned, hints, warnings, review };
}

/** Easy games last. Fewest guesses first, then by skill. */
export function compareGames(a: GameRecord, b: GameRecord): number {
  const easiness = (game: GameRecord) => game.difficulty === "easy" ? 1 : 0;
  return easiness(a) - easiness(b) || scoreOf(a) - scoreOf(b) || (skillOf(b) ?? 0) - (skillOf(a) ?? 0);
}
