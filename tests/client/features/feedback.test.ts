/** Sounds and vibrations. */

import assert from "node:assert/strict";
import { applySettings } from "../../../client/features/shell/settings.tsx";
import { CLASSIC } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";

const felt = { tones: 0, pulses: 0 };

function nothing() {}

class Node {
  gain = { setValueAtTime: nothing, exponentialRampToValueAtTime: nothing };
  connect = (next) => next;
  start = () => felt.tones++;
  stop = nothing;
}

class AudioContext {
  currentTime = 0;
  resume = () => Promise.resolve();
}

Object.assign(globalThis, { AudioContext, OscillatorNode: Node, GainNode: Node });
Object.assign(navigator, { vibrate: () => felt.pulses++, maxTouchPoints: 1 });

async function onAPhone() {
  const player = await playerAt(CLASSIC);
  player.look(() => applySettings(player.app));
  return player;
}

function inSettings(player, use) {
  return player.look((screen) => {
    screen.pressAndRedraw("Settings");
    return use(screen.section("Settings"));
  });
}

async function feltInAGame(player) {
  Object.assign(felt, { tones: 0, pulses: 0 });
  await player.win(2);
  await player.press("New game");
  return { sounds: felt.tones > 0, vibrations: felt.pulses > 0 };
}

Deno.test("a new player hears and feels nothing", async () => {
  const player = await onAPhone();
  assert.deepEqual(
    inSettings(player, (settings) => ["Sounds", "Vibrations"].filter((name) => settings.isOn(name))),
    [],
  );
  assert.deepEqual(await feltInAGame(player), { sounds: false, vibrations: false });
});

for (const name of ["Sounds", "Vibrations"]) {
  Deno.test(`${name} has a switch of its own`, async () => {
    const player = await onAPhone();
    inSettings(player, (settings) => settings.press(name));
    assert.ok(inSettings(player, (settings) => settings.isOn(name)));
    assert.deepEqual(await feltInAGame(player), { sounds: name === "Sounds", vibrations: name === "Vibrations" });
    inSettings(player, (settings) => settings.press(name));
    assert.deepEqual(await feltInAGame(player), { sounds: false, vibrations: false });
  });
}

Deno.test("each happening is signalled once, and an old result not at all", async () => {
  const player = await playerAt(CLASSIC);
  const names = [];
  player.app.notices.happening.subscribe((happening) => happening && names.push(happening.name));
  await player.type("1");
  await player.clearRow();
  assert.deepEqual(names.splice(0), ["peg", "refusal", "peg"]);
  await player.win(2);
  await player.press("New game");
  await player.resign();
  assert.deepEqual(names.filter((name) => name !== "peg"), ["reply", "win", "loss"]);
  await player.reload();
  assert.equal(player.app.notices.happening.value, null);
});
