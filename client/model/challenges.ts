/** The challenges made and received by link, each with the results that have come back. */

import * as v from "valibot";
import { isTime } from "./days.ts";
import { facts, isRulesName, rulesOf } from "./facts.ts";
import { groupBy } from "./lists.ts";
import { allows } from "./scoring.ts";
import { unscramble } from "./scrambling.ts";

export const CHALLENGE_FORMAT = 2;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A match's rounds, as this player counts them. */
const ScoreShape = v.object({
  won: Count,
  lost: Count,
  drawn: Count,
  /** The guesses of the game that opened the round, or 0 for a failure. Null between rounds. */
  toBeat: v.nullish(Count, null),
  /** The difficulty of that game. */
  easy: v.optional(v.boolean()),
});

const FiguresShape = v.object({
  par: v.number(),
  loss: v.number(),
  luck: v.number(),
  exact: v.boolean(),
  skill: v.nullable(Count),
});

const ResultShape = v.object({
  id: v.string(),
  name: v.string(),
  /** The scrambled guesses, in a row. */
  hidden: v.string(),
  difficulty: v.picklist(["normal", "strict", "easy"]),
  hard: v.boolean(),
  resigned: v.boolean(),
  hints: Count,
  warnings: Count,
  mine: v.optional(v.boolean()),
  review: v.nullish(FiguresShape),
  /** After this game. */
  match: v.nullish(ScoreShape),
  /** The token of the challenge that came with it. */
  next: v.nullish(v.string()),
});

const ChallengeShape = v.object({
  format: v.literal(CHALLENGE_FORMAT),
  token: v.string(),
  rules: v.custom<string>(isRulesName),
  at: v.custom<string>(isTime),
  /** A race is started, since its sender does not know the secret. */
  role: v.picklist(["made", "started", "received"]),
  race: v.boolean(),
  /** Of a race on a daily, which each player's own game of that day answers. */
  day: v.nullish(v.string()),
  /** The sender's name. */
  from: v.string(),
  /** The scrambled secret, once this browser has it. */
  hidden: v.nullable(v.string()),
  /** The token of the challenge that this one answers. */
  after: v.nullable(v.string()),
  /** Before this game. */
  match: v.nullable(ScoreShape),
  results: v.array(ResultShape),
});

export type Score = v.InferOutput<typeof ScoreShape>;
export type Rounds = Pick<Score, "won" | "lost" | "drawn">;
export type Result = v.InferOutput<typeof ResultShape>;
export type Challenge = v.InferOutput<typeof ChallengeShape>;

export function guessesIn(challenge: Challenge, result: Result): string[] {
  return unscramble(result.hidden).match(new RegExp(`.{1,${rulesOf(challenge).pegs}}`, "g")) ?? [];
}

function obeysItsRules(challenge: Challenge): boolean {
  const { secrets, guesses, limits } = rulesOf(challenge);
  const { hidden, role, results } = challenge;
  if (hidden === null) return !results.length && role !== "made";
  const isLegal = (result: Result) =>
    Object.hasOwn(limits, result.difficulty) && guessesIn(challenge, result).every((code) => allows(guesses, code));
  return allows(secrets, unscramble(hidden)) && results.every(isLegal);
}

/** Null if it is unreadable. */
export function asChallenge(value: unknown): Challenge | null {
  const parsed = v.safeParse(ChallengeShape, value);
  if (!parsed.success) return null;
  const { token } = parsed.output;
  const isToken = token.length === facts.token_length && /^[\w-]+$/.test(token);
  return isToken && obeysItsRules(parsed.output) ? parsed.output : null;
}

export function newChallenge(token: string, rules: string, time: string, details: Partial<Challenge> = {}): Challenge {
  const blank = { race: false, from: "", hidden: null, after: null, match: null, results: [] };
  return { format: CHALLENGE_FORMAT, token, rules, at: time, role: "received", ...blank, ...details };
}

/** A result that is there already only gains what it lacked. */
function combinedResult(known: Result, incoming: Result): Result {
  return {
    ...known,
    // The player's own link may have been opened before their game was known here.
    ...incoming.mine && { mine: true },
    name: incoming.name || known.name,
    review: known.review ?? incoming.review,
    match: known.match ?? incoming.match,
    next: known.next ?? incoming.next,
  };
}

/** All that some copies of one challenge hold. Where they differ, the earlier copy stands. */
export function combined(copies: Challenge[]): Challenge {
  const results = new Map<string, Result>();
  for (const result of copies.flatMap((copy) => copy.results)) {
    const known = results.get(result.id);
    results.set(result.id, known ? combinedResult(known, result) : result);
  }
  const whole = copies.reduce((old, incoming) => ({
    ...old,
    role: old.role === "received" ? incoming.role : old.role,
    race: old.race || incoming.race,
    day: old.day ?? incoming.day,
    from: old.from || incoming.from,
    hidden: old.hidden ?? incoming.hidden,
    after: old.after ?? incoming.after,
    match: old.match ?? incoming.match,
  }));
  return { ...whole, results: [...results.values()] };
}

export function ownResult({ results }: Challenge): Result | undefined {
  return results.find(({ mine }) => mine);
}

/** Only its maker, and whoever has finished it, may see a challenge's guesses. */
export function isKnown(challenge: Challenge): boolean {
  return challenge.role === "made" || Boolean(ownResult(challenge));
}

/** The results' names by their ids. Those that repeat an earlier one are numbered. */
export function namesIn({ results }: Challenge): Map<string, string> {
  const namesakes = groupBy(results.filter(({ name, mine }) => name && !mine), ({ name }) => name.toLowerCase());
  const numbered = (
    { id, name }: Result,
    place: number,
  ): [string, string] => [id, place ? `${name} (${place + 1})` : name];
  return new Map([...namesakes.values()].flatMap((group) => group.map(numbered)));
}

/** The challenge that this player made in answer to another. */
export function answerTo(challenges: Challenge[], token: string): Challenge | undefined {
  return challenges.find(({ after, role }) => after === token && role === "made");
}
