/** A link to send. It is sealed ahead of the tap, since a phone opens its share sheet only at once. */

import { signal } from "@preact/signals";
import { facts } from "../../model/facts.ts";
import type { Schemas } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";

/** A bare token, or a letter, which has the player's name too. */
export type Content = string | Omit<Schemas["Letter"], "name">;

export class SealedLink {
  /** "" until it is sealed. */
  readonly text = signal("");
  readonly hasName: boolean;
  #latest = Promise.resolve("");
  #wait = "";
  #isAwaited = false;

  constructor(private readonly app: App, content: Content, private readonly until: AbortSignal) {
    this.hasName = typeof content !== "string";
    const stop = app.prefs.watch(KEYS.name, (name) => this.#seal(content, name));
    until.addEventListener("abort", stop);
  }

  /** A wait is told of only once someone is waiting. */
  await(): Promise<string> {
    this.#isAwaited = true;
    this.#noteWait(this.#wait);
    return this.#latest;
  }

  /** The name is asked for until the player has sent something with the question in view. */
  take(): Promise<string> {
    if (this.hasName) this.app.prefs.set(KEYS.nameAsked, true);
    return this.await();
  }

  #noteWait(why: string): void {
    this.#wait = why;
    if (this.#isAwaited) this.app.notices.waiting.value = why;
  }

  async #seal(content: Content, name: string): Promise<void> {
    const sealing = this.#latest = this.#linkTo(content, name);
    const text = await sealing;
    if (sealing === this.#latest) this.text.value = text;
  }

  async #linkTo(content: Content, name: string): Promise<string> {
    const { api, browser } = this.app;
    const waiting = { until: this.until, onWait: (why: string) => this.#noteWait(why) };
    const sealed = typeof content === "string"
      ? content
      : (await api.request("letters", { ...content, name }, waiting)).letter;
    return `${browser.origin}${facts.modes.friend.path}#${sealed}`;
  }
}
