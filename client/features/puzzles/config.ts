/** A puzzle on the table: its rows are clues, and only the code that fits them all is played. */

import { rulesOf } from "../../model/facts.ts";
import { wrongAnswer } from "../../model/moves.ts";
import { isPadlock } from "../../model/puzzles.ts";
import type { GameRecord } from "../../model/records.ts";
import { answer } from "../../model/scoring.ts";
import type { App } from "../../platform/app.ts";
import { _, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { padlockWords } from "../../ui/words/clues.ts";
import type { TableConfig } from "../play/config.ts";
import { contradiction, type Judge } from "../play/judges.ts";
import { Solution } from "../review/solution.ts";

/** A padlock's reply is a sentence of its own. */
function objection(app: App, record: GameRecord, code: string): { row: number; text: string } | null {
  const ruledOut = contradiction(app, record, code);
  if (!ruledOut || !isPadlock(rulesOf(record))) return ruledOut;
  const { row } = ruledOut;
  const reply = padlockWords(answer(code, record.turns[row - 1].guess));
  return { row, text: _("Row {row} would then say: “{reply}”", { row, reply }) };
}

/** The same wrong answer twice running counts once. */
function answerJudge(app: App): Judge {
  return {
    consider({ code, game, entry, play }) {
      const ruledOut = objection(app, game.record, code);
      if (!ruledOut) return play();
      const wrong = `${game.record.id} ${code}`;
      if (wrong !== app.prefs.get(KEYS.lastWrongAnswer)) game.change(wrongAnswer);
      app.prefs.set(KEYS.lastWrongAnswer, wrong);
      entry.refuse({ row: ruledOut.row, text: sentences(_("Not this one."), ruledOut.text) });
    },
  };
}

export function puzzleConfig(app: App, costOfLosing?: (record: GameRecord) => string): TableConfig {
  return {
    label: () => "",
    progress: () => "",
    counter: () => "",
    rows: () => 0,
    teaches: false,
    hasNotebook: true,
    hasHint: () => false,
    hasNudge: () => true,
    judge: answerJudge(app),
    difficulty: null,
    givingUp: {
      tool: _("Solution"),
      question: _("Show the solution?"),
      yes: _("Show it"),
      cost: (record) => sentences(_("The puzzle counts as not solved."), costOfLosing?.(record)),
    },
    coach: (record) => new Solution(app, record),
  };
}
