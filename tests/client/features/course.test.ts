/** The course, and the few costly moves of a day. */

import assert from "node:assert/strict";
import { stagesOf } from "../../../client/model/course.ts";
import { servingOf } from "../../../client/model/drills.ts";
import { facts } from "../../../client/model/facts.ts";
import { fits } from "../../../client/model/scoring.ts";
import { frozen, played } from "../support/games.ts";
import { playerAt, playerWith } from "../support/player.ts";
import { htmlOf } from "../support/server.ts";

async function loadCourses() {
  const [script] = /\/static\/\w+\/js\/course\.en\.js/.exec(await htmlOf("/learn"));
  if (!globalThis.pegwiseCourses) new Function(await htmlOf(script))();
  return globalThis.pegwiseCourses;
}

async function learnerAt(address) {
  await loadCourses();
  return playerAt(address);
}

function pick({ page }, isRight) {
  page.pick(page.stage.exercise.picks.findIndex(({ objection }) => !objection === isRight));
}

async function finish(player) {
  while (player.page.stage) {
    pick(player, true);
    await player.press(/^(Next|Try it yourself)$/);
  }
}

Deno.test("a chapter is an example, exercises and a tick, for its own game alone", async () => {
  const player = await learnerAt("/learn");
  player.sees("0 of 10 done");
  await player.visit(player.addressOf("Start chapter 1"));
  player.sees("A black pin is a right colour");
  await player.press("Try it yourself");
  pick(player, false);
  player.sees("Not quite");
  assert.ok(!player.canPress("Next"));
  await finish(player);
  player.sees("Right at the first try: 3 of 4");
  await player.reload();
  player.sees("Right at the first try: 3 of 4");
  await player.visit("/learn");
  player.sees("1 of 10 done");
  assert.ok(player.canPress("Start chapter 2"));
  await player.press("Bulls and Cows");
  player.sees("0 of 9 done");
});

Deno.test("an exercise and its wrong answer outlast a reload and a visit to the path", async () => {
  const player = await learnerAt("/learn/course?chapter=replies");
  await player.press("Try it yourself");
  pick(player, false);
  const before = player.look(({ text }) => text);
  await player.reload();
  assert.equal(player.look(({ text }) => text), before);
  await player.visit("/learn");
  await player.visit(player.addressOf("Continue chapter 1"));
  assert.equal(player.look(({ text }) => text), before);
});

Deno.test("every technique, and choosing, has exercises, with either game or none", async () => {
  const player = await learnerAt("/learn");
  const topics = [...Object.entries(facts.techniques), ["choosing", { anchor: "choosing" }]];
  for (const [name, { anchor }] of topics) {
    for (const kind of ["", "&kind=digits"]) {
      await player.visit(`/learn/course?for=${anchor}${kind}`);
      assert.equal(player.page.stage.topic, player.page.progress.course.topics[name]);
      await finish(player);
      player.sees("4 of 4");
    }
  }
});

Deno.test("an address that names nothing opens the next chapter", async () => {
  const player = await learnerAt("/learn/course?for=constructor&kind=toString&chapter=none");
  assert.equal(player.page.title, "Read the pins");
});

Deno.test("in other symbols, each code that is said to fit still does", async () => {
  for (const course of Object.values(await loadCourses())) {
    for (const name of Object.keys(course.topics)) {
      for (const { exercise: { clues, picks, left, secret } } of stagesOf(course, [name], 0.3)) {
        const supposed = picks.flatMap(({ objection }) => objection?.rows.length ? [] : [objection?.supposed ?? []]);
        const codes = [...left, secret, ...supposed.map((held) => held.map(({ symbol }) => symbol).join(""))];
        assert.ok(codes.filter(Boolean).every((code) => clues.every((clue) => fits(clue, code))), name);
      }
    }
  }
});

Deno.test("course-1.json merges with the ticks here, comes back in an export, and is erased", async () => {
  const sample = frozen("course-1.json");
  const player = await learnerAt("/learn/course?chapter=places");
  await finish(player);
  await player.visit("/stats");
  assert.equal(await player.import(sample), "Your course is brought up to date.");
  assert.match(await player.import(sample), /Nothing new/);
  const own = { "chapter.colours.places": { format: 1, day: "2026-03-10" } };
  assert.deepEqual((await player.export()).preferences, { ...sample.preferences, ...own });
  await player.press("Erase");
  player.sees("Your progress in the course goes too.");
  await player.confirm();
  await player.visit("/learn");
  player.sees("0 of 10 done");
});

Deno.test("a day serves three costly moves, and mastering one brings no other", () => {
  const waiting = [..."abcde"].map((id) => ({ record: { id }, row: 1 }));
  const served = servingOf(waiting, []);
  assert.deepEqual(served, ["a.1", "b.1", "c.1"]);
  assert.deepEqual(servingOf(waiting.slice(2), served), served);
  assert.deepEqual(servingOf(waiting.slice(3), ["a.1"]), ["a.1", "d.1", "e.1"]);
});

Deno.test("once the day's costly moves are mastered, the others wait for tomorrow", async () => {
  const games = [1, 2, 3, 4, 5].map((number) => {
    const game = played("classic", "4x6", "3632", ["1122", "1111", "3632"], { number, loss: 1 });
    return { ...game, review: { ...game.review, costly: [1] } };
  });
  const player = await playerWith(games);
  await player.visit("/puzzles/yours");
  assert.equal(player.subtitle, "3 moves to get right");
  for (const { record } of player.page.training.value.queue) await player.store({ ...record, mastered: [1] });
  await player.reload();
  player.sees("That is all for today");
  await player.setTime("2026-03-11T12:00:00Z");
  await player.reload();
  assert.equal(player.subtitle, "2 moves to get right");
});
