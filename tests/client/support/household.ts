/** One player with two devices, for the model-based test. Each action goes through a page's real controller. */

import assert from "node:assert/strict";
import { DailyPage } from "../../../client/features/daily/controller.ts";
import { RandomPage } from "../../../client/features/random/controller.ts";
import { StatsPage } from "../../../client/features/stats/controller.ts";
import { bestCurrentStreak, streaks } from "../../../client/model/dailies.ts";
import { DAY } from "../../../client/model/days.ts";
import { dailyModes, facts, modeOf } from "../../../client/model/facts.ts";
import { secretOf } from "../../../client/model/moves.ts";
import { attemptOf, counts, guessesOf, isBegun, isOver } from "../../../client/model/records.ts";
import { randomCode } from "../../../client/model/scoring.ts";
import { scramble } from "../../../client/model/scrambling.ts";
import { tally } from "../../../client/model/tally.ts";
import { KEYS } from "../../../client/storage/keys.ts";
import { dateOf, shortOutcome } from "../../../client/ui/words/games.ts";
import { Device } from "./device.ts";
import { seeded } from "./random.ts";

const DAYS_KEPT = 200;
const TIME_OF_AN_ACTION = 1000;

/** It has the dailies, and a coach who declines. */
function server(path) {
  if (!path.endsWith("/days")) {
    const headers = { "content-type": "application/problem+json" };
    return Promise.resolve(new Response(JSON.stringify({ status: 422, detail: "No." }), { status: 422, headers }));
  }
  const random = seeded();
  const codesOf = (rules) => Array.from({ length: DAYS_KEPT }, () => randomCode(facts.rules[rules].secrets, random));
  const codes = Object.fromEntries(dailyModes().map(({ rules }) => [rules, scramble(codesOf(rules).join(""))]));
  return Promise.resolve(Response.json({ first: facts.first_day, last: "", codes }));
}

/** What tells one game from another, whatever attempt it is filed as. */
function fingerprint(record) {
  return [record.id.replace(/:\d+$/, ""), record.started, guessesOf(record), record.finished].join(" ");
}

function numberIn(text, pattern) {
  return Number(pattern.exec(text)?.[1] ?? 0);
}

async function statsPage(device) {
  const tab = device.open("/stats");
  const page = new StatsPage(tab.app);
  await page.start();
  return { tab, page, begun: () => page.games.records.filter(isBegun) };
}

async function importText({ page }, text) {
  await page.transfer.import(new File([text], "games.json"));
  await page.app.store.games.find();
  assert.ok(page.transfer.report.value.isDone, page.transfer.report.value.text);
  return page.transfer.report.value.text;
}

/** All that the stats page shows, and which games stand behind it. */
function standing(records, today) {
  const ofMode = (id) => records.filter(({ mode }) => mode === id);
  return {
    games: records.map(fingerprint).sort(),
    firstAttempts: records.filter((record) => attemptOf(record) === 1).map(fingerprint).sort(),
    tallies: Object.keys(facts.modes).map((id) => tally(ofMode(id))),
    streaks: dailyModes().map(({ id }) => streaks(ofMode(id), today)),
  };
}

export class Household {
  devices = [new Device(server, { seed: 1 }), new Device(server, { seed: 2 })];
  /** By device: the games that it has shown as finished or has imported, since its last erasure. */
  finished = [new Set(), new Set()];
  files = [];
  seen = { finished: 0, imports: 0, rivals: 0 };
  #seats = [[], []];
  #stats = [];

  static async movedIn() {
    const household = new Household();
    for (const [index, device] of household.devices.entries()) {
      household.#stats[index] = await statsPage(device);
      await household.#stats[index].tab.app.keepDays({});
      for (const tab of [0, 1]) await household.do("visit", { device: index, tab }, "/mastermind/daily");
    }
    return household;
  }

  /** Every question is answered with yes. */
  async do(name, ...details) {
    for (const device of this.devices) device.setTime(device.now + TIME_OF_AN_ACTION);
    await this[name](...details);
    await this.#settle();
    for (const seat of this.#everySeat()) {
      const { app } = this.#at(seat).tab;
      app.notices.question.value?.answer(true);
      if (app.store.isErasedElsewhere.value) await this.reload(seat);
    }
    await this.#settle();
    for (const seat of this.#everySeat()) this.#noteFinish(seat);
  }

  async visit(seat, path) {
    this.#at(seat)?.tab.close();
    await this.#start(seat, this.devices[seat.device].open(path));
  }

  async reload(seat) {
    await this.#start(seat, this.#at(seat).tab.reloaded());
  }

  type(seat, number) {
    const table = this.#inPlay(seat);
    table?.entry.place(table.rules.symbols[number % table.rules.symbols.length]);
  }

  hint(seat) {
    const table = this.#inPlay(seat);
    if (table?.config.hasHint(table.record)) table.hint();
  }

  /** The row as it stands, if it is full. A warning is overruled. */
  guess(seat, number) {
    const table = this.#inPlay(seat);
    if (!table) return;
    if (!table.entry.code) table.entry.set(randomCode(table.rules.guesses, seeded(number)));
    table.entry.submit();
    table.entry.message.value.offers?.find(({ label }) => label === "Play it anyway")?.take();
  }

  win(seat) {
    const table = this.#inPlay(seat);
    table?.entry.set(secretOf(table.record, table.app.dailyCodes));
    table?.entry.submit();
  }

  resign(seat) {
    this.#inPlay(seat)?.giveUp();
  }

  playOn(seat) {
    const { page } = this.#at(seat);
    const { record, hasEnded } = page.table;
    if (page instanceof RandomPage) return hasEnded && page.play(record.rules);
    if (record.day !== page.app.clock.today()) page.openToday();
    else if (page.leftOver) page.open(page.leftOver);
    else if (hasEnded && page.mode.replays) page.open(page.replay);
  }

  chooseEasy(seat) {
    const table = this.#inPlay(seat);
    if (table && !isBegun(table.record)) table.chooseDifficulty("easy");
  }

  chooseRules(seat, rules) {
    if (this.#inPlay(seat)) this.#at(seat).page.choice?.pick(facts.rules[rules]);
  }

  setCheck(device, check) {
    this.#stats[device].tab.app.prefs.set(KEYS.check, check);
  }

  sleep(seat) {
    this.#at(seat).tab.isAsleep = true;
  }

  loseDatabase(seat) {
    this.#at(seat).tab.hasLostDatabase = true;
  }

  passDay() {
    for (const device of this.devices) device.setTime(device.now + DAY);
  }

  async export(device) {
    const stats = await this.#freshStats(device);
    await stats.page.transfer.export();
    const text = stats.tab.downloads.pop();
    assert.equal(numberIn(stats.page.transfer.report.value.text, /Exported (\d+)/), stats.begun().length);
    assert.deepEqual(
      JSON.parse(text ?? '{"games": []}').games.map(fingerprint).sort(),
      stats.begun().map(fingerprint).sort(),
    );
    if (text) this.files.push(text);
  }

  async import(device, number) {
    const text = this.files[number % this.files.length];
    if (!text) return;
    const stats = await this.#freshStats(device);
    const before = stats.begun();
    const report = await importText(stats, text);
    await this.#settle();
    assert.equal(numberIn(report, /Imported (\d+) game/), stats.begun().length - before.length, report);
    this.#checkRecounts(report, before, stats.begun());
    for (const record of JSON.parse(text).games.filter(isOver)) this.finished[device].add(fingerprint(record));
    this.seen.imports++;
    if (report.includes("played differently")) this.seen.rivals++;
  }

  async erase(device) {
    const { page, begun } = await this.#freshStats(device);
    const { notices, clock } = page.app;
    const erasing = page.erase();
    await this.#settle();
    const { cost, answer } = notices.question.value;
    assert.equal(numberIn(cost, /deletes (\d+) game/), begun().length);
    assert.equal(numberIn(cost, /(\d+)-day streak/), bestCurrentStreak(begun(), clock.today()));
    answer(true);
    await erasing;
    await this.#settle();
    assert.deepEqual([page.transfer.report.value.text, begun()], ["Everything is erased.", []]);
    this.finished[device].clear();
    for (const seat of this.#seats[device]) seat.isErased = true;
  }

  async checkFinishedGames() {
    for (const [device, expected] of this.finished.entries()) {
      const { records } = await this.#stats[device].tab.app.store.games.find();
      assert.deepEqual(records.filter(isOver).map(fingerprint).sort(), [...expected].sort());
    }
  }

  /** Each file twice, first to last and last to first, each into a new device. */
  async checkImportsInAnyOrder() {
    for (const device of [0, 1]) await this.export(device);
    const standings = [];
    for (const files of [this.files, this.files.toReversed()]) {
      const device = new Device(server, { time: this.devices[0].time() });
      const stats = await statsPage(device);
      const now = () => standing(stats.begun(), stats.tab.app.clock.today());
      for (const text of files) await importText(stats, text);
      await device.settle();
      const once = now();
      for (const text of files) assert.match(await importText(stats, text), /^Nothing new/);
      await device.settle();
      assert.deepEqual(now(), once);
      standings.push(once);
    }
    assert.deepEqual(standings[0], standings[1]);
    this.seen.finished = standings[0].games.length;
  }

  /** A counted game that the import has replaced is told of, as the stats now have it. */
  #checkRecounts(report, before, after) {
    const counted = (records) => new Map(records.filter(counts).map((record) => [record.id, record]));
    const now = counted(after);
    for (const [id, old] of counted(before)) {
      const taken = now.get(id);
      if (!modeOf(old).counts || (taken && fingerprint(taken) === fingerprint(old))) continue;
      assert.ok(report.includes(`${modeOf(old).title}, ${dateOf(taken ?? old)}, now counts as`), report);
      if (taken) assert.ok(report.includes(`as “${shortOutcome(taken)}” in place of “${shortOutcome(old)}”`), report);
    }
  }

  async #freshStats(device) {
    this.#stats[device].tab.close();
    return this.#stats[device] = await statsPage(this.devices[device]);
  }

  async #start({ device, tab: place }, tab) {
    const { app } = tab;
    const page = app.mode.daily ? new DailyPage(app, app.mode) : new RandomPage(app, app.mode);
    this.#seats[device][place] = { tab, page };
    await page.start();
  }

  /** A tab that has slept through an erasure still shows a game that is gone. */
  #noteFinish(seat) {
    const { page, isErased } = this.#at(seat);
    if (isOver(page.table.record) && !isErased) this.finished[seat.device].add(fingerprint(page.table.record));
  }

  #everySeat() {
    return this.#seats.flatMap((tabs, device) => tabs.map((_seat, tab) => ({ device, tab })));
  }

  #at({ device, tab }) {
    return this.#seats[device][tab];
  }

  #inPlay(seat) {
    const { table } = this.#at(seat).page;
    return table.takesGuesses ? table : null;
  }

  #settle() {
    return Promise.all(this.devices.map((device) => device.settle()));
  }
}
