/** Junior's stars, and its pars against two simulated children. */

import assert from "node:assert/strict";
import { facts } from "../../../client/model/facts.ts";
import { boardAfter, JUNIOR_BOARDS, juniorBoard, MOST_STARS, starsOf } from "../../../client/model/junior.ts";
import { range } from "../../../client/model/lists.ts";
import { answer, fits, randomCode } from "../../../client/model/scoring.ts";
import { everyCode } from "../support/codes.ts";
import { seeded } from "../support/random.ts";
import { game } from "../support/records.ts";

const GAMES = 2000;
const NEARLY_ALWAYS = 0.9;
const RARELY = 0.15;
const SECRET = "123";
const WRONG = ["124", "132", "134", "142", "143", "213", "214", "231", "234"];

/** A child is known by the rows that they might still play after a reply. Junior refuses a repeated one. */
const heeding = (clue, code) => fits(clue, code);
const mashing = (clue, code) => code !== clue.guess;

function guessesNeeded({ rules, difficulty }, codes, mightPlay, random) {
  const secret = randomCode(facts.rules[rules].secrets, random);
  let rows = codes;
  for (let count = 1;; count++) {
    const guess = rows[Math.floor(random() * rows.length)];
    if (guess === secret) return count;
    const clue = answer(secret, guess, difficulty === "easy");
    rows = rows.filter((code) => mightPlay(clue, code));
  }
}

function simulated(board, child) {
  const codes = everyCode(facts.rules[board.rules].secrets);
  const random = seeded();
  return range(1, GAMES).map(() => guessesNeeded(board, codes, child, random));
}

function shareWithin(counts, par) {
  return counts.filter((count) => count <= par).length / counts.length;
}

function winIn(count, { rules, difficulty }, details = {}) {
  const [secret, ...others] = everyCode(facts.rules[rules].secrets);
  return game([...others.slice(0, count - 1), secret], { mode: "junior", rules, difficulty, secret, ...details });
}

for (const board of JUNIOR_BOARDS) {
  const { rules, par } = board;

  Deno.test(`on ${rules}, par is the least that a heeding child nearly always meets, and a masher rarely does`, () => {
    const heeded = simulated(board, heeding);
    const mashed = simulated(board, mashing);
    const shares = [shareWithin(heeded, par), shareWithin(heeded, par - 1), shareWithin(mashed, par)];
    assert.ok(shares[0] >= NEARLY_ALWAYS && shares[1] < NEARLY_ALWAYS && shares[2] <= RARELY, shares.join());
  });

  Deno.test(`on ${rules}, three stars end at par, and nine guesses have one`, () => {
    assert.deepEqual([1, par, par + 1, 9].map((count) => starsOf(winIn(count, board))), [MOST_STARS, MOST_STARS, 2, 1]);
  });
}

Deno.test("every two guesses over par cost a star, as does a hint, but a win keeps one", () => {
  const [board] = JUNIOR_BOARDS;
  assert.deepEqual([1, 2, 3, 4, 15].map((over) => starsOf(winIn(board.par + over, board))), [2, 2, 1, 1, 1]);
  assert.deepEqual([1, 2, 3].map((hints) => starsOf(winIn(1, board, { hints }))), [2, 1, 1]);
});

Deno.test("a game in play shows the stars that its next guess would win, and a lost one none", () => {
  const [{ rules, difficulty, par }] = JUNIOR_BOARDS;
  const details = { mode: "junior", rules, difficulty, secret: SECRET };
  assert.deepEqual([0, par - 1, par].map((count) => starsOf(game(WRONG.slice(0, count), details))), [3, 3, 2]);
  assert.equal(starsOf(game(WRONG, { ...details, resigns: true })), 0);
});

Deno.test("the boards lead from marks to real pins, and unknown rules give the first", () => {
  assert.deepEqual(JUNIOR_BOARDS.map(({ difficulty }) => difficulty), ["easy", "easy", "easy", "normal", "normal"]);
  assert.deepEqual(JUNIOR_BOARDS.map(boardAfter), [...JUNIOR_BOARDS.slice(1), undefined]);
  assert.equal(juniorBoard("4x6"), JUNIOR_BOARDS[0]);
});
