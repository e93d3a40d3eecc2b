import assert from "node:assert/strict";
import { CLASSIC, JUNIOR, NUMBER, PRACTICE, TEN_GUESS } from "../support/pages.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";

const MARK = "(crossed out|surely in|could be here|not here|surely here)$";

async function withNotebookOpen(secret = "4271", rules = "digits4") {
  const player = await playerAtAFriends(secret, rules);
  await player.press("Notebook");
  return player;
}

function labels(player, pattern) {
  return new Set(player.look(({ text }) => text.split("\n").slice(1).filter((label) => pattern.test(label))));
}

function marks(player) {
  return labels(player, new RegExp(`: ${MARK}`));
}

function marksOnKeys(player) {
  return labels(player, new RegExp(`, ${MARK}`));
}

function digits(symbols, words) {
  return [...symbols].map((digit) => `Digit ${digit}: ${words}`);
}

function shiftWith(digit) {
  return { key: "#", code: `Digit${digit}`, shiftKey: true };
}

Deno.test("taps on a digit go round, and show on the keypad", async () => {
  const player = await withNotebookOpen();
  for (const mark of ["crossed out", "surely in"]) {
    player.table.tapNotebook({ symbol: "7" });
    assert.deepEqual(marks(player), new Set(digits("7", mark)));
    assert.deepEqual(marksOnKeys(player), new Set([`7, ${mark}`]));
  }
  player.table.tapNotebook({ symbol: "7" });
  assert.deepEqual([...marks(player), ...marksOnKeys(player)], []);
});

Deno.test("taps on a cell go round", async () => {
  const player = await withNotebookOpen();
  for (const [mark, sign] of [["could be here", "?"], ["not here", "×"], ["unmarked", ""]]) {
    player.table.tapNotebook({ symbol: "5", place: 2 });
    assert.equal(player.look((screen) => screen.control(`5 in place 2: ${mark}`).textContent), sign);
  }
});

Deno.test("Shift with a digit marks it", async () => {
  const player = await withNotebookOpen();
  await player.keys([3, 0, 0].map(shiftWith));
  assert.deepEqual(marks(player), new Set([...digits("3", "crossed out"), ...digits("0", "surely in")]));
  assert.equal(player.row, "....");
});

Deno.test("no pins crosses out four digits, and nothing more is deduced", async () => {
  const player = await withNotebookOpen();
  await player.guess("5689", "5681");
  assert.deepEqual(marks(player), new Set(digits("5689", "crossed out")));
});

Deno.test("four pins settle every digit", async () => {
  const player = await withNotebookOpen();
  await player.guess("4712");
  assert.deepEqual(marks(player), new Set([...digits("4712", "surely in"), ...digits("035689", "crossed out")]));
});

Deno.test("on easy the marks follow the colours", async () => {
  const player = await withNotebookOpen();
  await player.press("Easy");
  await player.guess("1234");
  const cells = ["1 in place 1: not here", "2 in place 2: surely here", "4 in place 4: not here"];
  assert.deepEqual(marks(player), new Set([...digits("124", "surely in"), ...digits("3", "crossed out"), ...cells]));
});

Deno.test("marks are saved with the game", async () => {
  const player = await withNotebookOpen();
  player.table.tapNotebook({ symbol: "7" });
  player.table.tapNotebook({ symbol: "5", place: 2 });
  await player.guess("1234");
  await player.reload();
  assert.deepEqual(marks(player), new Set(["Digit 7: crossed out", "5 in place 2: could be here"]));
  await player.visit(TEN_GUESS);
  assert.deepEqual(player.record.notebook, { digits: {}, cells: {} });
});

Deno.test("colours have the notebook, and marks on the palette", async () => {
  const player = await withNotebookOpen("3_32", "4x6-blanks");
  await player.guess("1144");
  player.table.tapNotebook({ symbol: "3" });
  player.table.tapNotebook({ symbol: "3" });
  player.table.tapNotebook({ symbol: "2", place: 4 });
  await player.keys([shiftWith(0)]);
  await player.reload();
  const onKeys = ["Red, crossed out", "Yellow, crossed out", "Green, surely in", "Blank, crossed out"];
  assert.deepEqual(marksOnKeys(player), new Set(onKeys));
  assert.ok(marks(player).has("Blue in place 4: could be here"));
});

Deno.test("the notebook gives way to rules, an introduction and a child", async () => {
  const player = await playerAt(CLASSIC);
  await player.guessWrong();
  await player.press("Notebook");
  for (const path of [JUNIOR, NUMBER, PRACTICE]) {
    await player.visit(path);
    assert.ok(!player.table.isNotebookOpen, path);
  }
  await player.guessWrong();
  assert.ok(player.table.isNotebookOpen);
});
