/** A game in a few words, for lists and results. */

import { dayNumber } from "../../model/days.ts";
import { modeOf, rulesOf } from "../../model/facts.ts";
import { type GameRecord, isOver, isWon } from "../../model/records.ts";
import { _, localDate, ngettext, type Optional, utcDate } from "../../platform/text.ts";

const SHORT: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", year: "numeric" };

/** A daily's own day; for any other game, the player's. */
export function dateOf({ day, finished, started }: GameRecord): string {
  return day ? utcDate(day, SHORT) : localDate(finished ?? started, SHORT);
}

export function numberAndDate(day: string): string {
  return _("No. {number} · {date}", { number: dayNumber(day), date: utcDate(day) });
}

export function streakWords(days: number): string {
  return ngettext("{count}-day streak", "{count}-day streak", days);
}

export function shortOutcome(record: GameRecord): string {
  if (!isOver(record)) return _("Unfinished");
  if (record.puzzle) return isWon(record) ? _("Solved") : _("Not solved");
  if (isWon(record)) return ngettext("Won in {count} guess", "Won in {count} guesses", record.turns.length);
  return record.resigned ? _("Resigned") : _("Lost");
}

/** How a game was played, where that differs from the plain game. */
export function conditions({ difficulty, hard, hints, warnings = 0, puzzle }: GameRecord): Optional[] {
  const warned = puzzle
    ? ngettext("after {count} wrong answer", "after {count} wrong answers", warnings)
    : ngettext("with {count} warning", "with {count} warnings", warnings);
  return [
    difficulty === "easy" && _("easy"),
    hard && _("hard"),
    hints > 0 && ngettext("with {count} hint", "with {count} hints", hints),
    warnings > 0 && warned,
  ];
}

/** Its rules, where they are not its mode's usual ones. */
export function unusualRules(record: GameRecord): Optional {
  return record.rules !== modeOf(record).rules && rulesOf(record).description;
}
