import assert from "node:assert/strict";
import { facts, setFacts } from "../../../client/model/facts.ts";
import { placeInWeek, weekOf } from "../../../client/model/week.ts";
import { game, lost, on, TODAY, won } from "../support/records.ts";

const MONDAY = 0;
const SUNDAY = 6;

function withWeeksFrom(start, use) {
  const usual = facts;
  setFacts({ ...facts, week_start: start });
  try {
    return use();
  } finally {
    setFacts(usual);
  }
}

function ends(today) {
  const days = weekOf([], today).map(({ day }) => day);
  assert.equal(days.length, 7);
  assert.equal(days[placeInWeek(today)], today);
  return [days[0], days.at(-1)];
}

function stateToday(...records) {
  return weekOf(records, TODAY)[placeInWeek(TODAY)].state;
}

Deno.test("the week starts on the language's first day", () => {
  assert.deepEqual(withWeeksFrom(MONDAY, () => ends("2026-03-15")), ["2026-03-09", "2026-03-15"]);
  assert.deepEqual(withWeeksFrom(MONDAY, () => ends("2026-03-16")), ["2026-03-16", "2026-03-22"]);
  assert.deepEqual(withWeeksFrom(SUNDAY, () => ends("2026-03-14")), ["2026-03-08", "2026-03-14"]);
  assert.deepEqual(withWeeksFrom(SUNDAY, () => ends("2026-03-15")), ["2026-03-15", "2026-03-21"]);
});

Deno.test("a week runs across the end of a year", () => {
  assert.deepEqual(withWeeksFrom(MONDAY, () => ends("2027-01-01")), ["2026-12-28", "2027-01-03"]);
});

Deno.test("each day has its own games, and other weeks have none of them", () => {
  const records = [won(2, on("2026-03-02")), won(2, on("2026-03-09")), lost(on("2026-03-11"))];
  const states = withWeeksFrom(MONDAY, () => weekOf(records, "2026-03-12")).map(({ state }) => state);
  assert.deepEqual(states, ["won", "open", "played", "open", "open", "open", "open"]);
});

Deno.test("only a win that counts for a streak makes a day won", () => {
  assert.equal(stateToday(won(2, on(TODAY, { difficulty: "easy" }))), "played");
  assert.equal(stateToday(lost(on(TODAY)), won(1, on(TODAY, { attempt: 2 }))), "played");
  assert.equal(stateToday(game(["1122"], on(TODAY))), "open");
  assert.equal(stateToday(won(2, on(TODAY, { time: "2026-03-12T12:00:00.000Z" }))), "open");
});

Deno.test("a day is won if either of its dailies is", () => {
  const number = game(["1234"], on(TODAY, { mode: "daily-number", secret: "1234" }));
  assert.equal(stateToday(lost(on(TODAY)), number), "won");
});
