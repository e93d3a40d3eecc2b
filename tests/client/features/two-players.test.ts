import assert from "node:assert/strict";
import { COMPUTER, TWO_PLAYERS } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";

async function checkThatItIsHidden(player, secret) {
  assert.ok(player.page.maker.entry.isEmpty);
  player.seesNo(/Place \d/);
  assert.ok(!(await player.storedText()).includes(`"${secret}"`));
}

/** With no guesses, the breaker resigns. */
async function playRound(player, breaker, secret, guesses) {
  await player.type(secret);
  player.sees(`Pass the device to player ${breaker}`);
  await checkThatItIsHidden(player, secret);
  await player.reload();
  await checkThatItIsHidden(player, secret);
  await player.press(`I’m player ${breaker}: start`);
  assert.ok(player.subtitle.startsWith(`Player ${breaker}`));
  await (guesses ? player.win(guesses) : player.resign());
}

async function afterAMatch(secondsGuesses, firstsGuesses) {
  const player = await playerAt(TWO_PLAYERS);
  await playRound(player, 2, "3632", secondsGuesses);
  await player.press("Swap: player 2 makes a code");
  player.sees("Player 2’s code");
  await playRound(player, 1, "1455", firstsGuesses);
  return player;
}

const MATCHES = [[2, 3, "Player 2 wins!"], [0, 9, "Player 1 wins!"], [2, 2, "It’s a draw"], [0, 0, "It’s a draw"]];

for (const [second, first, verdict] of MATCHES) {
  Deno.test(`with ${first || "a failure"} against ${second || "a failure"}, the verdict is “${verdict}”`, async () => {
    const player = await afterAMatch(second, first);
    assert.equal(player.headline(), verdict);
    await player.reload();
    assert.equal(player.headline(), verdict);
    await player.press("Rematch");
    player.sees("Player 2’s code");
  });
}

Deno.test("a rematch swaps who starts, and results name players and guesses", async () => {
  const player = await afterAMatch(1, 1);
  await player.press("Rematch");
  await playRound(player, 1, "2244", 2);
  await player.press("Swap: player 1 makes a code");
  await playRound(player, 2, "5566", 3);
  assert.equal(player.headline(), "Player 1 wins!");
  assert.deepEqual(player.listItems("Result"), ["Player 1: cracked in 2 guesses", "Player 2: cracked in 3 guesses"]);
  await player.visit("/stats");
  assert.ok(player.canPress(/player 2 guessing.*Cracked in 3/));
});

for (const aids of [false, true]) {
  Deno.test(`hints and the counter are ${aids ? "on once they are turned on" : "off at first"}`, async () => {
    const player = await playerAt(TWO_PLAYERS);
    if (aids) await player.press("Hints and the codes left");
    await player.changeRules("Repeats");
    await player.type("1123");
    assert.match(player.message, /Red is repeated/);
    await player.press("Place 1: red");
    await player.type("6");
    await player.press("I’m player 2: start");
    assert.equal(player.counter, aids ? "360 possible codes" : "");
    assert.equal(player.canPress("Hint"), aids);
  });
}

Deno.test("a new match can be started at any point", async () => {
  const player = await playerAt(TWO_PLAYERS);
  assert.ok(!player.canPress("New match"));
  await player.type("3632");
  await player.press("I’m player 2: start");
  await player.keys("12");
  await player.press("New match");
  await player.confirm();
  player.sees("Player 1’s code");
  assert.ok(player.canPress(/^Rules:/));
  assert.equal(player.row, "....");
});

Deno.test("number rules chosen on another page serve two players and a friend", async () => {
  const player = await playerAt(COMPUTER);
  await player.pickRules("digits3-nolead");
  await player.visit(TWO_PLAYERS);
  for (const control of ["Bulls and Cows", "Random number", "Lock number"]) {
    await player.press(control);
  }
  await player.press("I’m player 2: start");
  assert.equal(player.record.rules, "digits3-nolead");
  await player.win(2);
  await player.visit("/friend");
  await player.type("907");
  await player.visit(player.page.screen.value.link.text.value);
  await player.guess("907");
  assert.equal(player.record.status, "won");
});
