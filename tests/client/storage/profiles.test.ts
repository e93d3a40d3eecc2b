/** Two whole profiles, both made by `play_a_bit_of_everything` in `tests/support/old_release.py`. */

import assert from "node:assert/strict";
import { unscrambleValue } from "../../../client/model/scrambling.ts";
import { CHALLENGES, MATCHES } from "../../../client/storage/collections.ts";
import { KEYS } from "../../../client/storage/keys.ts";
import { frozen } from "../support/games.ts";
import { CLASSIC, CODE, COMPUTER, NUMBER, TEN_GUESS, TWO_PLAYERS } from "../support/pages.ts";
import { playerFrom } from "../support/profiles.ts";

const PREFIX = "pegwise.";

/** The values of the stored keys that start so. */
function valuesUnder({ prefs }, start) {
  const entries = Object.entries(prefs).filter(([name]) => name.startsWith(PREFIX + start));
  return entries.map(([, text]) => JSON.parse(text).value);
}

function declaredKey(name) {
  const isIt = (key) => "prefix" in key ? name.startsWith(key.prefix) : name === key.name;
  const key = Object.values(KEYS).find(isIt);
  return key?.of?.(name.slice(key.prefix.length)) ?? key;
}

function byId(records) {
  return new Map(records.map((record) => [record.id ?? record.token, record]));
}

/** Without what an upgrade adds. */
function asFirstStored({ format: _format, results, ...challenge }) {
  const withoutSkill = ({ review, ...result }) => ({ ...result, loss: review?.loss, luck: review?.luck });
  return { ...challenge, results: results.map(withoutSkill) };
}

for (const sample of ["profile-2.json", "profile-3.json"]) {
  const profile = frozen(sample);
  const challenges = profile.challenges ?? valuesUnder(profile, "challenge.");

  const at = async (address) => {
    const player = await playerFrom(profile);
    await player.visit(address);
    return player;
  };

  const offlineAt = async (address) => {
    const player = await playerFrom(profile);
    player.line.cut();
    await player.visit(address);
    return player;
  };

  Deno.test(`${sample} keeps every game as it was, and saves the one that waited`, async () => {
    const player = await offlineAt("/stats");
    const unsaved = valuesUnder(profile, "parked.");
    assert.equal(unsaved.length, 1);
    assert.deepEqual(byId(await player.records()), byId([...profile.games, ...unsaved]));
    assert.equal(player.page.games.unreadable, 0);
    assert.deepEqual(player.app.prefs.idsIn(KEYS.unsavedGame), []);
  });

  Deno.test(`${sample} has its challenges and its match in the database, and nowhere else`, async () => {
    const player = await offlineAt("/friend");
    const stored = await player.records(CHALLENGES);
    assert.equal(stored.length, 3);
    assert.deepEqual(byId(stored.map(asFirstStored)), byId(challenges.map(asFirstStored)));
    await player.visit(TWO_PLAYERS);
    assert.partialDeepStrictEqual(await player.records(MATCHES), [{ format: 1, id: "current", step: "handover" }]);
    assert.deepEqual(Object.keys(player.device.localStorage).filter((name) => /challenge|match/.test(name)), []);
  });

  Deno.test(`${sample} has no key that is unknown, or is read as anything but what it holds`, async () => {
    const { app, device } = await offlineAt("/stats");
    for (const [name, text] of Object.entries(device.localStorage)) {
      const key = declaredKey(name.slice(PREFIX.length));
      assert.ok(key, name);
      assert.deepEqual(app.prefs.get(key), JSON.parse(text).value, name);
    }
    assert.deepEqual([KEYS.theme, KEYS.letters, KEYS.name].map((key) => app.prefs.get(key)), ["dark", true, "Ann"]);
  });

  Deno.test(`${sample} has its games in play go on offline, with their half-typed rows`, async () => {
    for (const [path, guesses, row] of [[CLASSIC, 2, "12.."], [NUMBER, 1, "45.."], [TEN_GUESS, 2, "...."]]) {
      const player = await offlineAt(path);
      assert.deepEqual([player.guesses.length, player.row], [guesses, row], path);
      await player.clearRow();
      await player.win();
      assert.equal(byId(await player.records()).get(player.record.id).format, 8);
    }
  });

  Deno.test(`${sample} has its finished games in the stats, each with the skill that the coach gives`, async () => {
    const player = await at(CODE);
    assert.equal(player.streak(), 1);
    const fresh = player.line.exchanges.find(({ route }) => route === "review");
    const { page } = await offlineAt("/stats");
    const skills = page.games.records.filter(({ review }) => review).map(({ mode, review }) => [mode, review.skill]);
    assert.equal(skills.filter(([, skill]) => skill > 0).length, 3);
    assert.equal(Object.fromEntries(skills)["daily-code"], JSON.parse(fresh.answer).skill);
  });

  Deno.test(`${sample} has its two players go on from the hand-over`, async () => {
    const player = await offlineAt(TWO_PLAYERS);
    await player.press("I’m player 2: start");
    await player.guess("1234");
    player.sees("Player 2: cracked in 1 guess");
  });

  Deno.test(`${sample} has its match by link, with the score and both results`, async () => {
    const made = challenges.find(({ role }) => role === "made");
    const player = await offlineAt(`/friend#of=${made.token}`);
    assert.deepEqual(player.listItems("Games"), ["You Cracked in 2", "Sam Cracked in 3"]);
    await player.press(/^Sam/);
    player.sees(/Skill \d+/);
    await player.visit(`/friend#${made.results[0].next}`);
    assert.deepEqual(player.guesses, ["1234", "5812"]);
    player.sees("You 1, Sam 0");
  });

  Deno.test(`${sample} has its race go on`, async () => {
    const { token } = challenges.find(({ race }) => race);
    const player = await at(`/friend#${token}`);
    await player.win();
    await player.visit(`/friend#of=${token}`);
    assert.deepEqual(player.tableRows().map((row) => row.slice(0, 2)), [["You", "2"]]);
  });

  Deno.test(`${sample} has its puzzle in play, its solution and its kept puzzles offline`, async () => {
    const player = await offlineAt("/puzzles");
    assert.deepEqual([player.guesses.length, player.row, player.record.hints], [5, "0..", 1]);
    await player.press("Nudge");
    player.sees("Look at row 4.");
    await player.clearRow();
    await player.guess("042");
    await player.press("Next puzzle");
    const kept = unscrambleValue(valuesUnder(profile, "stock.digits3")[0]);
    assert.deepEqual(player.guesses, kept[0].turns.map(({ guess }) => guess));
  });

  Deno.test(`${sample} has the helper's rows, and its typed row with the reply`, async () => {
    const { page, row } = await offlineAt("/helper");
    assert.deepEqual(page.sheet.rows, [{ guess: "1122", black: 1, white: 0 }, { guess: "1344", black: 0, white: 1 }]);
    assert.deepEqual([row, page.reply.value], ["3526", { black: 1, white: 2 }]);
  });

  Deno.test(`${sample} has the computer's game go on`, async () => {
    const player = await at(COMPUTER);
    await player.press("Next guess");
    assert.deepEqual(player.page.game.steps.map(({ turn }) => turn.guess), ["1122", "1344"]);
  });
}
