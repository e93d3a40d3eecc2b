/** A match on one device: each player makes a code for the other. Players are 1 and 2, and rounds count from 0. */

import * as v from "valibot";
import { type GameRecord, scoreOf } from "./records.ts";

export const MATCH_FORMAT = 1;
/** There is one match at a time. */
export const CURRENT_MATCH = "current";

export const MatchShape = v.object({
  format: v.literal(MATCH_FORMAT),
  id: v.string(),
  /** The ids of its rounds' records. */
  games: v.array(v.string()),
  step: v.picklist(["making", "handover", "playing"]),
  /** Hints and the counter. */
  aids: v.boolean(),
  /** The player who makes the first code. */
  first: v.picklist([1, 2]),
});

export type Match = v.InferOutput<typeof MatchShape>;
export type Player = Match["first"];

export function newMatch(aids = false, first: Player = 1): Match {
  return { format: MATCH_FORMAT, id: CURRENT_MATCH, games: [], step: "making", aids, first };
}

export function otherPlayer(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function breakerOf({ first }: Match, round: number): Player {
  return round === 0 ? otherPlayer(first) : first;
}

/** Player 1's game, then player 2's. */
export function byPlayer(match: Match, rounds: GameRecord[]): GameRecord[] {
  return breakerOf(match, 0) === 1 ? rounds : rounds.toReversed();
}

/** Null for a draw. */
export function winnerOf(match: Match, rounds: GameRecord[]): Player | null {
  const [one, two] = byPlayer(match, rounds).map(scoreOf);
  if (one === two) return null;
  return one < two ? 1 : 2;
}
