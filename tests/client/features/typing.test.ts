/** Filling a row. Nothing that the player typed is thrown away without a way back. */

import assert from "node:assert/strict";
import { CLASSIC, COMPUTER, TEN_GUESS, TWO_PLAYERS } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";

Deno.test("holes can be filled, selected, cleared and copied into", async () => {
  const player = await playerAt(CLASSIC);
  await player.changeRules("Blanks");
  for (const control of ["Red", "Blank", "Green"]) await player.press(control);
  assert.equal(player.row, "1_3.");
  for (const control of ["Place 1: red", "Purple", "Yellow"]) await player.press(control);
  assert.equal(player.row, "6_34");
  await player.press("Place 2: blank");
  await player.press("Clear a place");
  assert.equal(player.row, "6.34");
  await player.keys(["ArrowRight", "o", "B", "Backspace", "ArrowLeft"]);
  await player.keys(["ArrowRight", "ArrowRight", "ArrowRight", "ArrowUp"]);
  assert.equal(player.row, "6251");
  await player.press("Guess");
  assert.equal(player.row, "....");
  await player.press(/^Row 1,/);
  assert.equal(player.row, "6251");
});

Deno.test("a refused guess says why, and costs no turn", async () => {
  const player = await playerAt(CLASSIC);
  await player.type("12");
  assert.match(player.message, /add 2 more pegs/);
  await player.keys("8");
  assert.match(player.message, /no colour 8/);
  await player.visit(TEN_GUESS);
  await player.type("1213");
  assert.match(player.message, /The digit 1 is repeated/);
  assert.equal(player.progress, "Guess 1 of 10");
  assert.deepEqual((await player.records()).map(({ turns, pending }) => [...turns, ...pending]), [[], []]);
});

Deno.test("a half-typed row survives a reload", async () => {
  const player = await playerAt(TEN_GUESS);
  await player.guessWrong();
  await player.keys("90");
  await player.reload();
  assert.equal(player.row, "90..");
});

Deno.test("each game keeps its own row", async () => {
  const player = await playerAt(CLASSIC);
  await player.keys("12");
  await player.visit(TEN_GUESS);
  await player.keys("90");
  await player.visit(CLASSIC);
  assert.equal(player.row, "12..");
  await player.visit(TEN_GUESS);
  assert.equal(player.row, "90..");
});

for (const [path, filler] of [[CLASSIC, "Hint"], [COMPUTER, "Random code"]]) {
  Deno.test(`${filler} can be undone`, async () => {
    const player = await playerAt(path);
    await player.keys("12");
    await player.press(filler);
    assert.match(player.row, /^\d{4}$/);
    await player.press("Undo");
    assert.equal(player.row, "12..");
  });
}

for (const path of [CLASSIC, COMPUTER, TWO_PLAYERS]) {
  Deno.test(`a change of variant keeps the row on ${path}`, async () => {
    const player = await playerAt(path);
    await player.changeRules("8 colours");
    await player.keys("172");
    await player.changeRules("5 pegs");
    assert.equal(player.row, "172..");
    await player.changeRules("6 colours");
    assert.equal(player.entry.rules.symbols, "123456");
    assert.equal(player.row, "1.2..");
    await player.changeRules("8 colours");
    assert.equal(player.entry.rules.symbols, "12345678");
    await player.changeRules("4 pegs");
    assert.equal(player.row, "172.");
  });
}

Deno.test("the keys rest while a code waits to be locked", async () => {
  const player = await playerAt("/friend");
  player.line.cut("games");
  await player.type("0271");
  player.sees("cannot be reached");
  assert.ok(player.entry.isResting);
  assert.equal(player.row, "....");
  await player.reconnect();
  player.sees("0 2 7 1");
  player.seesNo("cannot be reached");
});
