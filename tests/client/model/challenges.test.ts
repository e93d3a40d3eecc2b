import assert from "node:assert/strict";
import { answerTo, asChallenge, combined, guessesIn, isKnown, newChallenge } from "../../../client/model/challenges.ts";
import { facts } from "../../../client/model/facts.ts";
import { challengesIn, sealedIn, sentResult, standingAfter } from "../../../client/model/letters.ts";
import { sealedLinksIn } from "../../../client/model/pasted-links.ts";
import { challengeOfGame, compareGames, gameOf, resultOf } from "../../../client/model/results.ts";
import { scramble } from "../../../client/model/scrambling.ts";
import { after, game, KNUTH, lost, on, SECRET, TIME, TODAY, won } from "../support/records.ts";

const TOKEN = "t".repeat(facts.token_length);
const NEXT = "n".repeat(facts.token_length);
const LETTER = "L".repeat(90);
const LEVEL = { won: 1, lost: 1, drawn: 0 };
const MADE = newChallenge(TOKEN, "4x6", TIME, { role: "made", hidden: scramble(SECRET) });

function played(record, details = {}) {
  return { ...challengeOfGame(record, TOKEN, "Ann"), ...details };
}

/** Sam's result on a challenge, as the server opens it. */
function letterOf(challenge, next = null) {
  const rules = { [TOKEN]: "4x6", [NEXT]: "digits4" };
  return { name: "Sam", race: false, result: sentResult(challenge), challenge: next, rules, secret: SECRET, day: null };
}

Deno.test("a challenge that breaks its own rules is unreadable", () => {
  const whole = played(won(2));
  const withResult = (change) => ({ results: [{ ...whole.results[0], ...change }] });
  const damage = [
    { token: "short" },
    { rules: "9x9" },
    { hidden: null },
    { hidden: scramble("7777") },
    { role: "made", hidden: null, results: [] },
    withResult({ hidden: scramble("11223") }),
    withResult({ difficulty: "strict" }),
  ];
  assert.deepEqual(asChallenge(whole), whole);
  assert.deepEqual(damage.filter((change) => asChallenge({ ...whole, ...change })), []);
});

Deno.test("copies of a challenge combine to one with each result once", () => {
  const first = played(won(2));
  const second = played(won(3), { from: "Kim" });
  const whole = combined([first, MADE, second, first]);
  assert.deepEqual(whole.results.map((result) => guessesIn(whole, result).length), [2, 3]);
  assert.deepEqual([whole.role, whole.from], ["made", "Kim"]);
});

Deno.test("a known result gains what it lacked, and keeps its guesses", () => {
  const known = played(won(2));
  const [result] = known.results;
  const again = { ...known, results: [{ ...result, name: "", hidden: scramble(SECRET), next: NEXT }] };
  assert.partialDeepStrictEqual(combined([known, again]).results[0], {
    name: "Ann",
    hidden: result.hidden,
    next: NEXT,
  });
});

Deno.test("only its maker and whoever has finished it know a challenge", () => {
  const [overheard] = challengesIn(letterOf(played(won(2))), undefined, TIME);
  assert.deepEqual([MADE, played(lost()), played(game(["1122"])), overheard].map(isKnown), [true, true, false, false]);
});

Deno.test("the answer to a challenge is one that this player made", () => {
  const theirs = newChallenge(NEXT, "4x6", TIME, { after: TOKEN });
  const ours = { ...theirs, role: "made" };
  assert.equal(answerTo([MADE, theirs, ours], TOKEN), ours);
});

Deno.test("cracking one's own secret is no result", () => {
  assert.deepEqual(challengeOfGame(won(), TOKEN, "Ann", MADE).results, []);
});

Deno.test("a result's id is the same each time, and differs between two players of a daily", () => {
  const idAt = (minutes) => resultOf(won(2, on(TODAY, after(minutes))), "").id;
  assert.match(idAt(1), /^[0-9a-f]{8}$/);
  assert.equal(idAt(1), idAt(1));
  assert.notEqual(idAt(1), idAt(2));
});

Deno.test("a result's counts fit a byte", () => {
  assert.partialDeepStrictEqual(resultOf(won(1, { hints: 300, warnings: 256 }), ""), { hints: 255, warnings: 255 });
});

Deno.test("a result replays as the game that it came from", () => {
  for (const record of [won(5), won(2, { difficulty: "easy" }), lost()]) {
    const challenge = played(record);
    const { turns, status, resigned } = gameOf(challenge, challenge.results[0]);
    assert.deepEqual([turns, status, resigned], [record.turns, record.status, record.resigned]);
  }
});

Deno.test("results rank by guesses and then by skill, with failures and then easy games last", () => {
  const skilled = (skill) => won(3, { review: { skill } });
  const ranked = [won(2), skilled(90), skilled(80), lost(), won(1, { difficulty: "easy" })];
  assert.deepEqual(ranked.toReversed().sort(compareGames), ranked);
});

Deno.test("a link loses the punctuation that a chat app took in, but a token keeps its own last sign", () => {
  for (const ending of ["", ").", "_", "-!"]) assert.equal(sealedIn(LETTER + ending), LETTER);
  const token = `${TOKEN.slice(1)}_`;
  assert.equal(sealedIn(`${token}_.`), token);
});

Deno.test("a chat's links are found once each, also run together or cut", () => {
  const link = (sealed) => `https://pegwise.test/friend#${sealed}`;
  const chat = `(${link(LETTER)})! ${link(TOKEN)} ${link(`A${LETTER}`)}${link(LETTER)}\n${link("cut")}`;
  assert.deepEqual(sealedLinksIn(chat), [LETTER, TOKEN, `A${LETTER}`, "cut"]);
});

Deno.test("the first game of a round leaves the score, and a race has none", () => {
  assert.deepEqual(standingAfter(played(won(3), { match: { ...LEVEL, toBeat: null } })), { ...LEVEL, closes: false });
  assert.equal(standingAfter(played(won(3), { race: true })), null);
  assert.equal(standingAfter(MADE), null);
});

Deno.test("the second game closes a round, and two failures draw", () => {
  const closing = (record, toBeat) => standingAfter(played(record, { match: { ...LEVEL, toBeat } }));
  assert.deepEqual(closing(won(2), 3), { ...LEVEL, won: 2, closes: true });
  assert.deepEqual(closing(won(5), 0), { ...LEVEL, won: 2, closes: true });
  assert.deepEqual(closing(won(4), 3), { ...LEVEL, lost: 2, closes: true });
  assert.deepEqual(closing(won(3), 3), { ...LEVEL, drawn: 1, closes: true });
  assert.deepEqual(closing(lost(), 0), { ...LEVEL, drawn: 1, closes: true });
});

Deno.test("a letter tells the maker the score from their side, and brings the next challenge", () => {
  const sams = played(won(3), { match: { won: 2, lost: 0, drawn: 1, toBeat: null } });
  const [answered, next] = challengesIn(letterOf(sams, NEXT), MADE, TIME);
  assert.deepEqual(guessesIn(answered, answered.results[0]), KNUTH.slice(-3));
  assert.partialDeepStrictEqual(next, { token: NEXT, rules: "digits4", from: "Sam", after: TOKEN });
  assert.deepEqual(next.match, { won: 0, lost: 2, drawn: 1, toBeat: 3, easy: false });
});

Deno.test("someone else in the chat gets the next challenge with no score", () => {
  assert.equal(challengesIn(letterOf(played(won(3)), NEXT), undefined, TIME)[1].match, null);
});

Deno.test("a letter with no result is only an invitation", () => {
  assert.deepEqual(challengesIn(letterOf(MADE, NEXT), undefined, TIME), [
    newChallenge(NEXT, "digits4", TIME, { from: "Sam" }),
  ]);
});
