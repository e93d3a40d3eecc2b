/** A result as text: the replies without the guesses, which say nothing about the code. */

import { dayNumber } from "../../model/days.ts";
import { modeOf, rulesOf } from "../../model/facts.ts";
import { attemptOf, type GameRecord, isLate, isWon, limitOf } from "../../model/records.ts";
import { skillOf } from "../../model/skill.ts";
import type { Reply, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _, notes, withCommas } from "../../platform/text.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { replyLetters } from "../../ui/words/clues.ts";
import { conditions, streakWords, unusualRules } from "../../ui/words/games.ts";

const MOST_LINES = 25;

export function replyLine(app: App, rules: Rules, reply: Reply): string {
  if (app.showsLetters) return replyLetters(reply);
  const { black, white } = reply;
  const { signs } = wordsOf(rules);
  return signs.black.repeat(black) + signs.white.repeat(white) + "➖".repeat(rules.pegs - black - white);
}

function headingOf(record: GameRecord): string {
  const { title } = modeOf(record);
  const { day, turns } = record;
  const game = day ? _("{title} #{number}", { title, number: String(dayNumber(day)) }) : title;
  const score = `${isWon(record) ? turns.length : "X"}/${limitOf(record) ?? "∞"}`;
  const how = withCommas(
    unusualRules(record),
    isLate(record) && _("archive"),
    attemptOf(record) > 1 && _("replay"),
    ...conditions(record),
  );
  return how ? _("Pegwise {game} {score} ({how})", { game, score, how }) : _("Pegwise {game} {score}", { game, score });
}

export function resultText(app: App, record: GameRecord, { streak, link }: { streak?: number; link: string }): string {
  const { turns } = record;
  const skill = skillOf(record);
  const lineOf = (reply: Reply) => replyLine(app, rulesOf(record), reply);
  return [
    headingOf(record),
    notes(skill !== null && _("Skill {skill}", { skill }), streak ? streakWords(streak) : ""),
    turns.length > MOST_LINES && "…",
    ...turns.slice(-MOST_LINES).map(lineOf),
    link,
  ].filter(Boolean).join("\n");
}
