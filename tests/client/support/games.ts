/** Made-up records, in the first format. */

import { dailyCode } from "../../../client/model/days.ts";
import { facts } from "../../../client/model/facts.ts";
import { play } from "../../../client/model/referee.ts";
import "./facts.ts";
import { ask } from "./server.ts";

const DAYS = await ask("days");

export function numberOf(day) {
  return dailyCode(DAYS, facts.rules.digits4, day);
}

export function codeOf(day) {
  return dailyCode(DAYS, facts.rules["4x6"], day);
}

/** `number` gives a game with no day its id, and its place in time. A `loss` gives it a review. */
export function played(mode, rules, secret, guesses, { number = 0, day = null, hour = 10, ...more } = {}) {
  const { difficulty = "normal", loss } = more;
  const view = play(facts.rules[rules], secret, { guesses, difficulty });
  const time = new Date(Date.parse(day ?? "2026-01-01") + (number * 24 + hour) * 3_600_000).toISOString();
  return {
    format: 1,
    id: day ? `${mode}:${rules}:${day}:1` : String(number).padStart(24, "0"),
    mode,
    rules,
    difficulty,
    day,
    started: time,
    finished: view.status === "playing" ? null : time,
    token: null,
    turns: view.turns,
    status: view.status,
    secret: view.secret,
    hints: 0,
    notebook: { digits: {}, cells: {} },
    review: loss === undefined ? null : { par: 4.34, loss, luck: 0, exact: true },
  };
}

/** A game of that day's number, in which `!` is the winning guess. */
export function numberGame(day, guesses, { mode = "daily-number", hour, difficulty } = {}) {
  const secret = numberOf(day);
  return played(mode, "digits4", secret, guesses.map((guess) => guess.replace("!", secret)), { day, hour, difficulty });
}

export function dailyWin(day) {
  return numberGame(day, ["0123", "4567", "!"]);
}

export function exportOf(games) {
  return { app: "pegwise", format: 1, games };
}

export function frozen(name) {
  return JSON.parse(Deno.readTextFileSync(new URL(`../../data/${name}`, import.meta.url)));
}
