import assert from "node:assert/strict";
import { attemptsOn, bestCurrentStreak, gameOfTheDay, streaks } from "../../../client/model/dailies.ts";
import { addDays, addMonths, dailyCode, dayAt, dayNumber, isDay } from "../../../client/model/days.ts";
import { facts } from "../../../client/model/facts.ts";
import { scramble } from "../../../client/model/scrambling.ts";
import { game, lost, on, TODAY, won } from "../support/records.ts";

function winsOn(...daysAgo) {
  return daysAgo.map((days) => won(1, on(addDays(TODAY, -days))));
}

Deno.test("days are UTC's, and the first is number 1", () => {
  assert.equal(dayAt(new Date("2026-03-10T23:30:00-05:00")), "2026-03-11");
  assert.deepEqual([facts.first_day, TODAY].map(dayNumber), [1, 69]);
});

Deno.test("only a real date, written in full, is a day", () => {
  const values = ["2028-02-29", "2026-02-29", "2026-3-1", "2026-03-10T00:00:00Z", "", null];
  assert.deepEqual(values.filter(isDay), ["2028-02-29"]);
});

Deno.test("days and months step over the ends of months and years", () => {
  assert.deepEqual([addDays("2026-12-31", 1), addDays("2028-03-01", -1)], ["2027-01-01", "2028-02-29"]);
  assert.deepEqual([addMonths("2026-02", 1), addMonths("2026-03", -1)], ["2026-03", "2026-02"]);
  assert.deepEqual([addMonths("2026-12", 1), addMonths("2026-01", -1)], ["2027-01", "2025-12"]);
});

Deno.test("a day has a code only if it is among those kept", () => {
  const kept = { first: "2026-01-01", last: "2026-01-02", codes: { "4x6": scramble("11223344") } };
  const days = ["2025-12-30", "2026-01-01", "2026-01-02", "2026-01-03"];
  assert.deepEqual(days.map((day) => dailyCode(kept, facts.rules["4x6"], day)), ["", "1122", "3344", ""]);
  assert.equal(dailyCode(kept, facts.rules.digits4, "2026-01-01"), "");
});

Deno.test("a streak is a run of won days, and a missed day ends it", () => {
  assert.deepEqual(streaks(winsOn(0, 4, 1, 3, 5), TODAY), { current: 2, longest: 3 });
  assert.deepEqual(streaks(winsOn(2, 3), TODAY), { current: 0, longest: 2 });
  assert.deepEqual(streaks([], TODAY), { current: 0, longest: 0 });
});

Deno.test("yesterday's streak lasts until today's game is lost, or begun on easy", () => {
  const currentWith = (todays) => streaks([...winsOn(1, 2), todays], TODAY).current;
  const easy = on(TODAY, { difficulty: "easy" });
  assert.deepEqual([game(["1122"], on(TODAY)), game([], easy)].map(currentWith), [2, 2]);
  assert.deepEqual([lost(on(TODAY)), game(["1122"], easy)].map(currentWith), [0, 0]);
});

Deno.test("a replay's win mends no streak", () => {
  const records = [...winsOn(1), lost(on(TODAY)), won(1, on(TODAY, { attempt: 2 }))];
  assert.deepEqual(streaks(records, TODAY), { current: 0, longest: 1 });
});

Deno.test("each daily has a streak of its own", () => {
  const number = game(["0123"], on(TODAY, { mode: "daily-number", secret: "0123" }));
  assert.equal(bestCurrentStreak([...winsOn(1, 2), number], TODAY), 2);
});

Deno.test("a day's attempts are in order, and the calendar tells of the first", () => {
  const first = lost(on(TODAY));
  const replays = [2, 10].map((attempt) => won(1, on(TODAY, { attempt })));
  assert.deepEqual(attemptsOn([...replays.toReversed(), ...winsOn(1), first], TODAY), [first, ...replays]);
  assert.equal(gameOfTheDay([first, ...replays]), first);
});

Deno.test("the calendar tells of a first win in the archive before a lost daily", () => {
  const archived = won(1, { mode: "code-archive", day: TODAY });
  assert.equal(gameOfTheDay([lost(on(TODAY)), archived]), archived);
});
