/** Someone at a tab of a `Device`, with the real server behind it. Each action waits until all is quiet again. */

import assert from "node:assert/strict";
import { prepareForOffline } from "../../../client/features/shell/background.ts";
import { facts } from "../../../client/model/facts.ts";
import { secretOf } from "../../../client/model/moves.ts";
import { randomCode } from "../../../client/model/scoring.ts";
import { GAMES } from "../../../client/storage/collections.ts";
import { Database } from "../../../client/storage/database.ts";
import { KEYS } from "../../../client/storage/keys.ts";
import { pressKey } from "../../../client/ui/board/keyboard.ts";
import { Device } from "./device.ts";
import { exportOf } from "./games.ts";
import { startPage } from "./pages.ts";
import { seeded } from "./random.ts";
import { isIn, withScreen } from "./screen.ts";
import { ask, htmlOf, Line } from "./server.ts";
import { advanceTimers } from "./timers.ts";

const TIME_OF_AN_ACTION = 1000;
const LONGEST_PAUSE = 4000;

const pagesByPath = new Map();

/** On a new device. Two in one test that draw secrets need different seeds. */
export async function playerAt(address, options) {
  const player = newPlayer(options);
  await player.visit(address);
  return player;
}

export function newPlayer(options) {
  const line = new Line();
  const holdUp = (path, request) => line.holdUp(path, request);
  return new Player(new Device((path, request) => line.send(path, request), { holdUp, ...options }), line);
}

export async function playerAtAFriends(secret, rules) {
  const player = newPlayer();
  await player.playAFriends(secret, rules);
  return player;
}

export async function playerWith(games) {
  const player = await playerAt("/stats");
  await player.import(exportOf(games));
  return player;
}

class Player {
  #shown;

  constructor(device, line) {
    this.device = device;
    this.line = line;
  }

  get app() {
    return this.tab.app;
  }

  /** The page's controller. */
  get page() {
    return this.#shown.page;
  }

  get table() {
    return this.#shown.table();
  }

  get record() {
    return this.table.record;
  }

  get guesses() {
    return this.record.turns.map(({ guess }) => guess);
  }

  get entry() {
    return this.#shown.entry();
  }

  /** The row being typed, with a dot for an empty hole. */
  get row() {
    return this.entry.holes.map((symbol) => symbol ?? ".").join("");
  }

  get message() {
    return this.entry.message.value.text;
  }

  get progress() {
    return this.table.config.progress(this.record);
  }

  get subtitle() {
    return this.look((screen) => screen.subtitle);
  }

  get counter() {
    return this.table.config.counter(this.record);
  }

  // Getting about

  /** `prepare` is given the tab before its page starts. */
  async visit(address, prepare) {
    this.tab?.close();
    await this.#start(this.device.open(address), prepare);
  }

  async reload() {
    await this.#start(this.tab.reloaded());
  }

  async inAnotherTab(address, prepare) {
    const other = new Player(this.device, this.line);
    await other.visit(address, prepare);
    return other;
  }

  async playAFriends(secret = "3632", rules = "4x6") {
    const { token } = await ask("games", { rules, secret });
    await this.visit(`/friend#${token}`);
  }

  async settle() {
    await this.device.settle();
    this.device.now += TIME_OF_AN_ACTION;
    if (this.tab.navigation.redirectedTo) await this.visit(this.tab.navigation.redirectedTo);
  }

  async setTime(time) {
    this.device.setTime(time);
    await this.settle();
  }

  /** For the client's timers. The clock stays as it is. */
  async wait(milliseconds) {
    advanceTimers(milliseconds);
    await this.settle();
  }

  /** The line works again, and the client is left to find that out. */
  async reconnect() {
    this.line.mend();
    await this.wait(LONGEST_PAUSE);
  }

  /** A live room's news arrives. */
  async catchUp() {
    await this.wait(LONGEST_PAUSE);
    this.line.answerWaitingViews();
    await this.settle();
  }

  // Acting

  /** A button, a choice or a link. */
  async press(name) {
    const href = this.look((screen) => screen.press(name));
    if (href?.startsWith("/")) return await this.visit(href);
    if (href) this.tab.navigation.goToFragment(href.slice(1));
    await this.settle();
  }

  async select(list, value) {
    this.look((screen) => screen.select(list, value));
    await this.settle();
  }

  /** Yes to the question that is open. */
  async confirm() {
    this.app.notices.question.value.answer(true);
    await this.settle();
  }

  async set(setting, value) {
    this.app.prefs.set(KEYS[setting], value);
    await this.settle();
  }

  /** In the sheet that the chip or the menu opens. */
  async changeRules(...controls) {
    for (const control of [/^Rules\b/, ...controls, "Done"]) await this.press(control);
  }

  /** By the result's sentence, as on a phone. It is then the section "Review". */
  async openReview() {
    await this.press(/. Review$/);
  }

  /** They are then the section "The figures". */
  async openFigures() {
    if (!this.canPress("The figures")) await this.openReview();
    await this.press("The figures");
  }

  /** The steps of a puzzle that has ended, and then back to its result. */
  async readSolution() {
    await this.press(/step by step\. Solution$/);
    const read = () => this.look((solution) => solution.text.split("\n")[0], "Worked solution");
    const steps = [read()];
    while (this.canPress("Next step")) {
      await this.press("Next step");
      steps.push(read());
    }
    await this.press("Back");
    return steps;
  }

  async pickRules(name) {
    const choice = this.page.choice ?? (this.page.maker ?? this.page.screen.value.maker).choice;
    choice.pick(facts.rules[name]);
    await this.settle();
  }

  /** Each is a key's name, or more of its event. */
  async keys(keys, entry = this.entry) {
    for (const key of keys) {
      if (!entry.isResting) pressKey(entry, typeof key === "string" ? { key, code: "" } : key, "row");
    }
    await this.settle();
  }

  async type(code, entry) {
    await this.keys([...code, "Enter"], entry);
  }

  async clearRow() {
    await this.keys(this.entry.holes.map(() => "Backspace"));
  }

  async guess(...codes) {
    for (const code of codes) {
      const before = this.guesses;
      await this.type(code);
      assert.deepEqual(this.guesses, [...before, code], this.message);
    }
  }

  async guessWrong(count = 1) {
    await this.guess(...await this.wrong(count));
  }

  async win(guesses = 1) {
    await this.guessWrong(guesses - 1);
    await this.guess(await this.secret());
    assert.equal(this.record.status, "won");
  }

  async resign() {
    await this.press("Resign");
    await this.confirm();
    assert.equal(this.record.status, "lost");
  }

  /** Returns what reaches the share sheet: the text, and the link on a line of its own. */
  async share(button = "Share") {
    const sheet = Promise.withResolvers();
    navigator.share = ({ text, url }) => Promise.resolve(sheet.resolve(`${text}\n${url}`));
    await this.press(button);
    return sheet.promise;
  }

  /** Bytes, or else something to write as JSON. Returns the report. */
  async import(content) {
    const { transfer } = this.page;
    await transfer.import(new File([content instanceof Uint8Array ? content : JSON.stringify(content)], "games.json"));
    await this.settle();
    return transfer.report.value.text;
  }

  async export() {
    await this.press("Export");
    return JSON.parse(this.tab.downloads.pop());
  }

  // Looking

  /** `use` is given the screen, or its section of this name. */
  look(use, section) {
    const html = pagesByPath.get(this.tab.navigation.url.pathname);
    return withScreen(html, this.#shown.view(), (screen) => use(section ? screen.section(section) : screen));
  }

  sees(wanted, section) {
    const text = this.look((part) => part.text, section);
    assert.ok(isIn(text, wanted), `No “${wanted}” in: ${text}`);
  }

  seesNo(unwanted, section) {
    const text = this.look((part) => part.text, section);
    assert.ok(!isIn(text, unwanted), `“${unwanted}” is in: ${text}`);
  }

  count(control) {
    return this.look((screen) => screen.controls(control).length);
  }

  canPress(control) {
    return this.look((screen) => screen.controls(control).some((found) => !found.hasAttribute("disabled")));
  }

  addressOf(link) {
    return this.look((screen) => screen.control(link).getAttribute("href"));
  }

  headline() {
    return this.look((result) => result.headings[0], "Result");
  }

  /** The days in a row that a daily's result tells of. */
  streak() {
    return Number(this.look(({ text }) => text.match(/(\d+) days? in a row/)?.[1] ?? 0, "Result"));
  }

  figures(section = "Result") {
    return this.look((part) => part.figures, section);
  }

  tableRows(section) {
    return this.look((part) => part.tableRows, section);
  }

  listItems(section) {
    return this.look((part) => part.listItems, section);
  }

  /** A mode's figures, in a tab of their own. */
  async stats(title) {
    const other = await this.inAnotherTab("/stats");
    other.tab.close();
    return other.figures(title);
  }

  /** The current one, and the longest. */
  async streaks(daily = "Daily number") {
    const figures = await this.stats(`Streak: ${daily}`);
    return [Number(figures.Now), Number(figures.Longest)];
  }

  // Behind the scenes

  /** The server tells a sealed one to whoever resigns. */
  async secret() {
    const { token } = this.record;
    return token ? (await ask("play", { token, resign: true })).secret : secretOf(this.record, this.app.dailyCodes);
  }

  /** Different codes, none of them the secret, and always the same ones for one secret. */
  async wrong(count) {
    const secret = await this.secret();
    const random = seeded();
    const codes = new Set([secret]);
    while (codes.size <= count) codes.add(randomCode(this.table.rules.secrets, random));
    return [...codes].slice(1);
  }

  /** As they stand in the database. */
  async records(collection = GAMES) {
    let records;
    await this.#transact("readonly", ({ store, onceRead }) => {
      onceRead(store(collection).getAll(), (found) => records = found);
    });
    return records;
  }

  async store(value) {
    await this.#transact("readwrite", ({ store }) => store(GAMES).put(value));
  }

  /** All that localStorage and the database hold. */
  async storedText() {
    const collections = [];
    for (const name of ["games", "challenges", "matches"]) collections.push(await this.records({ name }));
    return [...Object.values(this.device.localStorage), JSON.stringify(collections)].join(" ");
  }

  #transact(mode, work) {
    return new Database(() => this.device.indexedDB).transact(mode, work);
  }

  async #start(tab, prepare) {
    const path = tab.navigation.url.pathname;
    if (!pagesByPath.has(path)) pagesByPath.set(path, await htmlOf(path));
    prepare?.(tab);
    this.tab = tab;
    this.#shown = startPage(tab.app, path);
    prepareForOffline(tab.app);
    await this.settle();
  }
}
