/** A puzzle on the table: its rows are clues, and only the code that fits them all is played. */

import { wrongAnswer } from "../../model/moves.ts";
import type { App } from "../../platform/app.ts";
import { _, sentences } from "../../platform/text.ts";
import type { TableConfig } from "../play/config.ts";
import { contradiction, type Judge } from "../play/judges.ts";
import { Solution } from "../review/solution.ts";

/** The same wrong answer twice running counts once. */
function answerJudge(app: App): Judge {
  let lastWrong = "";
  return {
    consider({ code, game, entry, play }) {
      const ruledOut = contradiction(app, game.record, code);
      if (!ruledOut) return play();
      if (code !== lastWrong) game.change(wrongAnswer);
      lastWrong = code;
      entry.refuse({ row: ruledOut.row, text: sentences(_("Not this one."), ruledOut.text) });
    },
  };
}

export function puzzleConfig(app: App): TableConfig {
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
      cost: () => _("The puzzle counts as not solved."),
    },
    coach: (record) => new Solution(app, record),
  };
}
