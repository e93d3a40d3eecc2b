/** Export and Import. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { dailyWin, exportOf, numberGame, played } from "../support/games.ts";
import { NUMBER } from "../support/pages.ts";
import { playerAt, playerWith } from "../support/player.ts";

async function turnsByAttempt(player) {
  return Object.fromEntries((await player.records()).map(({ id, turns }) => [id.at(-1), turns.length]));
}

Deno.test("after an export and an import, the streak goes on", async () => {
  const old = await playerAt(NUMBER);
  await old.win(2);
  await old.visit("/stats");
  const file = await old.export();
  assert.deepEqual([file.app, file.format, file.games.length], ["pegwise", 1, 1]);
  const fresh = await playerAt("/stats");
  assert.ok(fresh.canPress("Import a file"));
  assert.equal(await fresh.import(file), "Imported 1 game.");
  assert.deepEqual(await fresh.records(), file.games);
  assert.match(await fresh.import(file), /Nothing new/);
  assert.deepEqual(await fresh.records(), file.games);
  await fresh.setTime("2026-03-11T12:00:00Z");
  await fresh.visit(NUMBER);
  await fresh.win();
  assert.equal(fresh.streak(), 2);
});

Deno.test("bad files are refused with the reason, and change nothing", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  const before = await player.records();
  const good = dailyWin("2026-03-08");
  const cases = [
    [Buffer.from(JSON.stringify(exportOf([good])).slice(0, -40)), /damaged or cut off/],
    [Buffer.from("\x89PNG\0\0", "latin1"), /not a Pegwise export/],
    [{ ...exportOf([good]), app: "other" }, /not a Pegwise export/],
    [{ ...exportOf([good]), format: 2 }, /newer Pegwise/],
    [exportOf([good, { ...good, format: 99 }]), /newer Pegwise/],
    [exportOf([good, null]), /game 2/],
    [exportOf([good, { ...good, turns: [{ guess: "<b>hi</b>" }] }]), /game 2 has a bad “turns”/],
    [exportOf([{ ...good, day: "2026-02-30" }]), /bad “day”/],
    [exportOf([{ ...good, status: "lost" }]), /bad “status”/],
  ];
  for (const [content, reason] of cases) {
    assert.match(await player.import(content), reason);
    assert.deepEqual(await player.records(), before);
  }
});

const ENCODINGS = {
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

for (const [name, encode] of Object.entries(ENCODINGS)) {
  Deno.test(`an export that an editor saved again as ${name} still opens`, async () => {
    const text = JSON.stringify(exportOf([dailyWin("2026-03-09")]), null, 2).replaceAll("\n", "\r\n");
    const player = await playerAt("/stats");
    assert.equal(await player.import(encode(text)), "Imported 1 game.");
  });
}

Deno.test("an import keeps both games of one id, and says what now counts", async () => {
  const ours = numberGame("2026-03-09", ["!"], { hour: 12 });
  const earlier = numberGame("2026-03-09", ["0123", "!"], { hour: 8 });
  const later = numberGame("2026-03-09", ["4567", "4567", "!"], { hour: 20 });
  const kept = "Imported 1 game. 1 puzzle was also played differently here, and every game is kept.";
  const recount = "Daily number, 9 Mar 2026, now counts as “Cracked in 2” in place of “Cracked in 1”.";
  const player = await playerWith([ours]);
  assert.equal(await player.import(exportOf([later])), kept);
  assert.deepEqual(await turnsByAttempt(player), { 1: 1, 2: 3 });
  assert.equal(await player.import(exportOf([earlier])), `${kept} ${recount}`);
  for (const again of [[ours, earlier, later], (await player.export()).games]) {
    assert.match(await player.import(exportOf(again)), /Nothing new/);
  }
  assert.deepEqual(await turnsByAttempt(player), { 1: 2, 2: 3, 3: 1 });
  assert.equal(player.figures("Daily number").Played, "1");
});

const GAMES = {
  "an archive game": (guesses) => numberGame("2026-03-09", guesses, { mode: "archive" }),
  "a classic game": (guesses) => played("classic", "4x9", "9999", guesses.map((guess) => guess.replace("!", "9999"))),
};

for (const [name, gameOf] of Object.entries(GAMES)) {
  Deno.test(`${name} that is played further replaces itself, and a fork is kept`, async () => {
    const short = gameOf(["1234"]);
    const longer = gameOf(["1234", "5678"]);
    const won = gameOf(["1234", "5678", "!"]);
    const fork = gameOf(["1234", "8765"]);
    const steps = [[short, [1]], [longer, [2]], [short, [2]], [fork, [2, 2]], [won, [3, 2]], [fork, [3, 2]]];
    const player = await playerAt("/stats");
    for (const [offered, lengths] of steps) {
      await player.import(exportOf([offered]));
      assert.deepEqual((await player.records()).map(({ turns }) => turns.length), lengths);
    }
  });
}
