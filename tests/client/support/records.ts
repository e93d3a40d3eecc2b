/** Game records, made by the client's own moves. */

import { facts } from "../../../client/model/facts.ts";
import { guessing, refereed, resigning } from "../../../client/model/moves.ts";
import { newRecord } from "../../../client/model/records.ts";
import { scramble } from "../../../client/model/scrambling.ts";
import "./facts.ts";

export const TODAY = "2026-03-10";
export const TIME = "2026-03-10T12:00:00.000Z";
export const SECRET = "3632";
/** Knuth's five guesses for that secret. */
export const KNUTH = ["1122", "1344", "3526", "1462", SECRET];

export const noDailies = () => "";

/** With these guesses answered. Any other detail becomes a field of the record. */
export function game(guesses = [], details = {}) {
  const { mode = "classic", rules = facts.modes[mode].rules, secret = SECRET, time = TIME, ...rest } = details;
  const { day, attempt, difficulty, resigns, ...fields } = rest;
  const moves = guesses.map((guess) => guessing(guess, false, time));
  if (resigns) moves.push(resigning(time));
  const fresh = { ...newRecord(mode, rules, time, { day, attempt, difficulty }), hidden: scramble(secret) };
  return { ...moves.reduce((record, move) => refereed(move(record), noDailies, time), fresh), ...fields };
}

/** In up to five guesses. */
export function won(guesses = 1, details = {}) {
  return game(KNUTH.slice(-guesses), details);
}

export function lost(details = {}) {
  return game(["1122"], { resigns: true, ...details });
}

/** The details of a daily code that is played at noon on its day. */
export function on(day, details = {}) {
  return { mode: "daily-code", day, time: `${day}T12:00:00.000Z`, ...details };
}

/** The details of a game that is played so many minutes after `TIME`. */
export function after(minutes, details = {}) {
  return { time: new Date(Date.parse(TIME) + minutes * 60_000).toISOString(), ...details };
}
