import assert from "node:assert/strict";
import * as moves from "../../../client/model/moves.ts";
import { guessesOf, hasLostSecret } from "../../../client/model/records.ts";
import { unscramble } from "../../../client/model/scrambling.ts";
import { game, noDailies, on, SECRET, TIME, TODAY, won } from "../support/records.ts";

const LATER = "2026-03-10T13:00:00.000Z";
const SEALED = { hidden: null, token: "a token" };

function changed(record, ...changes) {
  return changes.reduce((record, change) => change(record), record);
}

const guess = (code, hard = false) => moves.guessing(code, hard, LATER);
const referee = (record) => moves.refereed(record, noDailies, LATER);

Deno.test("the first guess sets a game's start and whether it is hard, and no later one does", () => {
  assert.partialDeepStrictEqual(guess("1122", true)(game()), { started: LATER, hard: true, pending: ["1122"] });
  assert.partialDeepStrictEqual(guess("1344", true)(game(["1122"])), { started: TIME, hard: false });
});

Deno.test("no guess is taken after the end or behind a resignation", () => {
  for (const record of [won(), moves.resigning(LATER)(game())]) assert.equal(guess("1122")(record), record);
});

Deno.test("guesses that wait are answered in order, and those behind a win are dropped", () => {
  const record = changed(game(), guess("1122"), guess(SECRET), guess("1111"), referee);
  assert.deepEqual(guessesOf(record), ["1122", SECRET]);
  assert.partialDeepStrictEqual(record, { status: "won", secret: SECRET, hidden: null, finished: LATER });
});

Deno.test("a winning guess comes before a resignation that waited behind it", () => {
  const after = (code) => changed(game(), guess(code), moves.resigning(LATER), referee);
  assert.partialDeepStrictEqual(after(SECRET), { status: "won", resigned: false });
  assert.partialDeepStrictEqual(after("1122"), { status: "lost", resigned: true });
});

Deno.test("a refused guess is dropped, and the next is answered", () => {
  const record = changed(game(), guess("1122", true), guess("1122"), guess("1344"), referee);
  assert.deepEqual(guessesOf(record), ["1122", "1344"]);
  assert.equal(moves.awaitsReply(record), false);
});

Deno.test("a guess waits while the browser does not have the secret", () => {
  const record = changed(game([], SEALED), guess("1122"), guess("1344"), referee);
  assert.equal(moves.awaitsReply(record), true);
  assert.partialDeepStrictEqual(moves.nextMove(record), { resign: false });
  assert.deepEqual(moves.nextMove(record).guesses, ["1122"]);
});

Deno.test("a reply's notes join the player's own", () => {
  const noted = game([], { notebook: { digits: { 1: "in", 6: "in" }, cells: { "1:3": "maybe" } } });
  const { notebook } = changed(noted, guess("1111"), referee);
  assert.deepEqual(notebook, { digits: { 1: "out", 6: "in" }, cells: { "1:3": "maybe" } });
});

Deno.test("hints and nudges count once a row, and a nudge keeps the row's hint", () => {
  const once = changed(game(), moves.hinting(0, null), moves.hinting(0, "1234"), moves.hinting(0, null));
  assert.deepEqual([once.hints, once.hint], [1, { row: 0, guess: "1234" }]);
  assert.partialDeepStrictEqual(moves.hinting(1, null)(once), { hints: 2, hint: { row: 1, guess: null } });
});

Deno.test("warnings count once a row, and wrong answers each time", () => {
  assert.equal(changed(game(), moves.warning(1), moves.warning(1), moves.warning(2)).warnings, 2);
  assert.equal(changed(game(), moves.wrongAnswer, moves.wrongAnswer).warnings, 2);
});

Deno.test("other rules bring a new secret and clear the notes, and another difficulty only drops the hints", () => {
  const record = game([], { hints: 1, notebook: { digits: { 1: "out" }, cells: {} } });
  const longer = moves.choosing({ rules: "5x8" }, "12345")(record);
  assert.deepEqual([unscramble(longer.hidden), longer.notebook.digits, longer.hints], ["12345", {}, 0]);
  const easier = moves.choosing({ difficulty: "easy" }, "1111")(record);
  assert.deepEqual([unscramble(easier.hidden), easier.notebook.digits, easier.hints], [SECRET, { 1: "out" }, 0]);
});

Deno.test("a choice changes nothing once a game is begun, or if it is the same", () => {
  const begun = game(["1122"]);
  const hinted = game([], { hints: 1 });
  assert.equal(moves.choosing({ rules: "5x8" }, "12345")(begun), begun);
  assert.equal(moves.choosing({ rules: "4x6" }, "1111")(hinted), hinted);
});

Deno.test("only a game with no source of a secret is given one", () => {
  const give = moves.givingSecret("4x6", "1111");
  const bare = { hidden: null };
  assert.equal(unscramble(give(game([], bare)).hidden), "1111");
  const others = [game(), game([], SEALED), game([], on(TODAY, bare)), game([], { ...bare, rules: "5x8" }), won()];
  for (const record of others) assert.equal(give(record), record);
});

Deno.test("a daily takes its day's code only if that fits its rows, and keeps it from the first reply", () => {
  const daily = game(["1122"], on(TODAY, { hidden: null }));
  assert.equal(moves.secretOf(daily, () => "1122"), "");
  assert.equal(unscramble(moves.refereed(guess("1344")(daily), () => SECRET, LATER).hidden), SECRET);
});

Deno.test("a game that the referee cannot replay has lost its secret, and is no loss", () => {
  const record = changed(game(["1122", "1122"], { hard: true }), moves.resigning(LATER), referee);
  assert.deepEqual([hasLostSecret(record), record.status], [true, "playing"]);
});

Deno.test("an old game's token is opened, and never a friend's", () => {
  const needs = (record) => moves.needsUnsealing(record, noDailies);
  assert.equal(needs(game([], SEALED)), true);
  assert.equal(needs(game([], { ...SEALED, mode: "friend" })), false);
  assert.equal(needs(game([], { token: "a token" })), false);
  assert.equal(needs(won(1, SEALED)), false);
});
