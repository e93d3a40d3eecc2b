/** One game in play: its record, kept in step with the store, the server and other tabs. */

import { refusal, request } from "../core/api.js";
import { now } from "../core/clock.js";
import { notice } from "../core/notices.js";
import { isBegun, isOver } from "../core/records.js";
import { gameById, updateGame } from "../core/store.js";

/** @import { GameRecord, GameView } from "../core/types.js" */
/** @typedef {(record: GameRecord) => GameRecord} Change */

/**
 * The record with the server's answer in it, unless another tab was there first.
 * @param {GameRecord} record @param {GameRecord} sent @param {GameView} view
 * @returns {GameRecord}
 */
function answered(record, sent, { turns, status, secret, notebook }) {
  if (isOver(record) || record.turns.length !== sent.turns.length) return record;
  const over = status !== "playing";
  return {
    ...record,
    turns,
    status,
    secret,
    finished: over ? now().toISOString() : null,
    pending: over ? [] : record.pending.slice(1),
    resigned: record.resigned && (!over || !sent.pending.length),
    notebook: {
      digits: { ...record.notebook.digits, ...notebook.digits },
      cells: { ...record.notebook.cells, ...notebook.cells },
    },
  };
}

export class Game {
  /** Changes that are on the screen but not yet in the store. @type {Change[]} */
  #outstanding = [];
  #saved;
  #sending = false;
  #open = true;
  #hintedRow = -1;
  #listeners;

  /**
   * @param {GameRecord} record
   * @param {{ onChange: () => void, onRefusal: (why: string, guess?: string) => void }} listeners
   */
  constructor(record, listeners) {
    this.#saved = record;
    this.#listeners = listeners;
  }

  get record() {
    return this.#outstanding.reduce((record, change) => change(record), this.#saved);
  }

  close() {
    this.#open = false;
    notice("waiting");
  }

  /** Show a change at once, store it, and send whatever now waits. @param {Change} change */
  async change(change) {
    this.#outstanding.push(change);
    this.#draw();
    await this.#store(change);
  }

  /** The server's answers are stored before they are shown, so that a result's stats include it. @param {Change} change */
  async #store(change) {
    this.#saved = await updateGame(this.#saved, change);
    this.#outstanding = this.#outstanding.filter((other) => other !== change);
    this.#draw();
    this.#send();
  }

  /** A change that makes sense only until the first guess. @param {Change} change */
  reconfigure(change) {
    return this.change((record) => isBegun(record) ? record : change(record));
  }

  /** Take in what another tab has stored. */
  async refresh() {
    const stored = await gameById(this.#saved.id);
    if (!stored || this.#outstanding.length) return;
    this.#saved = stored;
    this.#draw();
    this.#send();
  }

  /** The guess is stored before it is sent, so neither a reload nor a lost connection loses it. @param {string} code */
  guess(code) {
    return this.change((record) => isOver(record) ? record : { ...record, pending: [...record.pending, code] });
  }

  resign() {
    return this.change((record) => isOver(record) ? record : { ...record, resigned: true });
  }

  /** @returns {Promise<string | null>} */
  async hint() {
    const answer = await this.#ask("hint", this.record, {});
    // Asking again for the same row is still one hint.
    if (answer && this.#hintedRow !== this.record.turns.length) {
      this.#hintedRow = this.record.turns.length;
      this.change((record) => ({ ...record, hints: record.hints + 1 }));
    }
    return answer?.guess ?? null;
  }

  #draw() {
    if (this.#open) this.#listeners.onChange();
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    try {
      while (this.#open && !isOver(this.#saved) && !this.#saved.stranded) {
        const sent = this.#saved, guess = sent.pending.at(0);
        if (!sent.token) {
          if (!await this.#renewToken(sent)) return;
        } else if (guess || sent.resigned) {
          const view = await this.#ask("play", sent, { guess, resign: !guess });
          if (view) await this.#store((record) => answered(record, sent, view));
        } else return;
      }
    } finally {
      this.#sending = false;
    }
  }

  /**
   * Ask about the game. Null means that it was refused, and that the refusal has been dealt with.
   * @param {"play" | "hint"} route @param {GameRecord} sent @param {{ guess?: string, resign?: boolean }} move
   */
  async #ask(route, sent, { guess, resign }) {
    const token = sent.token ?? await this.#renewToken(sent);
    const guesses = [...sent.turns.map((turn) => turn.guess), ...guess ? [guess] : []];
    try {
      return await this.#request(route, { token, guesses, resign, difficulty: sent.difficulty });
    } catch (error) {
      const { type, message } = refusal(error);
      if (type === "token-unreadable") {
        // A day's code can be sealed again under the server's new key. Any other is gone for good.
        const renewed = sent.day && await this.#renewToken({ ...sent, token });
        if (!renewed) await this.#store((record) => ({ ...record, stranded: true }));
        else if (route === "hint") {
          return this.#request(route, { token: renewed, guesses, difficulty: sent.difficulty });
        }
      } else {
        const dropped = (/** @type {GameRecord} */ record) =>
          record.pending[0] === guess ? { ...record, pending: record.pending.slice(1), resigned: false } : record;
        await this.#store(dropped);
        this.#listeners.onRefusal(message, guess);
      }
      return null;
    }
  }

  /** @param {GameRecord} sent @returns {Promise<string | null>} */
  async #renewToken(sent) {
    try {
      const { token } = await this.#request("games", { rules: sent.rules, daily: sent.day });
      await this.#store((record) =>
        record.token === sent.token && record.rules === sent.rules ? { ...record, token } : record
      );
      return token;
    } catch (error) {
      this.#listeners.onRefusal(refusal(error).message);
      return null;
    }
  }

  /** @param {string} route @param {object} body */
  #request(route, body) {
    const onWait = (/** @type {string} */ why) => {
      const move = this.record.pending.length ? "guess" : this.record.resigned && "resignation";
      notice("waiting", why && move ? `No connection. Your ${move} waits, and will be sent by itself.` : why);
    };
    return request(route, body, { onWait, wanted: () => this.#open });
  }
}
