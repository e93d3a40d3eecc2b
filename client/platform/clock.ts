/** The day and the time. The server's clock decides; the device's only measures the time since it was last known. */

import { signal } from "@preact/signals";
import { dayAt } from "../model/days.ts";
import { KEYS } from "../storage/keys.ts";
import type { Prefs } from "../storage/prefs.ts";

export class Clock {
  /** The day, as last checked. Screens follow it. */
  readonly checkedDay = signal("");
  #offset: number;

  /** A kept page does not hold the server's time. */
  constructor(private readonly prefs: Prefs, private readonly deviceTime: () => number, serverTime: string | null) {
    this.#offset = prefs.get(KEYS.clockOffset);
    if (serverTime) this.setTo(serverTime);
    this.checkDay();
  }

  now(): Date {
    return new Date(this.deviceTime() + this.#offset);
  }

  /** As records hold it. Reading it subscribes to the change of day. */
  time(): string {
    this.checkedDay.value;
    return this.now().toISOString();
  }

  today(): string {
    return dayAt(Date.parse(this.time()));
  }

  setTo(serverTime: string): void {
    this.#offset = Date.parse(serverTime) - this.deviceTime();
    this.prefs.set(KEYS.clockOffset, this.#offset);
  }

  checkDay(): void {
    this.checkedDay.value = dayAt(this.now());
  }

  onNewDay(callback: () => unknown): void {
    let known = this.checkedDay.peek();
    this.checkedDay.subscribe((day) => {
      if (day !== known) callback();
      known = day;
    });
  }
}
