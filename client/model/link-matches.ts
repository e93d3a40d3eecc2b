/**
 * A match by link is a chain of challenges, each sent back for the one before it. It is not stored as such: its score
 * and whose turn it is follow from the challenges' results.
 */

import { type Challenge, isKnown, ownResult, type Result, type Rounds } from "./challenges.ts";
import { standingAfter } from "./letters.ts";
import { groupBy } from "./lists.ts";

export interface LinkMatch {
  /** Oldest first. One alone is no match yet. */
  challenges: Challenge[];
  latest: Challenge;
  /** "" if they gave no name. */
  friend: string;
  rounds: Rounds;
  next: "play" | "send-back" | "wait";
}

const NO_ROUNDS: Rounds = { won: 0, lost: 0, drawn: 0 };

export function roundsPlayed({ won, lost, drawn }: Rounds): number {
  return won + lost + drawn;
}

export function isUnderWay({ challenges }: LinkMatch): boolean {
  return challenges.length > 1;
}

/** Others in the chat may have played it too, but only the friend's result has the match's score. */
function friendsResult({ results }: Challenge, friend: string): Result | undefined {
  const others = results.filter(({ mine }) => !mine);
  return others.find(({ match }) => match && roundsPlayed(match)) ?? others.find(({ name }) => name === friend);
}

/** Null if this challenge does not tell. */
function roundsAfter(challenge: Challenge, friend: string): Rounds | null {
  if (challenge.role !== "made") return standingAfter(challenge) ?? challenge.match;
  // A browser that does not know the match sends a result with no rounds.
  const told = friendsResult(challenge, friend)?.match;
  return told && roundsPlayed(told) ? told : null;
}

function nextStep(latest: Challenge): LinkMatch["next"] {
  if (latest.role === "made") return "wait";
  return isKnown(latest) ? "send-back" : "play";
}

function matchOf(challenges: Challenge[]): LinkMatch {
  const latest = challenges[challenges.length - 1];
  const newestFirst = challenges.toReversed();
  const named = newestFirst.find(({ from }) => from)?.from ?? "";
  const lastResult = challenges.length > 1 && latest.role === "made" ? friendsResult(latest, named) : undefined;
  const scores = challenges.length > 1 ? newestFirst.map((challenge) => roundsAfter(challenge, named)) : [];
  const { won, lost, drawn } = scores.find(Boolean) ?? NO_ROUNDS;
  return {
    challenges,
    latest,
    friend: lastResult?.name || named,
    rounds: { won, lost, drawn },
    next: nextStep(latest),
  };
}

/** Those that are finished, oldest first. */
export function gamesIn({ challenges, friend }: LinkMatch): { challenge: Challenge; result: Result }[] {
  return challenges.flatMap((challenge, place) => {
    const answer = challenges[place + 1];
    const theirs = challenge.results.find(({ next }) => answer && next === answer.token) ??
      friendsResult(challenge, friend);
    const result = challenge.role === "made" ? theirs : ownResult(challenge);
    return result ? [{ challenge, result }] : [];
  });
}

export class LinkMatches {
  readonly #byToken: Map<string, Challenge>;
  /** By the token of the challenge that they answer. */
  readonly #answers: Map<string | undefined, Challenge[]>;

  constructor(private readonly challenges: Challenge[]) {
    this.#byToken = new Map(challenges.map((challenge) => [challenge.token, challenge]));
    this.#answers = groupBy(challenges, (challenge) => this.#answered(challenge)?.token);
  }

  /** One for each match and each challenge outside any, the latest first. A class's table is listed as well. */
  get all(): LinkMatch[] {
    const hasTable = (challenge: Challenge) => !this.#answered(challenge) && challenge.results.length > 1;
    return this.challenges.filter((challenge) => !this.#answers.has(challenge.token) || hasTable(challenge))
      .sort((a, b) => b.at.localeCompare(a.at))
      .map((latest) => matchOf(this.#chainTo(latest)));
  }

  get(token: string | null | undefined): Challenge | undefined {
    return this.#byToken.get(token ?? "");
  }

  /** As it stands now. A challenge that several friends have answered is in no one match. */
  through(challenge: Challenge): LinkMatch {
    const chain = this.#chainTo(challenge);
    let answers = this.#answers.get(challenge.token) ?? [];
    while (answers.length === 1 && !chain.includes(answers[0])) {
      chain.push(answers[0]);
      answers = this.#answers.get(answers[0].token) ?? [];
    }
    return matchOf(chain);
  }

  /** The match that a result is a game of, if it is. */
  withResult(challenge: Challenge, result: Result): LinkMatch | null {
    const next = this.get(result.next);
    if (next && this.#answered(next)?.token === challenge.token) return this.through(next);
    const match = this.through(challenge);
    if (result.mine) return challenge.role === "made" ? null : match;
    const isAnswer = challenge.role === "made" && Boolean(this.#answered(challenge));
    return isAnswer && friendsResult(challenge, match.friend)?.id === result.id ? match : null;
  }

  /** Those of its challenges that are in no other of `all`. */
  onlyIn({ challenges, latest }: LinkMatch): Challenge[] {
    const others = this.all.filter((other) => other.latest.token !== latest.token);
    const shared = new Set(others.flatMap((other) => other.challenges.map(({ token }) => token)));
    return challenges.filter(({ token }) => !shared.has(token));
  }

  /** The two sides take turns. Someone else in the chat receives both links, and has no match. */
  #answered({ after, role }: Challenge): Challenge | undefined {
    const earlier = this.get(after);
    return earlier && (earlier.role === "made") !== (role === "made") ? earlier : undefined;
  }

  #chainTo(latest: Challenge): Challenge[] {
    const chain = new Set([latest]);
    // A set's loop goes on over what is added, and takes nothing twice.
    for (const challenge of chain) chain.add(this.#answered(challenge) ?? challenge);
    return [...chain].reverse();
  }
}
