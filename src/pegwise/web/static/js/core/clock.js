/** The day and the time. The server's date decides; the device's clock only measures the time in between. */

import { fetchOnce } from "./api.js";
import { h } from "./dom.js";
import { page } from "./page.js";

const DAY = 86_400_000;
const RESYNC = 60_000;
const RETRY = 3000;
const NEW_DAY = "pegwise-new-day";

let known = page.today;
let offset = Date.parse(known.now) - Date.now();
let askedAt = Date.now();

export const today = () => known.date;
export const now = () => new Date(Date.now() + offset);

/** @param {string} day @param {number} days */
export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/** @param {string} day */
export const dayNumber = (day) => (Date.parse(day) - Date.parse(page.firstDay)) / DAY + 1;

async function sync() {
  askedAt = Date.now();
  const answer = await fetchOnce("today").then((response) => response.json()).catch(() => null);
  if (!answer?.date) return;
  const changed = answer.date !== known.date;
  known = answer;
  offset = Date.parse(known.now) - Date.now();
  if (changed) dispatchEvent(new Event(NEW_DAY));
}

const untilNextDay = () => Date.parse(known.next_at) - now().getTime();

function countdownText() {
  const left = new Date(Math.min(Math.max(untilNextDay(), 0), DAY - 1)).toISOString().slice(11, 19);
  const local = new Date(known.next_at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return `Next puzzles in ${left}, at ${local} your time`;
}

/** An element that counts down to the next day by itself. */
export const countdown = () => h("p", { class: "countdown quiet", role: "timer" }, countdownText());

/** Call back when the server's day changes. @param {() => unknown} callback */
export function watchDay(callback) {
  addEventListener(NEW_DAY, callback);
  setInterval(() => {
    for (const element of document.querySelectorAll(".countdown")) element.textContent = countdownText();
    // Either way round: the device may have slept, or its clock may have been set.
    const sinceAsked = Math.abs(Date.now() - askedAt);
    if (!document.hidden && sinceAsked > (untilNextDay() > 0 ? RESYNC : RETRY)) sync();
  }, 1000);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  for (const event of ["focus", "online", "pageshow"]) addEventListener(event, sync);
}
