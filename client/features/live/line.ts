/** One seat's line to its room: it keeps the view fresh, and sends moves until they arrive. */

import { signal } from "@preact/signals";
import type { RoomMove, RoomView } from "../../model/rooms.ts";
import { type Api, pause, type Refusal, refusal } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";

/** In a race a whole class moves, and one view can tell of many moves. */
export const REST = { duel: 0, race: 250 };
const REST_AFTER_A_FAULT = 500;
const SEAT_IS_GONE = ["room-unknown", "seat-invalid"];

export class RoomLine {
  readonly view = signal<RoomView | null>(null);
  /** Why this seat can no longer be used. */
  readonly loss = signal<Refusal | null>(null);
  readonly #api: Api;
  readonly #open = new AbortController();
  #following = new AbortController();

  constructor(app: App, code: string, private readonly seat: string) {
    this.#api = app.api.inRoom(code);
    this.catchUp();
  }

  /** Ask afresh. A request that waited while the phone was locked may never be answered. */
  catchUp(): void {
    this.#following.abort();
    if (this.#open.signal.aborted) return;
    this.#following = new AbortController();
    this.#follow(this.#following.signal).catch((error) => this.loss.value = refusal(error));
  }

  /** Returns the server's refusal, if any. */
  async send(move: RoomMove): Promise<Refusal | null> {
    const unreachable = _("No connection. Your move waits, and will be sent by itself.");
    const body = { seat: this.seat, ...move };
    try {
      this.#take(await this.#api.request("rooms/{code}/moves", body, { until: this.#open.signal, unreachable }));
      return null;
    } catch (error) {
      const refused = refusal(error);
      if (SEAT_IS_GONE.includes(refused.problem.type ?? "")) this.loss.value = refused;
      else this.catchUp();
      return refused;
    }
  }

  close(): void {
    this.#open.abort();
    this.#following.abort();
  }

  async #follow(until: AbortSignal): Promise<void> {
    const { seat } = this;
    const unreachable = _("No connection. The room catches up by itself.");
    let view: RoomView | null = null;
    while (!until.aborted) {
      const after = this.view.peek()?.version;
      // After a fault it asks without waiting, so that the notice goes as soon as the line is back.
      view = view
        ? await this.#api.tryOnce("rooms/{code}/view", { seat, after }, until)
        : await this.#api.request("rooms/{code}/view", { seat }, { until, unreachable });
      if (view && !until.aborted) this.#take(view, after);
      const rest = view ? REST[view.kind] : REST_AFTER_A_FAULT;
      if (rest) await pause(rest);
    }
  }

  /** Answers may overtake each other. If none has since `known`, an older version means that the store lost some. */
  #take(view: RoomView, known?: number): void {
    const shown = this.view.peek()?.version ?? 0;
    if (view.version >= shown || shown === known) this.view.value = view;
  }
}
