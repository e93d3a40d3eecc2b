/** What the server has told the page. */

/** @import { Kind, Mode, Paint, Rules } from "./types.js" */

/** The same for every page. `web/facts.py` writes them.
 * @type {{ rules: Record<string, Rules>, kinds: Record<string, Kind>, modes: Record<string, Mode>,
 *   paints: Record<string, Paint>, puzzles: Record<string, string>,
 *   techniques: Record<string, { title: string, anchor: string }>,
 *   soundGrades: string[], firstDay: string, weekStart: number,
 *   messages: Record<string, string | string[]>, forms: Record<string, number> }} */
export const facts = Reflect.get(globalThis, "pegwiseFacts");

/** @type {{ mode: string, now: string | null, publicUrl: string | null }} */
export const page = JSON.parse(document.body.dataset.page ?? "{}");

/** @param {string} technique */
export const lessonOf = (technique) => `/learn/techniques#${facts.techniques[technique].anchor}`;

/** The address at which other people reach this site. */
export const origin = page.publicUrl ?? location.origin;

export const language = document.documentElement.lang;

/** The query that asks the server for this language. */
export const IN_LANGUAGE = language === "en" ? "" : `?lang=${language}`;

const [, first] = location.pathname.split("/");
const root = document.documentElement.dataset.languages?.split(" ").includes(first) ? `/${first}` : "";

/** This page's path, without a language. */
export const barePath = location.pathname.slice(root.length) || "/";

/** A path of this site, under the language that this page's address names, if it names one. @param {string} path */
export const local = (path) => path.startsWith("/") ? root + path : path;
