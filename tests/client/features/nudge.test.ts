/** Nudges: where to look, what follows and why, and then what to try. */

import assert from "node:assert/strict";
import { fits } from "../../../client/model/scoring.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";

const NEEDS_SUPPOSING = "/puzzles#1.digits4.5.973501.986411.029320.740502.562801";

/** For each lit row, how many of its pegs are lit. */
function lit({ table }) {
  const { rows, pegs } = table.nudge.spot;
  const holesIn = (row) => new Set(pegs.filter((peg) => peg.row === row).map(({ hole }) => hole));
  return Object.fromEntries(rows.map((row) => [row, holesIn(row).size]));
}

/** Presses Nudge until its card has these words, and returns the steps that were told on the way. */
async function nudgeUntil(player, words) {
  const told = [];
  for (let presses = 0; presses < 80; presses++) {
    await player.press("Nudge");
    const { reason } = player.table.nudge.card.walk ?? {};
    if (reason && reason !== told.at(-1)) told.push(reason);
    if (player.look(({ text }) => text.includes(words))) return told;
  }
  assert.fail(`No nudge says “${words}”`);
}

Deno.test("a nudge goes by stages, skips what the notebook has, and counts once", async () => {
  const player = await playerAtAFriends("2165", "digits4");
  const pointer = () => player.table.nudge.card.text;
  await player.press("Nudge");
  assert.match(pointer(), /^Nothing is known yet/);
  assert.equal(player.record.hints, 0);
  await player.guess("1234", "5678");
  await player.press("Nudge");
  assert.equal(pointer(), "Look at row 1.");
  await player.press("What follows?");
  await player.press("Mark it");
  await player.press("Nudge");
  player.sees("5, 6, 7 and 8 cannot be where row 2 has them.");
  await player.press("Mark it");
  await player.keys("21");
  await player.press("Nudge");
  assert.equal(pointer(), "Look at rows 1 and 2.");
  assert.deepEqual(lit(player), { 1: 0, 2: 0 });
  await player.press("What follows?");
  player.sees(/0 and 9 are out\..*Rows 1 and 2 have 2\+2 digits right\. That is all 4\./);
  await player.reload();
  await player.press("Nudge");
  assert.equal(pointer(), "Look at rows 1 and 2.");
  assert.equal(player.row, "21..");
  assert.equal((await player.records())[0].hints, 1);
});

Deno.test("each press moves on, to what to try, and the last puts the card away", async () => {
  const player = await playerAtAFriends("2165", "digits4");
  await player.guess("1234", "5678");
  const told = await nudgeUntil(player, "What to try");
  assert.deepEqual(told.map(({ technique }) => technique), ["no-blacks", "no-blacks", "rows-add-up", undefined]);
  player.sees("Exactly 2 of 1, 2, 3 and 4 are in.");
  assert.equal(player.line.bodiesSentTo("explain").length, 1);
  await player.press("Nudge");
  assert.equal(player.table.nudge.card, null);
  await nudgeUntil(player, "What to try");
  await player.press("Use this");
  assert.ok(player.record.turns.every((turn) => fits(turn, player.row)));
});

Deno.test("a nudge lights its pegs, and points out a wrong mark", async () => {
  const player = await playerAtAFriends("2165", "digits4");
  await player.guess("1234");
  await player.press("Notebook");
  player.table.holdNotebook({ symbol: "1", place: 1 });
  await player.press("Nudge");
  player.sees("has 1 in place 1 as “surely here”, but the rows say");
  await player.press("Why?");
  assert.deepEqual(lit(player), { 1: 4 });
  assert.equal(player.table.isNotebookBelow, false);
  await player.press("Mark it");
  player.sees("1 in place 1: not here");
  await player.press("Nudge");
  player.sees("What to try");
});

Deno.test("a count that no mark can hold is told before the step that quotes it", async () => {
  const player = await playerAtAFriends("3625");
  await player.guess("1124", "5532", "3355");
  const told = [];
  while (told.length < 40) {
    await player.press("Nudge");
    if (player.canPress("What follows?")) await player.press("What follows?");
    const { reason } = player.table.nudge.card.walk ?? {};
    if (!reason?.technique) break;
    told.push(reason);
    if (player.canPress("Mark it")) await player.press("Mark it");
  }
  const { steps } = await player.app.api.request("explain", { rules: "4x6", turns: player.record.turns }, {});
  const isBound = (step) => step.facts.some((fact) => fact.most && fact.most < 4);
  const quoted = told.flatMap((step, place) => step.uses.map((number) => [steps[number - 1], place]));
  const bounds = quoted.filter(([step]) => isBound(step));
  assert.ok(bounds.length);
  for (const [bound, place] of bounds) {
    assert.ok(told.slice(0, place).some(({ text }) => text === bound.text), bound.text);
  }
});

Deno.test("a supposition is walked a link at a time, with its ghosts, and typing ends it", async () => {
  const player = await playerAt(NEEDS_SUPPOSING);
  await nudgeUntil(player, "Suppose 1 is in.");
  const { nudge } = player.table;
  assert.deepEqual(nudge.spot.supposed, [{ symbol: "1", least: 1, most: 1 }]);
  await player.press("Next line");
  player.sees("Rows 2 and 3 then show: 5 is out.");
  await player.press("Earlier line");
  player.sees("Suppose 1 is in.");
  await player.press("Nudge");
  player.sees("Rows 2 and 3 then show: 5 is out.");
  assert.deepEqual([nudge.spot.rows, nudge.spot.supposed.length], [[2, 3], 2]);
  await player.press("Why?");
  player.sees("Rows 2 and 3 have 2+2 digits right. They share 9.");
  await player.keys("0");
  assert.deepEqual([nudge.card, player.row], [null, "0..."]);
});

Deno.test("Notebook brings back the notebook that gave way to a reason", async () => {
  const player = await playerAt(NEEDS_SUPPOSING);
  await player.press("Notebook");
  await nudgeUntil(player, "Mark it");
  assert.ok(!player.table.isNotebookBelow);
  await player.press("Notebook");
  assert.ok(player.table.isNotebookBelow);
});

Deno.test("a symbol's last place is pointed at by its symbol", async () => {
  const player = await playerAtAFriends("2165", "digits4");
  await player.guess("1234", "5678", "1357", "9021", "3890", "7043", "2468");
  await nudgeUntil(player, "Look at where 1 can still go.");
});
