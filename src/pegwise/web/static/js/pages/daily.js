/** The daily number and the daily code. */

import { entry } from "../board/board.js";
import { addDays, countdown, dayNumber, today, watchDay } from "../core/clock.js";
import { ask } from "../core/dialogs.js";
import { button, byId, h, linkButton } from "../core/dom.js";
import { notice } from "../core/notices.js";
import { page } from "../core/page.js";
import { pref } from "../core/prefs.js";
import { attemptOf, isBegun, isOver, newRecord } from "../core/records.js";
import { gamesOf } from "../core/store.js";
import { dayWords } from "../core/words.js";
import { outcomeWords } from "../play/result.js";
import { currentGame, openGame } from "../play/table.js";
import { bestCount, dailyNumberRow, figureRow, streaks } from "../stats/tally.js";
import { exportGames } from "../stats/transfer.js";

/** @import { GameRecord, Mode } from "../core/types.js" */
/** @import { Setup } from "../play/table.js" */

const mode = /** @type {Mode} */ (page.mode), rules = mode === "daily-number" ? "digits4" : "4x6";
const STREAK_WORTH_SAVING = 5;
const DAYS_BETWEEN_EXPORTS = 14;

/** @param {GameRecord[]} records @param {string | null} day */
const attemptsOn = (records, day) => records.filter((r) => r.day === day).sort((a, b) => attemptOf(a) - attemptOf(b));

/** @param {string} consequence */
async function streakCost(consequence) {
  const { current } = streaks(await gamesOf(mode), today());
  return current ? `${consequence}, and your ${current}-day streak ends.` : `${consequence}.`;
}

/** @param {number} streak */
function exportReminder(streak) {
  const due = streak >= STREAK_WORTH_SAVING && pref("exported", "") < addDays(today(), -DAYS_BETWEEN_EXPORTS);
  const why = "Your streak lives only in this browser, which may clear it. ";
  return due && h("p", { class: "quiet" }, why, button("Export a copy", exportGames, "link"));
}

/** @type {Setup} */
const dailyNumber = {
  hints: (record) => record.difficulty === "easy",
  costOfLosing: async (record) =>
    record.difficulty === "easy" ? "There is one attempt a day." : await streakCost("It is today’s only attempt"),
  mayPlayEasy: async () =>
    ask(
      "Play today on easy?",
      await streakCost("It uses today’s one attempt and does not count in your stats"),
      "Play on easy",
    ),
  async ending() {
    const records = await gamesOf(mode);
    return {
      details: [dailyNumberRow(records, today()), exportReminder(streaks(records, today()).current), countdown()],
      actions: [linkButton("Daily code", "/mastermind/daily")],
    };
  },
};

/** @type {Setup} */
const dailyCode = {
  costOfLosing: (record) =>
    Promise.resolve(
      attemptOf(record) === 1 ? "Your first attempt, the one you share, is a loss." : "This attempt ends.",
    ),
  async ending(record) {
    const attempts = attemptsOn(await gamesOf(mode), record.day), first = attempts[0] ?? record;
    const figures = { "First attempt": bestCount([first]) ?? "Lost", "Best today": bestCount(attempts) ?? "–" };
    const again = () => open(newRecord(mode, rules, { day: record.day, attempt: attemptOf(record) + 1 }));
    return {
      headline: record.id === first.id ? undefined : `Replay: ${outcomeWords(record).toLowerCase()}`,
      details: [figureRow(figures), countdown()],
      actions: [record.day === today() && button("Play again", again)],
      shared: first,
    };
  },
};

/** @param {GameRecord} record */
function open(record) {
  history.replaceState({ day: record.day }, "", location.pathname);
  byId("subtitle").textContent = `No. ${dayNumber(record.day ?? "")} · ${dayWords(record.day ?? "")}`;
  openGame(record, mode === "daily-number" ? dailyNumber : dailyCode);
  currentGame()?.reconfigure((stored) => ({ ...stored, difficulty: "normal" }));
  offerToday();
}

async function openToday() {
  open(attemptsOn(await gamesOf(mode), today()).at(-1) ?? newRecord(mode, rules, { day: today() }));
}

function offerToday() {
  const stale = currentGame()?.record.day !== today();
  notice("new-day", ...stale ? ["A new puzzle is out. ", button("Play today’s", openToday, "link")] : []);
}

/** A game that is under way stays on the board past midnight, and counts for the day that it began. */
async function start() {
  const records = await gamesOf(mode), named = new URLSearchParams(location.search).get("day") ?? history.state?.day;
  const todayBegun = attemptsOn(records, today()).some(isBegun);
  const earlier = attemptsOn(records, named ?? (todayBegun ? today() : addDays(today(), -1))).at(-1);
  if (earlier && isBegun(earlier) && !isOver(earlier)) open(earlier);
  else await openToday();
}

watchDay(() => {
  const record = currentGame()?.record;
  if (record && !isBegun(record) && entry.isEmpty) openToday();
  else offerToday();
});
await start();
