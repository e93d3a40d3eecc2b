/** The home screen. Safari clears a site's storage after 7 days without a visit, unless the site is there. */

import { signal } from "@preact/signals";

/** Only iPhones and iPads have `standalone` and a touch screen. It is false in the browser. */
export function isIphoneBrowser(): boolean {
  return Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
}

/** There it starts with storage of its own. */
export function isOnIphoneHomeScreen(): boolean {
  return Boolean(Reflect.get(navigator, "standalone"));
}

/** The browser's own way to install, where it has one. */
export class Installer {
  readonly #offer = signal<(Event & { prompt?: () => unknown }) | null>(null);

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#offer.value = event;
    });
  }

  get isOffered(): boolean {
    return this.#offer.value !== null;
  }

  /** An offer can be used once. */
  install(): void {
    this.#offer.value?.prompt?.();
    this.#offer.value = null;
  }
}
