import type { VNode } from "preact";
import { _ } from "../platform/text.ts";
import { ServerText } from "./frame.tsx";

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/;
const HOME_NETWORK = /^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|.*\.local|[^.]+)$/;

/** Whom a link works for, if not for everyone. */
export function Reach({ origin }: { origin: string }): VNode | null {
  const { hostname } = new URL(origin);
  if (THIS_COMPUTER.test(hostname)) return <ServerText name="only-here" />;
  if (!HOME_NETWORK.test(hostname)) return null;
  return <p class="quiet">{_("This link works for people on the same network as you.")}</p>;
}
