/** Home's invitation, its switch between the games, and its week. */

import assert from "node:assert/strict";
import { dailyWin, exportOf, frozen, played } from "../support/games.ts";
import { CLASSIC, CODE, COMPUTER, GUIDE, JUNIOR, NUMBER, TWO_PLAYERS } from "../support/pages.ts";
import { playerAt, playerWith } from "../support/player.ts";
import { playerFrom } from "../support/profiles.ts";

const DECLINE = "I know how to play";

/** The server always writes the invitation, and this class hides it. */
async function isInvited(player) {
  await player.visit("/");
  const isShown = player.look(({ element }) => !element.parentElement.classList.contains("returning"));
  assert.equal(player.canPress(DECLINE), isShown);
  return isShown;
}

function kindShown(player) {
  return player.look(({ element }) => element.dataset.kind);
}

Deno.test("a first visit is invited to the guided game, which is no gate", async () => {
  const player = await playerAt("/");
  assert.ok(await isInvited(player));
  assert.equal(player.addressOf("Play a one-minute game"), GUIDE);
  await player.press(/Daily code/);
  await player.keys("12");
  await player.visit(GUIDE);
  assert.ok(await isInvited(player));
});

Deno.test("an invitation that is declined goes at once, and stays away", async () => {
  const player = await playerAt("/");
  await player.press(DECLINE);
  assert.ok(!player.canPress(DECLINE));
  assert.ok(!await isInvited(player));
});

for (const [path, guess] of [[CLASSIC, "1234"], [NUMBER, "1234"], [JUNIOR, "123"], [GUIDE, "1234"]]) {
  Deno.test(`a first guess on ${path} withdraws the invitation`, async () => {
    const player = await playerAt(path);
    await player.type(guess);
    assert.ok(!await isInvited(player));
  });
}

for (const sample of ["profile-1.json", "profile-2.json", "profile-3.json"]) {
  Deno.test(`the player of ${sample} is not invited`, async () => {
    assert.ok(!await isInvited(await playerFrom(frozen(sample))));
  });
}

const IMPORTS = { "a daily": dailyWin("2026-03-09"), "a classic game": played("classic", "4x6", "1234", ["1234"]) };

for (const [name, game] of Object.entries(IMPORTS)) {
  Deno.test(`nobody is invited after an import of ${name}, on home or on the stats`, async () => {
    assert.ok(!await isInvited(await playerWith([game])));
    const player = await playerAt("/");
    await player.import(exportOf([game]));
    assert.ok(!player.canPress(DECLINE));
  });
}

Deno.test("an import that is refused leaves the invitation", async () => {
  const player = await playerAt("/");
  await player.import({ app: "other" });
  assert.ok(await isInvited(player));
});

Deno.test("the switch chooses the game for the ways to play and for the guide, and is remembered", async () => {
  const player = await playerAt("/");
  assert.equal(kindShown(player), "colours");
  await player.press("Bulls and Cows");
  assert.equal(kindShown(player), "digits");
  await player.visit("/");
  assert.equal(kindShown(player), "digits");
  await player.press("Play a one-minute game");
  assert.equal(player.page.rules.kind, "digits");
});

for (const [kind, title] of [["colours", "Mastermind"], ["digits", "Bulls and Cows"]]) {
  for (const [answer, path] of [[/^On this device/, "/duel"], [/^Two players/, TWO_PLAYERS], [/^By link/, "/friend"]]) {
    Deno.test(`With friends leads to ${title} on ${path}`, async () => {
      const player = await playerAt("/");
      for (const control of [title, /^With friends/, answer]) await player.press(control);
      assert.deepEqual([player.tab.navigation.url.pathname, player.entry.rules.kind], [path, kind]);
    });
  }
}

for (const path of [COMPUTER, TWO_PLAYERS, "/friend"]) {
  Deno.test(`a link to ${path} chooses the game once, and a kind that is unknown chooses nothing`, async () => {
    const player = await playerAt(`${path}?kind=digits`);
    assert.ok(player.canPress("Random number"));
    await player.press("Mastermind");
    await player.reload();
    assert.ok(player.canPress("Random code"));
    await player.visit(`${path}?kind=toString`);
    assert.ok(player.canPress("Random code"));
  });
}

Deno.test("the week has both dailies, and a daily's result has its own", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  await player.visit(CODE);
  await player.resign();
  player.sees("Monday: not played\nTuesday: played", "This week");
  await player.visit("/");
  player.sees("Monday: cracked\nTuesday: played\nWednesday: not played", "This week");
});

Deno.test("a daily under way keeps its streak on its card", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  await player.visit(NUMBER);
  await player.guessWrong(1);
  await player.visit("/");
  player.sees("1 guess so far");
  player.sees("1-day streak");
});
