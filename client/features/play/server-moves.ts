/** What a game needs of the server: a friend's replies, an old game's secret, or a day that is not kept. */

import { modeOf } from "../../model/facts.ts";
import {
  answered,
  awaitsReply,
  type Change,
  needsUnsealing,
  nextMove,
  secretOf,
  withoutNextMove,
} from "../../model/moves.ts";
import { canGoOn, type GameRecord, isOver, withLostSecret } from "../../model/records.ts";
import { pause, refusal, type Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { unsealing } from "../shell/unsealing.ts";

const CLOCK_CHECK_TIME = 3000;

export type OnRefusal = (why: string, guess?: string) => void;

export class ServerMoves {
  constructor(private readonly app: App, private readonly until: AbortSignal, private readonly onRefusal: OnRefusal) {}

  /** The next change to wait for, or null if the game needs nothing. */
  next(record: GameRecord): Promise<Change> | null {
    // A live game's moves go by its room's own line.
    if (!canGoOn(record) || record.room) return null;
    if (modeOf(record).sealed) return awaitsReply(record) ? this.#send(record) : null;
    // Any change has the browser's referee answer what waits.
    if (this.#hasSecret(record)) return awaitsReply(record) ? Promise.resolve((stored) => stored) : null;
    return this.#fetchSecret(record);
  }

  #hasSecret(record: GameRecord): boolean {
    return Boolean(secretOf(record, this.app.dailyCodes));
  }

  #waiting(unreachable: string): Waiting {
    return { unreachable, until: this.until };
  }

  async #fetchSecret(record: GameRecord): Promise<Change> {
    const { app } = this;
    const once = _("This game needs the server once before it can go on. It carries on by itself when that is back.");
    if (record.day || !record.token) await app.keepDays(this.#waiting(once));
    if (needsUnsealing(record, app.dailyCodes)) return unsealing(app, record, this.#waiting(once));
    // The device's clock is ahead of the server's, and the page is about to be told.
    if (!this.#hasSecret(record) && !record.turns.length) await pause(CLOCK_CHECK_TIME);
    const isLost = (stored: GameRecord) => stored.turns.length > 0 && !isOver(stored) && !this.#hasSecret(stored);
    return (stored) => isLost(stored) ? withLostSecret(stored) : stored;
  }

  /** The guess is stored before it is sent, so neither a reload nor a lost connection loses it. */
  async #send(sent: GameRecord): Promise<Change> {
    const [guess] = sent.pending;
    // Another tab may have been there first.
    const isStillNext = (record: GameRecord) =>
      !isOver(record) && record.turns.length === sent.turns.length && record.pending[0] === guess;
    const unreachable = guess
      ? _("No connection. Your guess waits, and will be sent by itself.")
      : _("No connection. Your resignation waits, and will be sent by itself.");
    try {
      const body = { token: sent.token ?? "", ...nextMove(sent) };
      const view = await this.app.api.request("play", body, this.#waiting(unreachable));
      const time = this.app.clock.time();
      return (record) => isStillNext(record) ? answered(record, view, time) : record;
    } catch (error) {
      const { problem, message } = refusal(error);
      if (problem.type === "token-unreadable") return withLostSecret;
      this.onRefusal(message, guess);
      return (record) => isStillNext(record) ? withoutNextMove(record) : record;
    }
  }
}
