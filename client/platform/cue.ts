/** A controller's request to its view for something that is no state, such as taking the focus. It waits for the view. */

import { signal } from "@preact/signals";

export class Cue {
  readonly isGiven = signal(false);

  give(): void {
    this.isGiven.value = true;
  }
}
