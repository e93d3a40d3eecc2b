/** A day's puzzle as text. It has no row and no answer, since everyone gets the same ones. */

import { dayNumber } from "../../model/days.ts";
import { facts, modeOf, rulesOf } from "../../model/facts.ts";
import { type GameRecord, isFurtherAttempt, isLate, isWon } from "../../model/records.ts";
import { _, notes } from "../../platform/text.ts";
import { gameName, shortOutcome, streakWords } from "../../ui/words/games.ts";

const MOST_CROSSES = 5;

/** A bulb for any nudges, a cross for each wrong answer, and how it ended. */
function signsOf(record: GameRecord): string {
  const { hints, warnings = 0 } = record;
  const crosses = warnings > MOST_CROSSES ? `❌×${warnings} ` : "❌".repeat(warnings);
  return `${hints ? "💡" : ""}${crosses}${isWon(record) ? "✅" : "🏳️"}`;
}

export function puzzleText(record: GameRecord, link: string, streak?: number): string {
  const mode = modeOf(record);
  const { title } = facts.modes[mode.archive_of ?? mode.id];
  const game = _("{title} #{number}", { title, number: String(dayNumber(record.day ?? "")) });
  const level = _("Level {level}", { level: record.puzzle?.level ?? 0 });
  const isAfterItsDay = Boolean(mode.archive_of) || isLate(record);
  return [
    _("Pegwise {game} {score}", { game, score: signsOf(record) }),
    notes(gameName(rulesOf(record)), level, isAfterItsDay && _("archive"), isFurtherAttempt(record) && _("replay")),
    notes(shortOutcome(record), streak ? streakWords(streak) : ""),
    link,
  ].join("\n");
}
