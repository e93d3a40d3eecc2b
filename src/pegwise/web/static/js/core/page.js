/** What the server put in the page. */

/** @import { Rules, Today } from "./types.js" */

/**
 * @type {{ mode: string, today: Today, firstDay: string, publicUrl: string | null, rules: Record<string, Rules>,
 *   colours: string[] }}
 */
export const page = JSON.parse(document.body.dataset.page ?? "{}");

/** The address at which other people reach this site. */
export const origin = page.publicUrl ?? location.origin;
