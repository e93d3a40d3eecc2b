/** Classic, the ten-guess challenge, Practice and Junior. */

import assert from "node:assert/strict";
import { facts, withChoice } from "../../../client/model/facts.ts";
import { codeWords } from "../../../client/ui/words/clues.ts";
import { CLASSIC, JUNIOR, PRACTICE, TEN_GUESS } from "../support/pages.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";
import { ask } from "../support/server.ts";

/** The label of the secret, once it shows. */
function uncovered({ table }, secret) {
  return new RegExp(`^${codeWords(table.rules, secret)}$`, "m");
}

for (const [path, limit] of [[CLASSIC, 10], [TEN_GUESS, 10], [PRACTICE, 25]]) {
  Deno.test(`${path} can be won, and then lost`, async () => {
    const player = await playerAt(path);
    player.line.cut("review");
    await player.win(3);
    assert.equal(player.headline(), "Cracked in 3");
    await player.press("New game");
    assert.deepEqual(player.guesses, []);
    const secret = await player.secret();
    player.seesNo(uncovered(player, secret), "Board");
    await player.guessWrong(limit);
    assert.match(player.headline(), /^(Not this time|So close)$/);
    player.sees("The guesses ran out", "Result");
    player.sees(uncovered(player, secret), "Board");
    const stored = await player.records();
    assert.deepEqual(stored.map(({ status, turns }) => [status, turns.length]).sort(), [["lost", limit], ["won", 3]]);
    assert.equal(stored.find(({ status }) => status === "lost").secret, secret);
  });
}

Deno.test("easy has colours and no limit, and is remembered", async () => {
  const player = await playerAt(PRACTICE);
  player.line.cut("review");
  await player.press("Easy");
  const secret = await player.secret();
  await player.guessWrong(26);
  const colourOf = (digit, place) => {
    if (digit === secret[place]) return "green";
    return secret.includes(digit) ? "yellow" : "gray";
  };
  for (const { guess, marks } of player.record.turns) assert.deepEqual(marks, [...guess].map(colourOf));
  assert.ok(!player.canPress("Normal"));
  await player.win();
  await player.press("New game");
  assert.equal(player.record.difficulty, "easy");
  await player.resign();
  player.sees(uncovered(player, player.record.secret), "Board");
});

Deno.test("easy marks each peg, and does not count", async () => {
  const player = await playerAtAFriends("1123");
  await player.press("Easy");
  await player.guess("2111");
  player.sees("Row 1, blue elsewhere, red in place, red elsewhere, red absent: 1 black, 2 white");
  await player.visit(CLASSIC);
  assert.equal(player.record.difficulty, "normal");
  await player.press("Easy");
  await player.win(12);
  player.seesNo(/Won \d/, "Result");
  await player.openFigures();
  player.sees("12 guesses = par", "The figures");
  await player.visit("/stats");
  assert.ok(!player.look(({ headings }) => headings).some((title) => title.startsWith("Classic")));
});

function codesOf(pegs, colours, repeats, blanks) {
  const symbols = colours + Number(blanks);
  return Array.from({ length: pegs }, (_, hole) => repeats ? symbols : symbols - hole).reduce((a, b) => a * b);
}

for (const [pegs, colours] of [[4, 6], [4, 8], [5, 6], [5, 8]]) {
  Deno.test(`the four variants of ${pegs} pegs and ${colours} colours show their count, and can be won`, async () => {
    const player = await playerAt(CLASSIC);
    player.line.cut("review");
    await player.changeRules(`${pegs} pegs`, `${colours} colours`);
    for (const toggled of ["Repeats", "Blanks", "Repeats", "Blanks"]) {
      const wanted = withChoice(player.table.rules, toggled.toLowerCase(), isOn(player, toggled) ? "off" : "on");
      await player.changeRules(toggled);
      const view = await ask("play", { token: (await ask("games", { rules: wanted.name })).token });
      const codes = codesOf(pegs, colours, isOn(player, "Repeats"), isOn(player, "Blanks"));
      assert.equal(view.candidates, codes);
      assert.equal(player.record.rules, wanted.name);
      assert.equal(player.counter, `${codes.toLocaleString("en")} possible codes`);
      assert.equal(player.progress, `Guess 1 of ${view.max_guesses}`);
      await player.win();
      await player.press("New game");
      assert.deepEqual(player.guesses, []);
    }
  });
}

function isOn({ table }, option) {
  return table.rules.choices[option.toLowerCase()] === "on";
}

Deno.test("a reload returns to the same game, and a new visit only to an unfinished one", async () => {
  const player = await playerAt(CLASSIC);
  const secret = await player.secret();
  await player.guessWrong(2);
  await player.visit(CLASSIC);
  assert.equal(player.guesses.length, 2);
  await player.guess(secret);
  await player.reload();
  assert.equal(player.headline(), "Cracked in 3");
  await player.visit(CLASSIC);
  assert.deepEqual(player.guesses, []);
});

Deno.test("other rules in mid-game keep the game", async () => {
  const player = await playerAt(CLASSIC);
  player.line.cut("review");
  await player.guessWrong(2);
  await player.keys("12");
  await player.pickRules("5x6");
  assert.deepEqual(player.guesses, []);
  await player.press("Back to it");
  assert.equal(player.guesses.length, 2);
  assert.equal(player.row, "12..");
  await player.pickRules("5x6");
  await player.win();
  await player.press("New game");
  assert.equal(player.row, ".....");
  await player.changeRules("4 pegs");
  assert.equal(player.guesses.length, 2);
  assert.equal((await player.stats("Classic")).Played, "1");
});

Deno.test("number rules refuse on the board, and are remembered", async () => {
  const player = await playerAt(PRACTICE);
  player.line.cut("review");
  await player.changeRules("5", "Not first", "Repeats");
  assert.equal(player.counter, "90,000 possible numbers");
  await player.type("01123");
  assert.equal(player.message, "These rules allow no 0 in place 1.");
  await player.clearRow();
  await player.win(2);
  assert.match(await player.share(), /^Pegwise Practice 2\/25 \(5 digits, repeats, no 0 in front\)/);
  await player.visit(PRACTICE);
  await player.changeRules("Never");
  assert.equal(player.record.rules, "digits5-repeats-nozero");
  assert.equal(player.count(/^\d$/), 9);
  await player.visit(TEN_GUESS);
  assert.equal(player.counter, "5,040 possible numbers");
  await player.visit(CLASSIC);
  assert.equal(player.counter, "1,296 possible codes");
});

Deno.test("every size of board can be played, but none that cannot be filled", async () => {
  const player = await playerAt(CLASSIC);
  player.line.cut("review");
  await player.pickRules("6x3");
  await player.press(/^Rules:/);
  player.look((rules) => {
    rules.pressAndRedraw("Repeats");
    assert.match(rules.text, /too few colours/);
  }, "Rules");
  await player.press("Done");
  assert.ok(isOn(player, "Repeats"));
  await player.win(2);
  await player.visit("/stats");
  assert.equal(player.tableRows("Classic")[0][0], "6 pegs, 3 colours");
});

Deno.test("a child can finish Junior without reading", async () => {
  const player = await playerAt("/");
  await player.set("check", "hard");
  await player.press(/^Junior/);
  assert.equal(player.tab.navigation.url.pathname, JUNIOR);
  assert.equal(player.record.rules, "3x4-unique");
  await player.guessWrong(12);
  await player.type(player.guesses[0]);
  assert.equal(player.entry.message.value.row, 1);
  assert.equal(player.app.notices.question.value, null);
  await player.clearRow();
  await player.win();
  assert.equal(player.headline(), "You did it!");
  player.seesNo(/\d[.,]\d/);
  await player.press("Play again");
  assert.deepEqual(player.guesses, []);
});

const SHORT_NAMES = { "archive": "Archive", "code-archive": "Archive", "friend": "By link", "helper": "Helper" };

Deno.test("home leads to every mode in two taps", async () => {
  const player = await playerAt("/");
  await player.press(/^With friends/);
  const { "puzzle-archive": pastPuzzles, ...modes } = facts.modes;
  for (const { id, title, path } of Object.values(modes)) {
    const name = new RegExp(SHORT_NAMES[id] ?? title);
    const links = player.look((screen) => screen.controls(name).map((link) => link.getAttribute("href")));
    assert.ok(links.some((link) => link?.split("?")[0] === path), title);
  }
  await player.visit(facts.modes["code-archive"].path);
  await player.press("Puzzles");
  assert.equal(player.page.mode.id, pastPuzzles.id);
});

Deno.test("a loaded page plays on with no server", async () => {
  const player = await playerAt(CLASSIC);
  player.line.cut();
  await player.win(3);
  await player.press("New game");
  await player.win(2);
  player.sees("Won 2 of 2", "Result");
});
