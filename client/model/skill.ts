/** What the coach's reviews say of a player. The figures themselves are the server's. */

import { facts } from "./facts.ts";
import { groupBy, mean, range, sortedBy } from "./lists.ts";
import {
  type Figures,
  type GameRecord,
  isFurtherAttempt,
  isHelped,
  isOwn,
  isWon,
  limitOf,
  type Summary,
} from "./records.ts";
import type { Review, ReviewTurn } from "./types.ts";

export const PERFECT_SKILL = 100;
export const FEWEST_GAMES_FOR_A_TREND = 4;
const RECENT_GAMES = 20;
const MOST_POINTS = 40;
const NOTABLE_CHANGE = 2;

export type NoSkill = "replayed" | "resigned" | "helped" | "cut-short";

export function isSound({ grade }: ReviewTurn): boolean {
  return facts.sound_grades.includes(grade);
}

export function figuresOf({ par, loss, luck, exact, skill }: Figures): Figures {
  return { par, loss, luck, exact, skill };
}

export function summaryOf(review: Review): Summary {
  const missed = review.turns.flatMap((turn) => turn.overlooked?.technique ?? []);
  const costly = review.turns.flatMap((turn, row) => isSound(turn) ? [] : [row]);
  return { ...figuresOf(review), missed, costly };
}

/** Why a game says nothing of the player's skill, if so. */
export function whyNoSkill(record: GameRecord): NoSkill | null {
  if (isFurtherAttempt(record)) return "replayed";
  if (record.resigned) return "resigned";
  if ((record.duel || record.room) && !isWon(record) && record.turns.length !== limitOf(record)) return "cut-short";
  return isHelped(record) ? "helped" : null;
}

/** From 0 to 100. */
export function skillOf(record: GameRecord): number | null {
  return whyNoSkill(record) ? null : record.review?.skill ?? null;
}

/** Of the player's own games that are not on easy. */
export function skillsIn(finished: GameRecord[]): number[] {
  return finished.filter((record) => isOwn(record) && record.difficulty !== "easy")
    .flatMap((record) => skillOf(record) ?? []);
}

export interface Trend {
  direction: "steady" | "growing" | "dipping";
  /** How many games each of the two means is of. */
  span: number;
  recent: number;
  earlier: number;
  /** For a chart: each is the mean of as few games as will fit. */
  points: number[];
}

/** The skills come oldest first. */
export function trendOf(skills: number[]): Trend | null {
  if (skills.length < FEWEST_GAMES_FOR_A_TREND) return null;
  const span = Math.min(RECENT_GAMES, Math.floor(skills.length / 2));
  const recent = Math.round(mean(skills.slice(-span)));
  const earlier = Math.round(mean(skills.slice(-2 * span, -span)));
  const slope = recent > earlier ? "growing" : "dipping";
  const direction = Math.abs(recent - earlier) < NOTABLE_CHANGE ? "steady" : slope;
  const each = Math.ceil(skills.length / MOST_POINTS);
  const starts = range(0, Math.ceil(skills.length / each) - 1).map((point) => point * each);
  return { direction, span, recent, earlier, points: starts.map((start) => mean(skills.slice(start, start + each))) };
}

/** The most often missed first. */
export function missedTechniques(finished: GameRecord[]): { technique: string; times: number }[] {
  const missed = finished.filter(isOwn).flatMap((record) => record.review?.missed ?? []);
  const known = missed.filter((name) => Object.hasOwn(facts.techniques, name));
  const counted = [...groupBy(known, (name) => name)].map(([technique, all]) => ({ technique, times: all.length }));
  return sortedBy(counted, ({ times }) => -times);
}
