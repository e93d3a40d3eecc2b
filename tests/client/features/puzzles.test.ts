/** Clue puzzles. */

import assert from "node:assert/strict";
import { frozen } from "../support/games.ts";
import { playerAt } from "../support/player.ts";

const PADLOCK = frozen("puzzles-1.json").link;

async function solve(player) {
  await player.win();
  assert.equal(player.headline(), "Solved!");
}

Deno.test("the classic padlock opens from a link, with a wrong answer, a nudge and its solution", async () => {
  const player = await playerAt(`${PADLOCK}).`);
  assert.match(player.listItems("Board")[0], /1 digit is right and well placed\./);
  assert.ok(!player.canPress("Hint"));
  await player.type("062");
  assert.equal(
    player.message,
    "Not this one. Row 1 would then say: “2 digits are right: 1 well placed and 1 wrongly placed.”",
  );
  assert.equal(player.entry.message.value.row, 1);
  await player.press("Nudge");
  assert.equal(player.table.nudge.card.text, "Look at row 4.");
  await player.reload();
  await player.press("Guess");
  await player.press("Place 2: 6");
  await player.type("4");
  player.sees("with 1 hint · after 1 wrong answer", "Result");
  assert.match((await player.readSolution())[0], /3, 7 and 8 are out\. Row 4 has no digit right\./);
  await player.visit(PADLOCK);
  assert.equal(player.headline(), "Solved!");
});

for (
  const link of [PADLOCK.slice(0, -18), PADLOCK.slice(0, -2), PADLOCK.replace("#1", "#2"), "/puzzles#1.toString.1"]
) {
  Deno.test(`${link} is said to be cut or altered, and gives another puzzle`, async () => {
    const player = await playerAt(link);
    player.sees("cut off or altered");
    await solve(player);
  });
}

Deno.test("a puzzle can be sent", async () => {
  const sender = await playerAt("/puzzles");
  const friend = await playerAt((await sender.share("Send this puzzle")).split("\n").at(-1));
  assert.ok(!friend.page.isLinkBroken.value);
  assert.equal(await friend.secret(), await sender.secret());
  assert.deepEqual(friend.guesses, sender.guesses);
});

Deno.test("the level follows the results, and they are exported", async () => {
  const player = await playerAt("/puzzles");
  await player.press("Numbers");
  assert.equal(player.table.rules.symbols.length, 10);
  for (const level of [1, 1, 2]) {
    assert.ok(player.canPress(`Level ${level}`));
    await solve(player);
    await player.press("Next puzzle");
  }
  await player.press("Solution");
  await player.confirm();
  assert.match((await player.readSolution()).at(-1), /is in place \d/);
  await player.press("Next puzzle");
  assert.ok(player.canPress("Level 1"));
  await player.press(/^Level \d$/);
  await player.press("5");
  assert.ok(player.canPress("Level 5"));
  await player.visit("/stats");
  const other = await playerAt("/stats");
  await other.import(await player.export());
  assert.deepEqual(other.figures(/puzzles/i), { "Tried": "4", "Solved": "3", "Without help": "3", "Top level": "2" });
  await other.press(/Not solved$/);
  assert.notDeepEqual(other.listItems("Worked solution"), []);
  assert.ok(other.page.pastGame.value.coach.job.result.value.steps.length > 0);
});

Deno.test("a few are kept with their nudges for offline play", async () => {
  const player = await playerAt("/puzzles");
  assert.equal(player.line.bodiesSentTo("puzzles").length, 10);
  player.line.cut();
  await player.reload();
  await player.press("Padlock");
  assert.equal(player.row, "...");
  await player.press("Nudge");
  assert.match(player.table.nudge.card.text, /^Look at/);
  for (let solved = 0; solved < 3; solved++) {
    await solve(player);
    assert.match((await player.readSolution()).at(-1), /is in place \d/);
    await player.press("Next puzzle");
  }
  player.sees("This needs the server");
  await player.reconnect();
  await solve(player);
});
