import assert from "node:assert/strict";
import { drillsIn } from "../../../client/model/drills.ts";
import { randomRenaming } from "../../../client/model/renaming.ts";
import { facts } from "../../../client/model/facts.ts";
import { answer } from "../../../client/model/scoring.ts";
import { missedTechniques, skillsIn, summaryOf, trendOf, whyNoSkill } from "../../../client/model/skill.ts";
import { bestCount, puzzleTally, tally } from "../../../client/model/tally.ts";
import { seeded } from "../support/random.ts";
import { after, game, lost, on, TODAY, won } from "../support/records.ts";

const FIGURES = { par: 4.3, loss: 0.5, luck: 1, exact: true, skill: 90 };
const EASY = { difficulty: "easy" };

function reviewed(summary, details = {}) {
  return won(5, { review: { ...FIGURES, ...summary }, ...details });
}

Deno.test("a tally has the games that count, and its average is of the wins", () => {
  const records = [won(2), won(4), won(4), won(2), lost(), won(1, EASY), game(["1122"])];
  assert.deepEqual(tally(records), { played: 5, won: 4, average: 3, best: 2, histogram: [0, 2, 0, 2] });
  assert.equal(bestCount(records), 2);
});

Deno.test("with no wins there is no average and no best", () => {
  assert.deepEqual(tally([lost()]), { played: 1, won: 0, average: null, best: null, histogram: [] });
  assert.equal(bestCount([lost()]), null);
});

Deno.test("the top level is that of a puzzle solved with no help", () => {
  const at = (level, details) => ({ mode: "puzzle", puzzle: { level, rows: 1 }, ...details });
  const records = [won(2, at(2)), won(2, at(3, { warnings: 1 })), lost(at(4)), game(["1122"], at(5))];
  assert.deepEqual(puzzleTally(records), { tried: 3, solved: 2, unhelped: 1, topLevel: 2 });
  assert.equal(puzzleTally([]).topLevel, null);
});

Deno.test("a summary keeps the server's figures, the costly rows and what was overlooked", () => {
  const turns = [{ grade: "best" }, { grade: "blunder", overlooked: { technique: "no-pins" } }, { grade: "good" }];
  assert.deepEqual(summaryOf({ ...FIGURES, turns, verdict: "" }), { ...FIGURES, missed: ["no-pins"], costly: [1] });
});

Deno.test("a replay, a resignation and a helped game say nothing of skill", () => {
  const records = [won(1, on(TODAY, { attempt: 2 })), lost(), won(1, { hints: 1 }), won(1, { warnings: 1 }), won()];
  assert.deepEqual(records.map(whyNoSkill), ["replayed", "resigned", "helped", "helped", null]);
});

Deno.test("skills are of the player's own reviewed games that are not on easy", () => {
  const others = [reviewed({}, EASY), reviewed({}, { mode: "two-players" }), reviewed({}, { hints: 1 }), won()];
  assert.deepEqual(skillsIn([reviewed({ skill: 0 }), ...others, reviewed({ skill: 75 })]), [0, 75]);
});

Deno.test("a trend needs four games, and a change of two points", () => {
  assert.equal(trendOf([50, 60, 70]), null);
  const directions = [81, 82, 78].map((skill) => trendOf([80, 80, skill, skill]).direction);
  assert.deepEqual(directions, ["steady", "growing", "dipping"]);
});

Deno.test("a long history compares the last twenty games with the twenty before, in a chart of forty points at most", () => {
  const { points, ...trend } = trendOf([...Array(61).fill(10), ...Array(20).fill(70), ...Array(20).fill(90)]);
  assert.deepEqual(trend, { direction: "growing", span: 20, recent: 90, earlier: 70 });
  assert.deepEqual([points.length, points[0], points.at(-1)], [34, 10, 90]);
});

Deno.test("the technique most often missed comes first, and an unknown one is left out", () => {
  const records = [reviewed({ missed: ["used-up", "no-pins", "magic"] }), reviewed({ missed: ["no-pins"] })];
  assert.deepEqual(missedTechniques(records), [{ technique: "no-pins", times: 2 }, { technique: "used-up", times: 1 }]);
});

Deno.test("drills are the costly rows not yet mastered, the latest game first, and no opening", () => {
  const older = reviewed({ costly: [0, 1, 2] }, after(1, { mastered: [1] }));
  const newer = reviewed({ costly: [3] }, after(2));
  const shared = reviewed({ costly: [1] }, { mode: "two-players" });
  assert.deepEqual(drillsIn([older, shared, newer]), [{ record: newer, row: 3 }, { record: older, row: 2 }]);
});

Deno.test("a drill's renaming moves every symbol but one that the rules single out, and keeps the replies", () => {
  const rules = facts.rules["digits4-nolead"];
  for (const seed of [1, 2, 3, 4, 5]) {
    const rename = randomRenaming(rules, seeded(seed));
    assert.deepEqual([...rules.symbols].filter((symbol) => rename(symbol) === symbol), ["0"]);
    assert.deepEqual([...rename(rules.symbols)].sort(), [...rules.symbols]);
    assert.partialDeepStrictEqual(answer(rename("1023"), rename("1234")), { black: 1, white: 2 });
  }
});
