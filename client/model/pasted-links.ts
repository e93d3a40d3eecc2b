/** The links of this site in some messages. */

import { facts } from "./facts.ts";
import { sealedIn } from "./letters.ts";

/**
 * A chat app may add a query to a link, and a mail program may escape all of it into a link of its own. One from the
 * address bar may name a view of its token.
 */
const SEALED_LINK = /friend(?:\/?(?:\?[^\s#]{0,500})?#|%23)(?:of=|back=)?([\w-]+?)(?=https?:|[^\w-]|$)/g;

/** The tokens and letters of the friend page's links, once each. A cut one is among them. */
export function sealedLinksIn(text: string): string[] {
  const found = [...text.matchAll(SEALED_LINK)].map(([, rest]) => sealedIn(rest));
  return [...new Set(found)];
}

/** The address within this site of the first link to a way to play, such as a puzzle or a daily. */
export function pageIn(text: string): string | null {
  const paths = ["/join", ...Object.values(facts.modes).map(({ path }) => path)];
  for (const [, path, rest] of text.matchAll(/\/\/[^\s/]+(\/[\w/-]*)([?#][\w#=&.+%-]*\w)?/g)) {
    const known = paths.find((own) => path.replace(/^\/[a-z]{2}(-\w+)?(?=\/)|\/$/g, "") === own);
    if (known) return known + (rest ?? "");
  }
  return null;
}
