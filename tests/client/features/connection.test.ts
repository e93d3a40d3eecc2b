/** Play while the server is away, refuses, or has changed. */

import assert from "node:assert/strict";
import { addDays } from "../../../client/model/days.ts";
import { KEYS } from "../../../client/storage/keys.ts";
import { dailyWin, numberOf } from "../support/games.ts";
import { CLASSIC, CODE, NUMBER } from "../support/pages.ts";
import { playerAt, playerAtAFriends, playerWith } from "../support/player.ts";

Deno.test("guesses at a friend's code wait for the server, and outlast a reload", async () => {
  const player = await playerAtAFriends();
  const [first, second, third] = await player.wrong(3);
  player.line.cut();
  await player.type(first);
  await player.type(second);
  player.sees("Your guess waits");
  assert.deepEqual(player.record.pending, [first, second]);
  await player.reconnect();
  assert.deepEqual(player.guesses, [first, second]);
  assert.equal(player.app.notices.waiting.value, "");
  player.line.cut("play");
  await player.type(third);
  player.sees("Your guess waits");
  await player.reload();
  assert.deepEqual(player.record.pending, [third]);
  await player.reconnect();
  assert.deepEqual(player.guesses, [first, second, third]);
  assert.deepEqual((await player.records())[0].turns, player.record.turns);
});

for (const status of [401, 408, 429]) {
  Deno.test(`a proxy's ${status} drops no guess`, async () => {
    const player = await playerAtAFriends();
    const guesses = await player.wrong(2);
    player.line.refuse("play", { status, detail: "Slow down" }, "application/json");
    for (const guess of guesses) await player.type(guess);
    player.sees("Your guess waits");
    assert.deepEqual(player.record.pending, guesses);
    player.sees(/^Row 2, [a-z ]+: waiting for the reply$/m, "Board");
    await player.reconnect();
    assert.deepEqual(player.guesses, guesses);
  });
}

Deno.test("no guess is taken behind an unsent resignation", async () => {
  const player = await playerAtAFriends();
  player.line.cut("play");
  await player.press("Resign");
  await player.confirm();
  player.sees("Your resignation waits");
  assert.ok(player.entry.isResting);
  assert.equal(player.row, "....");
  await player.reconnect();
  assert.equal(player.headline(), "Not this time");
});

Deno.test("after the key is lost, only a friend's game ends", async () => {
  const player = await playerAt(CLASSIC);
  await player.guessWrong();
  await player.visit(NUMBER);
  await player.guessWrong(2);
  await player.playAFriends();
  await player.guess("1122");
  // To the server, a token sealed with another key is one that it never made.
  player.line.tamper("play", (body, send) => send({ ...body, token: "A".repeat(body.token.length) }));
  await player.type("1111");
  player.sees("does not count as a loss", "Result");
  await player.visit(NUMBER);
  await player.guess(numberOf("2026-03-10"));
  assert.equal(player.headline(), "Cracked in 3");
  await player.visit(CLASSIC);
  await player.win();
  assert.equal(player.headline(), "Cracked in 2");
});

Deno.test("a day that is not kept waits for the server", async () => {
  const player = await playerAt(NUMBER);
  const tomorrow = addDays(player.record.day, 1);
  player.line.cut();
  await player.win();
  player.app.prefs.drop(KEYS.days);
  await player.setTime(`${tomorrow}T13:00:00Z`);
  await player.press("Play today’s");
  player.sees("needs the server once");
  await player.type(numberOf(tomorrow));
  assert.equal(player.record.pending.length, 1);
  await player.reconnect();
  assert.equal(player.streak(), 2);
});

Deno.test("the coach fills in later, and is sent only the games that it owes", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  player.line.cut();
  await player.visit(CLASSIC);
  await player.win(2);
  await player.visit(CODE);
  await player.win(3);
  player.sees("The coach needs a connection", "Result");
  await player.openReview();
  player.sees("It ruled out", "Board");
  player.sees("The coach needs a connection", "Review");
  await player.reconnect();
  await player.openFigures();
  player.sees("Coach’s guesses", "The figures");
  const reviewed = (await player.records()).filter(({ review }) => review);
  assert.deepEqual(reviewed.map(({ rules }) => rules), ["4x6", "4x6"]);
  const owed = reviewed.map(({ turns }) => turns.map(({ guess }) => guess).join());
  assert.deepEqual(new Set(player.line.bodiesSentTo("review").map(({ guesses }) => guesses.join())), new Set(owed));
});

for (const [path, keys, done] of [["/helper", "112210", "256 codes left"], ["/friend", "0271", "is ready"]]) {
  Deno.test(`${path} says that it needs the server, and resumes`, async () => {
    const player = await playerAt(path);
    player.line.cut();
    await player.type(keys);
    player.sees("This needs the server");
    await player.reconnect();
    player.sees(done);
    player.seesNo("This needs the server");
  });
}
