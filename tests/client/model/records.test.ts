import assert from "node:assert/strict";
import { faultInRecord, isNewerThan } from "../../../client/model/record-checks.ts";
import * as records from "../../../client/model/records.ts";
import { scramble } from "../../../client/model/scrambling.ts";
import { after, game, lost, on, TODAY, won } from "../support/records.ts";

Deno.test("a dated game has the same id everywhere, and any other has its own", () => {
  const replay = game([], on(TODAY, { attempt: 2 }));
  assert.equal(replay.id, "daily-code:4x6:2026-03-10:2");
  assert.deepEqual([replay, game()].map(records.attemptOf), [2, 1]);
  assert.notEqual(game().id, game().id);
});

Deno.test("a guess that waits or a resignation begins a game, and a hint does not", () => {
  const games = [game([], { pending: ["1122"] }), game([], { resigned: true }), game([], { hints: 1 })];
  assert.deepEqual(games.map(records.isBegun), [true, true, false]);
});

Deno.test("a daily is late if it is begun after its day, or ends after the next", () => {
  const isLate = (started, finished) => records.isLate(won(1, on(TODAY, { started, finished })));
  assert.equal(isLate("2026-03-10T23:59:59.999Z", "2026-03-11T23:59:59.999Z"), false);
  assert.equal(isLate("2026-03-11T00:00:00.000Z", "2026-03-11T00:01:00.000Z"), true);
  assert.equal(isLate("2026-03-10T12:00:00.000Z", "2026-03-12T00:00:00.000Z"), true);
  assert.equal(records.isLate(won(1, { mode: "code-archive", day: "2026-01-01" })), false);
});

Deno.test("wins and losses count, but not games in play, easy ones, replays or late dailies", () => {
  const late = won(1, { mode: "daily-code", day: "2026-03-09" });
  const others = [game(["1122"]), won(1, { difficulty: "easy" }), won(1, on(TODAY, { attempt: 2 })), late];
  assert.deepEqual([won(), lost()].map(records.counts), [true, true]);
  assert.deepEqual(others.filter(records.counts), []);
});

Deno.test("a failure scores worse than any success", () => {
  assert.deepEqual([won(5), lost()].map(records.scoreOf), [5, Infinity]);
});

Deno.test("finished games are listed by their ends", () => {
  const early = won(1, after(1));
  const late = lost(after(2));
  assert.deepEqual(records.finishedAmong([late, game(), early]), [early, late]);
});

Deno.test("a record takes the place of its older self, or else the last", () => {
  const first = game();
  const second = game();
  const hinted = { ...first, hints: 1 };
  assert.deepEqual(records.withRecord([first, second], hinted), [hinted, second]);
  assert.deepEqual(records.withRecord([first], second), [first, second]);
});

Deno.test("every record that the moves make is readable", () => {
  const made = [game(), game(["1122"]), won(3, { difficulty: "easy" }), lost(), won(2, on(TODAY))];
  assert.deepEqual(made.map(faultInRecord), made.map(() => null));
});

const [TURN] = game(["1122"]).turns;
const DAMAGE = {
  format: [0, "5", records.RECORD_FORMAT + 1],
  mode: ["chess", "constructor"],
  rules: ["9x9", "toString"],
  difficulty: ["strict"],
  day: [TODAY],
  id: ["", 7],
  started: ["noon", null],
  turns: [null, [null], [{ ...TURN, guess: "1127" }], [{ ...TURN, white: 4 }], [{ ...TURN, marks: ["green"] }]],
  status: ["won", "paused"],
  finished: ["2026-03-10T12:00:00Z"],
  token: [7],
  hidden: ["?", scramble("123")],
  hints: [-1, 0.5],
  hint: [{ row: 0, guess: "12" }],
  warnings: ["1"],
  player: [3],
  notebook: [null, { digits: {} }],
  review: [{}, { loss: 0, skill: -1 }, { loss: 0, costly: [1] }],
  mastered: [1],
  puzzle: [{ level: 1, rows: 2 }],
  pending: ["1122", ["112"]],
};

Deno.test("a damaged record is refused by the name of its field", () => {
  for (const [field, values] of Object.entries(DAMAGE)) {
    for (const value of values) assert.equal(faultInRecord({ ...game(["1122"]), [field]: value }), field);
  }
  assert.equal(faultInRecord({ ...won(), secret: null }), "secret");
  assert.equal(faultInRecord({ ...won(1, on(TODAY)), day: "2026-03-09" }), "id");
  for (const value of [null, "game", 5, []]) assert.equal(faultInRecord(value), "format");
});

Deno.test("only a higher format is a newer release's", () => {
  const values = [{ format: 3 }, { format: 2 }, {}, null, 3];
  assert.deepEqual(values.filter((value) => isNewerThan(2, value)), [{ format: 3 }]);
});
