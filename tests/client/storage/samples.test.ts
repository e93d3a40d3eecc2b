/** The frozen exports and preferences of every release still open. */

import assert from "node:assert/strict";
import { BEAT } from "../../../client/features/duel/computer.ts";
import { frozen } from "../support/games.ts";
import { CLASSIC, COMPUTER, NUMBER, NUMBER_ARCHIVE, PRACTICE, TEN_GUESS, TWO_PLAYERS } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";
import { playerFrom, playerWithTheFirstKey } from "../support/profiles.ts";

function inOrder(records) {
  return records.toSorted((a, b) => (a.id ?? a.token).localeCompare(b.id ?? b.token));
}

function idsOf(records) {
  return inOrder(records).map(({ id }) => id);
}

async function importing(player, sample) {
  await player.visit("/stats");
  await player.import(frozen(sample));
  return player;
}

for (const sample of [1, 2, 3, 4, 6, 7, 8].map((version) => `export-${version}.json`)) {
  Deno.test(`${sample} comes back unchanged`, async () => {
    const { games } = frozen(sample);
    const player = await playerAt("/stats");
    assert.equal(await player.import(frozen(sample)), `Imported ${games.length} games.`);
    assert.deepEqual(inOrder((await player.export()).games), inOrder(games));
  });
}

Deno.test("the daily of each of the first three exports makes a streak", async () => {
  for (const sample of ["export-1.json", "export-2.json", "export-3.json"]) {
    const player = await importing(await playerFrom({}), sample);
    assert.equal(player.figures("Streak: Daily number").Now, "1", sample);
  }
});

Deno.test("export-5.json comes back unchanged, with its challenges and the player's name", async () => {
  const file = frozen("export-5.json");
  const again = await (await importing(await playerFrom({}), "export-5.json")).export();
  assert.deepEqual(inOrder(again.games), inOrder(file.games));
  assert.deepEqual(inOrder(again.challenges), inOrder(file.challenges));
  assert.deepEqual(again.preferences, { name: "Ann" });
});

Deno.test("the first challenges come back whole, in today's format", async () => {
  const { challenges } = frozen("challenges-1.json");
  const again = await (await importing(await playerFrom({}), "challenges-1.json")).export();
  assert.deepEqual(inOrder(again.challenges), inOrder(challenges).map((challenge) => ({ ...challenge, format: 2 })));
});

Deno.test("the first export and preferences play on", async () => {
  const player = await importing(await playerWithTheFirstKey({ prefs: frozen("prefs-1.json") }), "export-1.json");
  await player.visit(TEN_GUESS);
  await player.guess("1230");
  assert.deepEqual([player.guesses.length, player.record.status], [2, "won"]);
  await player.visit("/helper");
  assert.equal(player.page.sheet.rows.length, 1);
  await player.visit(COMPUTER);
  assert.equal(player.page.game.steps.length, 1);
  await player.visit(TWO_PLAYERS);
  await player.guess("1234");
  assert.equal(player.guesses.length, 2);
  assert.ok(player.canPress("Swap: player 2 makes a code"));
});

Deno.test("the helper's rows with marks and its half-settled draft open as they were left", async () => {
  const player = await playerFrom({ prefs: frozen("helper-1.json") });
  await player.visit("/helper");
  player.sees("125 codes left", "Advice");
  assert.deepEqual(player.page.reply.value.marks, ["green", "yellow", "gray", "gray"]);
  for (const control of ["Paste a game", "Use 1 row"]) await player.press(control);
  assert.deepEqual(player.page.sheet.rows, [{ guess: "682", black: 1, white: 0 }]);
});

Deno.test("the first profile has a half-typed row, a guess that waits and a hand-over, and carries on", async () => {
  const profile = frozen("profile-1.json");
  const player = await playerWithTheFirstKey(profile);
  await player.visit(CLASSIC);
  assert.deepEqual([player.guesses, player.row], [["11223"], "71..."]);
  await player.visit(COMPUTER);
  await player.press(/^Rules:/);
  player.sees("32,768 possible codes");
  await player.visit(NUMBER);
  assert.deepEqual(player.guesses, ["0123", "4567"]);
  await player.guess("1634");
  assert.equal(player.streak(), 2);
  await player.visit(TWO_PLAYERS);
  await player.press("I’m player 2: start");
  assert.match(player.subtitle, /Player 2/);
  await player.guess("12345");
  player.sees("Player 2: cracked in 1 guess");
  assert.deepEqual(idsOf(await player.records()), idsOf(profile.games));
});

Deno.test("the second format's games and preferences play on, the unsaved game too", async () => {
  const player = await importing(await playerWithTheFirstKey({ prefs: frozen("prefs-1-later.json") }), "export-2.json");
  await player.visit(PRACTICE);
  assert.match(player.subtitle, /^Hard · /);
  assert.deepEqual([player.progress, player.row], ["Guess 2 of 25", "7...."]);
  await player.visit(TEN_GUESS);
  await player.guess("8539");
  assert.deepEqual([player.guesses, player.record.status], [["0123", "8539"], "won"]);
});

Deno.test("an old game whose key is lost ends without a loss", async () => {
  const player = await importing(await playerFrom({}), "export-1.json");
  await player.visit(TEN_GUESS);
  player.sees("does not count as a loss");
});

Deno.test("the third format's game and kept days play on with no server", async () => {
  const player = await playerFrom({ prefs: frozen("days-1.json") });
  player.line.cut();
  await importing(player, "export-3.json");
  await player.visit(CLASSIC);
  await player.guess("3632");
  player.sees("Cracked in 2");
  await player.visit(`${NUMBER_ARCHIVE}?day=2026-01-02`);
  await player.guess("9735");
  player.sees("Cracked in 1");
});

Deno.test("the fourth format's puzzles and their link open with no server", async () => {
  const { link, prefs } = frozen("puzzles-1.json");
  const player = await playerFrom({ prefs });
  player.line.cut();
  await importing(player, "export-4.json");
  await player.visit(link);
  await player.press("Nudge");
  player.sees("Look at row 2.");
  await player.guess("042");
  await player.press("Next puzzle");
  assert.ok(player.canPress("Level 1"));
});

Deno.test("kept puzzles of the first version tell a step as its one text", async () => {
  const { link, prefs } = frozen("puzzles-1.json");
  const player = await playerFrom({ prefs });
  player.line.cut();
  await importing(player, "export-4.json");
  await player.visit(link);
  await player.press("Nudge");
  await player.press("What follows?");
  player.sees(/Row 2 got .* So /);
});

Deno.test("kept puzzles of the second version open with no server, with their lines", async () => {
  const { games, prefs } = frozen("puzzles-2.json");
  const player = await playerFrom({ prefs });
  player.line.cut();
  await player.visit("/stats");
  await player.store(games[0]);
  await player.visit("/puzzles");
  await player.press("Nudge");
  assert.match(player.table.nudge.card.text, /^Look at/);
  await player.press("Numbers");
  await player.press("Nudge");
  await player.press("What follows?");
  player.sees("9, 7, 3 and 5 cannot be where row 1 has them.");
});

Deno.test("the first duels keep their results, and those in play go on", async () => {
  const player = await importing(await playerFrom({}), "export-7.json");
  assert.deepEqual(player.tableRows("Duel")[0], ["Beginner", "1", "0", "0"]);
  await player.visit("/duel?opponent=master");
  await player.wait(BEAT);
  player.sees(/Their row 1, [^]*Their row 2, /);
  assert.deepEqual(player.line.bodiesSentTo("suggest"), []);
  await player.visit("/duel?opponent=person");
  await player.press("I’m player 2: start");
  await player.type("456");
  await player.type("456");
  player.sees("Row 1, 4 5 6: 3 bulls, 0 cows");
});

Deno.test("the first live games keep their results, and the first seat leads back to its room", async () => {
  const player = await importing(await playerFrom({ prefs: frozen("seats-1.json") }), "export-8.json");
  assert.deepEqual(player.tableRows("Duel").at(-1), ["Live", "1", "0", "0"]);
  assert.ok(player.canPress(/^Live.*Wren.*Won/));
  await player.visit("/live");
  assert.ok(player.canPress(/^Duel · \w{6} Back to it/));
});
