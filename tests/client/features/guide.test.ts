/** The guided first game, on its page. */

import assert from "node:assert/strict";
import { CLASSIC, CODE, GUIDE, NUMBER } from "../support/pages.ts";
import { newPlayer, playerAt } from "../support/player.ts";

function guesses({ page }) {
  return page.game.turns.map(({ guess }) => guess);
}

/** In place of the pegs that the row starts with. */
async function play(player, ...codes) {
  for (const code of codes) {
    await player.clearRow();
    await player.type(code);
  }
}

async function finish(player) {
  await player.press("Show me");
  await player.press("Guess");
  assert.equal(player.headline(), "You cracked it!");
}

Deno.test("it teaches the goal, both pins, that pins name no peg, and repeats", async () => {
  const player = await playerAt(GUIDE);
  player.sees("Four pegs are hidden above");
  player.sees("Step 1 of 4");
  await player.type("1234");
  player.sees("Black pin Right colour, right place", "Board");
  player.sees("White pin Right colour, wrong place", "Board");
  assert.match(player.app.notices.announcement.value.sentence, /1 black, 1 white\. Keep red, move green, try two new/);
  assert.equal(player.row, "1...");
  await player.type("356");
  player.sees("Pins do not say which peg earned them", "Board");
  player.sees("Colours may repeat", "Board");
  player.sees("The places you have proved are filled in");
  await finish(player);
  assert.equal(guesses(player).length, 3);
  player.sees("Step 4 of 4");
  player.seesNo("The hidden code");
  assert.equal(player.addressOf("Next: Daily code"), CODE);
});

Deno.test("it teaches Bulls and Cows in that game's words", async () => {
  const player = await playerAt(GUIDE);
  await player.press("Bulls and Cows");
  player.sees("Four digits are hidden above");
  await player.type("1234");
  player.sees("Bull Right digit, right place", "Board");
  player.sees("Cow Right digit, wrong place", "Board");
  assert.ok(!player.canPress("Mastermind"));
  await player.type("356");
  player.sees("No digit comes twice", "Board");
  player.seesNo(/colour|\bpins?\b/i, "Board");
  await finish(player);
  assert.equal(player.addressOf("Next: Daily number"), NUMBER);
});

Deno.test("its game is the link's, or else home's, and Mastermind if the link's is unknown", async () => {
  const player = await playerAt(`${GUIDE}?kind=digits`);
  assert.equal(player.page.rules.kind, "digits");
  await player.visit(GUIDE);
  assert.equal(player.page.rules.kind, "digits");
  await player.visit(`${GUIDE}?kind=toString`);
  assert.equal(player.page.rules.kind, "colours");
});

Deno.test("a row of one colour has the white pin put into words", async () => {
  const player = await playerAt(GUIDE);
  await player.type("1111");
  player.sees("one pin at most", "Board");
  player.sees("A white pin is for a right colour in the wrong place", "Board");
  player.sees("try three new colours", "Board");
});

Deno.test("a player who does something else is never stuck, even past the last row", async () => {
  const player = await playerAt(GUIDE);
  const astray = ["1234", "2222", "4444", "2424", "4242", "2244", "4422", "2224", "4442", "2444", "4222"];
  await play(player, ...astray);
  assert.deepEqual(guesses(player), astray);
  player.sees("Try another row", "Board");
  await finish(player);
});

Deno.test("a repeated row and a short one are refused", async () => {
  const player = await playerAt(GUIDE);
  await play(player, "1234", "1356", "1234");
  assert.deepEqual([player.message, player.entry.message.value.row], ["You have already played this.", 1]);
  await play(player, "12");
  assert.match(player.message, /add 2 more pegs/);
  assert.deepEqual(guesses(player), ["1234", "1356"]);
});

Deno.test("a reload comes back to the same replies and to the result, and a new visit starts again", async () => {
  const player = await playerAt(`${GUIDE}?kind=digits`);
  await play(player, "1234", "1356");
  const { game } = player.page;
  await player.reload();
  assert.deepEqual(player.page.game, game);
  await finish(player);
  await player.reload();
  assert.equal(player.headline(), "You cracked it!");
  assert.ok(!player.page.wasInPlay);
  await player.visit(GUIDE);
  assert.deepEqual(guesses(player), []);
});

Deno.test("Skip leads home, which invites no more, and the first board still tells the goal", async () => {
  const player = await playerAt(GUIDE);
  await player.press("Skip");
  assert.equal(player.tab.navigation.url.pathname, "/");
  assert.ok(!player.page.invites);
  await player.visit(CLASSIC);
  player.sees("Find the hidden code");
});

Deno.test("it needs no server, stores no game, and spares the player the captions of its own game", async () => {
  const player = newPlayer();
  player.line.cut();
  await player.visit(GUIDE);
  await play(player, "1234", "1356");
  await finish(player);
  player.seesNo("needs the server");
  assert.deepEqual(await player.records(), []);
  assert.doesNotMatch(await player.storedText(), /1356/);
  await player.visit(CLASSIC);
  player.seesNo("Find the hidden code");
  await player.visit(NUMBER);
  player.sees("Find the hidden number");
});
