/** For a page that is only text. */

import { startPage } from "./start.tsx";

export function start(): void {
  startPage(() => null);
}
