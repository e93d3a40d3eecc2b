/** Pasting a text into the helper: its draft, and settling it. */

import assert from "node:assert/strict";
import { playerAt } from "../support/player.ts";

const PADLOCK = `Desafio
682 - Um algarismo certo na posição certa
614 - Um algarismo certo na posição errada
206 - Dois algarismos certos na posição errada
780 - Um algarismo certo na posição errada`;

async function previewing(text) {
  const player = await playerAt("/helper");
  await player.press("Paste a game");
  player.page.paste.edit(text);
  await player.press("Read it");
  return player;
}

function rows({ page }) {
  return page.sheet.rows.map(({ guess, black, white }) => `${guess} ${black}${white}`);
}

Deno.test("even a clean text reaches the board only once it is confirmed, and that can be undone", async () => {
  const player = await previewing("1122 1 1\n1134 🟩⬛⬛⬛");
  assert.deepEqual(rows(player), []);
  await player.press("Use 2 rows");
  assert.deepEqual(rows(player), ["1122 11", "1134 10"]);
  assert.deepEqual(player.page.sheet.rows[1].marks, ["green", "gray", "gray", "gray"]);
  await player.press("Undo");
  assert.deepEqual(rows(player), []);
});

Deno.test("the preview says that it clears the rows on the board", async () => {
  const player = await previewing("1122 1 1");
  await player.press("Use 1 row");
  await player.press("Paste a game");
  player.page.paste.edit("1344 0 1");
  await player.press("Read it");
  player.sees("This clears the 1 row on the board.");
});

Deno.test("an answer fills the rows with the same words, and outlasts a reload", async () => {
  const player = await previewing(PADLOCK);
  player.sees("Um algarismo certo na posição certa");
  player.sees("1 line was passed over");
  await player.press("1 bull, 0 cows");
  await player.press("0 bulls, 1 cow");
  await player.reload();
  for (const control of ["Paste a game", "Use 4 rows"]) await player.press(control);
  player.sees("1 row still needs its reply.");
  await player.press("0 bulls, 2 cows");
  await player.press("Use 4 rows");
  assert.deepEqual(rows(player), ["682 10", "614 01", "206 02", "780 01"]);
  assert.equal(player.page.rules.name, "digits3");
});

Deno.test("the likely reply is one tap, and a certain one can be changed", async () => {
  const player = await previewing("so 1122 got 1 black 1 white\nand then we tried 1134 0 1");
  await player.press("Probably 0 black, 1 white");
  await player.press("red red blue blue: 1 black, 1 white");
  await player.press("2 black, 0 white");
  await player.press("Use 2 rows");
  assert.deepEqual(rows(player), ["1122 20", "1134 01"]);
});

Deno.test("a game with its newest row first is reversed, and a row dropped", async () => {
  const player = await previewing("3632 4 black 0 white\n6666 ???\n1122 1 black 0 white");
  for (const control of ["Drop purple purple purple purple", "Use 2 rows"]) await player.press(control);
  player.sees("A row follows the winning one.");
  for (const control of ["Reverse the order", "Use 2 rows"]) await player.press(control);
  assert.deepEqual(rows(player), ["1122 10", "3632 40"]);
});

Deno.test("one of two players is chosen", async () => {
  const player = await previewing("Fox: 1122\nWren: 1 black\nWren: 3456\nFox: 2 white");
  for (const control of ["Wren", "Use 1 row"]) await player.press(control);
  assert.deepEqual(rows(player), ["3456 02"]);
});

const OTHER_RULES = [
  ["AABF 1 0", [], "1126 10", "4x6"],
  ["507 1A0B", [], "507 10", "digits3"],
  ["1234 1 bull", [/^Read as Bulls and Cows/], "1234 10", "digits4"],
];

for (const [text, controls, row, rules] of OTHER_RULES) {
  Deno.test(`“${text}” is read by the rules that suit it`, async () => {
    const player = await previewing(text);
    for (const control of [...controls, "Use 1 row"]) await player.press(control);
    assert.deepEqual([rows(player), player.page.rules.name], [[row], rules]);
  });
}

Deno.test("a text with no guess says so, and is kept", async () => {
  const player = await previewing("see you on Sunday");
  player.sees("No guess was found in this text.");
  await player.reload();
  assert.equal(player.page.paste.text, "see you on Sunday");
});
