/** No stored game is lost, doubled or mistaken for none. */

import { IDBObjectStore } from "fake-indexeddb";
import assert from "node:assert/strict";
import { KEYS } from "../../../client/storage/keys.ts";
import { dailyWin, exportOf, numberGame, numberOf } from "../support/games.ts";
import { makeLink, resultLinks } from "../support/links.ts";
import { CLASSIC, NUMBER, NUMBER_ARCHIVE, TWO_PLAYERS } from "../support/pages.ts";
import { newPlayer, playerAt, playerWith } from "../support/player.ts";

const TODAYS = numberOf("2026-03-10");

function loseDatabase(tab) {
  tab.hasLostDatabase = true;
}

async function turnsById(player) {
  return Object.fromEntries((await player.records()).map(({ id, turns }) => [id.slice(-12), turns.length]));
}

Deno.test("a daily won without the database is there after a reload", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  await player.visit(NUMBER);
  await player.guess("0123");
  loseDatabase(player.tab);
  await player.guess("4567", TODAYS);
  assert.equal(player.headline(), "Cracked in 3");
  player.sees("Your saved games cannot be read just now. Reloading the page usually brings them back.");
  player.seesNo("not being saved");
  player.seesNo(/in a row|This week/, "Result");
  await player.reload();
  assert.equal(player.streak(), 2);
  assert.deepEqual(await turnsById(player), { "2026-03-09:1": 3, "2026-03-10:1": 3 });
  assert.deepEqual(player.app.prefs.idsIn(KEYS.unsavedGame), []);
});

Deno.test("a failed read never looks like an empty one", async () => {
  const player = await playerWith([dailyWin("2026-03-10")]);
  await player.visit(TWO_PLAYERS);
  await player.type("1234");
  const broken = await player.inAnotherTab("/", loseDatabase);
  assert.equal(broken.page.today({ id: "daily-number" }).note, "Your games cannot be read");
  await broken.visit(NUMBER_ARCHIVE, loseDatabase);
  assert.equal(broken.count(/not played/), 0);
  assert.equal(broken.count(/cannot be read/), 10);
  await broken.visit(TWO_PLAYERS, loseDatabase);
  assert.ok(!broken.canPress("Lock code"));
  await broken.visit("/stats", loseDatabase);
  broken.seesNo("No finished games yet");
  await broken.press("Export");
  broken.sees("Nothing was exported");
  await broken.press("Erase");
  broken.sees("Nothing was erased");
  assert.equal(broken.device.localStorage.getItem("pegwise.exported"), null);
  await player.reload();
  assert.ok(player.canPress("I’m player 2: start"));
});

Deno.test("a game played blind is kept beside the stored one", async () => {
  const player = await playerWith([numberGame("2026-03-10", ["0123", "4567", "!"], { hour: 8 })]);
  const broken = await player.inAnotherTab(NUMBER, loseDatabase);
  await broken.guess(TODAYS);
  await player.reload();
  assert.equal(player.figures("Daily number").Best, "3");
  assert.deepEqual(await turnsById(player), { "2026-03-10:1": 3, "2026-03-10:2": 1 });
});

for (const isAsleep of [false, true]) {
  Deno.test(`an erased game does not come back from a tab that is ${isAsleep ? "asleep" : "awake"}`, async () => {
    const playing = await playerAt(NUMBER);
    const mustReload = playing.app.store.isErasedElsewhere;
    await playing.guess("0123");
    assert.ok(!mustReload.value);
    playing.tab.isAsleep = isAsleep;
    const erasing = await playing.inAnotherTab("/stats");
    await erasing.press("Erase");
    await erasing.confirm();
    erasing.sees("Everything is erased.");
    if (isAsleep) await playing.type("4567");
    assert.ok(mustReload.value);
    await playing.reload();
    assert.equal(playing.progress, "Guess 1 of 25");
    assert.deepEqual((await erasing.records()).flatMap(({ turns, pending }) => [...turns, ...pending]), []);
  });
}

Deno.test("a reply that is shown outlasts leaving before it is stored", async () => {
  const player = await playerAt(NUMBER);
  const [first, second] = await player.wrong(2);
  await player.guess(first);
  player.app.store.session.database.transact = () => new Promise(() => {});
  await player.guess(second);
  player.look(() => dispatchEvent(new Event("pagehide")));
  await player.reload();
  assert.deepEqual(player.guesses, [first, second]);
  assert.deepEqual(await turnsById(player), { "2026-03-10:1": 2 });
});

Deno.test("one unreadable record does not take the others", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  await player.store({ id: "junk", mode: "classic", status: "playing" });
  await player.store({ ...dailyWin("2026-03-10"), turns: 7 });
  await player.reload();
  player.sees("2 stored games could not be read");
  await player.visit(NUMBER);
  await player.guess(TODAYS);
  assert.equal(player.streak(), 2);
  await player.visit(CLASSIC);
  assert.ok(player.canPress("Guess"));
});

async function checkThatItPlaysWithoutStorage(player) {
  await player.visit(NUMBER);
  await player.guess("0123", TODAYS);
  player.sees("not being saved");
  assert.equal(player.headline(), "Cracked in 2");
  await player.openFigures();
  player.sees("Coach’s guesses", "The figures");
  await player.visit("/stats");
  assert.match(await player.import(exportOf([dailyWin("2026-03-09")])), /blocked, full/);
}

function thrower(name) {
  return () => {
    throw new DOMException("", name);
  };
}

Deno.test("with storage blocked, the game plays and says so", async () => {
  const player = newPlayer();
  const blocked = { get: thrower("SecurityError") };
  Object.defineProperties(player.device, { indexedDB: blocked, localStorage: blocked });
  await checkThatItPlaysWithoutStorage(player);
});

Deno.test("with storage full, the game plays and says so", async () => {
  const player = newPlayer();
  const { put } = IDBObjectStore.prototype;
  player.device.isFull = true;
  IDBObjectStore.prototype.put = thrower("QuotaExceededError");
  try {
    await checkThatItPlaysWithoutStorage(player);
  } finally {
    IDBObjectStore.prototype.put = put;
  }
});

Deno.test("a browser that decides in silence is asked again to keep its storage", async () => {
  assert.equal(await timesAskedToPersist("Chrome/140.0"), 3);
});

Deno.test("Firefox, which asks the player, is asked once", async () => {
  assert.equal(await timesAskedToPersist("Gecko/20100101 Firefox/140.0"), 1);
});

async function timesAskedToPersist(userAgent) {
  Object.defineProperty(navigator, "userAgent", { value: userAgent, configurable: true });
  let timesAsked = 0;
  navigator.storage = { persist: () => Promise.resolve(timesAsked++) };
  const player = await playerWith([dailyWin("2026-03-09")]);
  for (const path of [NUMBER, CLASSIC]) {
    await player.visit(path);
    await player.win();
  }
  return timesAsked;
}

for (const hasLostDatabase of [false, true]) {
  Deno.test(`a page left just after a guess plays it once, ${hasLostDatabase ? "without" : "with"} its database`, async () => {
    const player = await playerAt(CLASSIC);
    const { game } = player.table;
    const guesses = await player.wrong(2);
    player.tab.hasLostDatabase = hasLostDatabase;
    for (const guess of guesses) game.guess(guess, false);
    game.keepWhatIsShown();
    await player.settle();
    await player.visit(CLASSIC);
    assert.deepEqual(player.guesses, guesses);
  });
}

Deno.test("without the database, a new challenge shows its link, and a result opens as a result", async () => {
  const player = newPlayer();
  await player.visit("/friend", loseDatabase);
  const [result] = await resultLinks(await makeLink(player, "0271"), ["Sam"]);
  await player.visit(result, loseDatabase);
  player.sees("Sam cracked it in 5 guesses");
});
