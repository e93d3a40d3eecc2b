/** What is said of a puzzle, wherever it comes from. */

import { isPadlock } from "../../model/puzzles.ts";
import { type GameRecord, isWon } from "../../model/records.ts";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";

export function ruleWords(rules: Rules): string {
  if (isPadlock(rules)) return _("One number opens the lock. No digit repeats.");
  if (rules.kind === "digits") return _("One number fits every row. No digit repeats.");
  return _("One code fits every row. Colours may repeat.");
}

export function puzzleHeadline(record: GameRecord): string {
  return isWon(record) ? _("Solved!") : _("Not this time");
}
