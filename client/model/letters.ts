/** Links that carry a result, a challenge or both, and the score of a match, which each carries so that phones agree. */

import { type Challenge, guessesIn, newChallenge, ownResult, type Score } from "./challenges.ts";
import { facts } from "./facts.ts";
import { scoreOf } from "./records.ts";
import { gameOf, MOST_COUNTED } from "./results.ts";
import { scramble } from "./scrambling.ts";
import type { Letter, Schemas, Standing } from "./types.ts";

/** The token or letter that a text starts with. Chat apps take a sentence's punctuation into a link. */
export function sealedIn(text: string): string {
  const whole = /^[\w-]*/.exec(text)?.[0] ?? "";
  const trimmed = whole.replace(/[_-]+$/, "");
  return isLetter(trimmed) ? trimmed : whole.slice(0, facts.token_length);
}

export function isLetter(sealed: string): boolean {
  return sealed.length > facts.token_length;
}

export function isToken(sealed: string): boolean {
  return sealed.length === facts.token_length;
}

/** The score after this player's game on a challenge. Unless that game closes a round, it opens one. */
export function standingAfter(challenge: Challenge): Standing | null {
  const mine = ownResult(challenge);
  if (!mine || challenge.race) return null;
  const { won, lost, drawn, toBeat } = challenge.match ?? { won: 0, lost: 0, drawn: 0, toBeat: null };
  const rounds = { won, lost, drawn };
  if (toBeat === null) return { ...rounds, closes: false };
  const ours = scoreOf(gameOf(challenge, mine));
  const theirs = toBeat || Infinity;
  const decided = ours < theirs ? "won" : "lost";
  const outcome = ours === theirs ? "drawn" : decided;
  return { ...rounds, [outcome]: Math.min(rounds[outcome] + 1, MOST_COUNTED), closes: true };
}

/** This player's result on a challenge, as a letter holds it. */
export function sentResult(challenge: Challenge): Schemas["Result"] | null {
  const mine = ownResult(challenge);
  if (!mine) return null;
  const { id, difficulty, hard, resigned, hints, warnings } = mine;
  const played = { id, difficulty, hard, resigned, hints, warnings, guesses: guessesIn(challenge, mine) };
  return { ...played, token: challenge.token, standing: standingAfter(challenge) };
}

/** A letter's score from the other side. It is between the maker and the sender: others in a chat just play. */
function receivedScore({ result, secret }: Letter, known: Challenge | undefined): Score | null {
  if (!result?.standing || known?.role !== "made") return null;
  if (ownResult(known)?.id === result.id) return null;
  const { won, lost, drawn, closes } = result.standing;
  const guesses = result.guesses.at(-1) === secret ? result.guesses.length : 0;
  return { won: lost, lost: won, drawn, toBeat: closes ? null : guesses, easy: result.difficulty === "easy" };
}

/** What a letter tells, the challenge that it is about first. `known` is that challenge as it is stored. */
export function challengesIn(letter: Letter, known: Challenge | undefined, time: string): Challenge[] {
  const { name, race, result, challenge: next, rules, secret, day } = letter;
  if (!result) return next ? [newChallenge(next, rules[next], time, { race, from: name })] : [];
  const { token, guesses, standing: _standing, ...played } = result;
  const match = receivedScore(letter, known);
  const results = [{ ...played, name, hidden: scramble(guesses.join("")), match, next }];
  const answered = newChallenge(token, rules[token], time, { race, day, hidden: scramble(secret ?? ""), results });
  return next ? [answered, newChallenge(next, rules[next], time, { from: name, after: token, match })] : [answered];
}
