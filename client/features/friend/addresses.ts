/**
 * The fragment says what to show: a token to play or a letter to open. In this browser alone it may also be `of=TOKEN`
 * for a challenge, `of=TOKEN.ID` for a result, `back=TOKEN` to answer one, `game=ID` to send a past game, or
 * `paste`.
 */

import { sealedIn } from "../../model/letters.ts";

export type Address =
  | { view: "new" | "paste" }
  | { view: "sealed"; sealed: string }
  | { view: "of"; token: string; result?: string }
  | { view: "back"; token: string }
  | { view: "game"; id: string };

export function readAddress(fragment: string): Address {
  const [, view, rest] = /^(?:(of|back|game)=)?(.*)/s.exec(fragment) ?? [];
  const [token, result] = rest.split(".");
  if (fragment === "paste") return { view: "paste" };
  if (view === "of") return { view, token, result };
  if (view === "back") return { view, token };
  if (view === "game") return { view, id: rest };
  return rest ? { view: "sealed", sealed: sealedIn(rest) } : { view: "new" };
}

export function fragmentOf(token: string, result?: string): string {
  return result ? `of=${token}.${result}` : `of=${token}`;
}

export function hrefOf(token: string, result?: string): string {
  return `#${fragmentOf(token, result)}`;
}
