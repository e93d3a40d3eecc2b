/** A game in a few words, for lists and results. */

import { dayNumber } from "../../model/days.ts";
import type { Pair } from "../../model/duel.ts";
import { type DuelRecord, isDuel, type Outcome, outcomeOf } from "../../model/duel-records.ts";
import { facts, modeOf, rulesOf } from "../../model/facts.ts";
import { isPadlock } from "../../model/puzzles.ts";
import { type GameRecord, isOver, isShared, isWon } from "../../model/records.ts";
import type { Rules } from "../../model/types.ts";
import { _, localDate, ngettext, notes, type Optional, pgettext, utcDate } from "../../platform/text.ts";

const SHORT: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", year: "numeric" };

/** A daily's own day; for any other game, the player's. */
export function dateOf({ day, finished, started }: GameRecord): string {
  return day ? utcDate(day, SHORT) : localDate(finished ?? started, SHORT);
}

/** A puzzle's. A padlock is a game of its own. */
export function gameName(rules: Rules): string {
  return isPadlock(rules) ? facts.puzzles[rules.name] : facts.kinds[rules.kind].title;
}

/** Its game and its number, and its date unless that is today. */
export function dailyWords({ kind }: Rules, day: string, today: string, game = facts.kinds[kind].title): string {
  const number = _("No. {number}", { number: dayNumber(day) });
  return notes(game, number, day !== today && utcDate(day, SHORT));
}

export function streakWords(days: number): string {
  return ngettext("{count}-day streak", "{count}-day streak", days);
}

export function crackedWords(count: number): string {
  return _("Cracked in {count}", { count });
}

export function changedElsewhereWords(): string {
  return _("This game was changed in another tab, so that guess was not played.");
}

export function sideNames(record: DuelRecord): Pair<string> {
  if (isShared(record)) return [_("Player {player}", { player: 1 }), _("Player {player}", { player: 2 })];
  return [_("You"), record.duel.name ?? facts.opponents[record.duel.opponent].title];
}

export function outcomeWords(outcome: Outcome): string {
  return {
    won: pgettext("a duel", "Won"),
    drawn: pgettext("a duel", "Drawn"),
    lost: pgettext("a duel", "Lost"),
  }[outcome];
}

/** Of a finished duel. */
export function verdictWords(record: DuelRecord): string {
  const outcome = outcomeOf(record);
  if (outcome === "drawn") return _("It’s a draw");
  if (isShared(record)) return _("Player {player} wins!", { player: outcome === "won" ? 1 : 2 });
  return outcome === "won" ? _("You win!") : _("{name} wins", { name: sideNames(record)[1] });
}

export function shortOutcome(record: GameRecord): string {
  if (!isOver(record)) return _("Unfinished");
  if (isDuel(record)) return isShared(record) ? verdictWords(record) : outcomeWords(outcomeOf(record));
  if (record.puzzle) return isWon(record) ? _("Solved") : _("Not solved");
  if (isWon(record)) return crackedWords(record.turns.length);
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
