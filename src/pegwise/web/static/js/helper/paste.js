/** Pasting a whole game. The server reads it. */

import { refusal, request } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { byId, inputById } from "../core/dom.js";
import { codeWords, plural, replyWords, rulesWords } from "../core/words.js";

/** @import { Clue, Rules } from "../core/types.js" */

/**
 * @param {Rules} rules
 * @param {boolean} replaces there are rows on the board already
 * @param {(rows: Clue[], reading: string) => unknown} onRead `reading` says how the text was read
 */
export function askForGame(rules, replaces, onRead) {
  const text = inputById("paste-text"), example = rules.symbols.repeat(3).slice(0, rules.pegs);
  const tell = (/** @type {string} */ why) => byId("paste-fault").textContent = why;
  tell("");
  text.placeholder = `${codeWords(rules, example)}: ${replyWords(rules, { black: 1, white: 0 })}`;
  byId("paste-replaces").hidden = !replaces;
  byId("paste-rules").textContent = rules.digits
    ? rulesWords(rules)
    : `${rules.pegs} pegs in ${rules.colours.join(", ")}`;
  const dialog = openDialog("paste");
  text.focus();

  byId("read-paste").onclick = async () => {
    const body = { rules: rules.name, text: text.value, colours: rules.digits ? null : rules.colours };
    try {
      /** @type {{ turns: Clue[], headings: number[] }} */
      const { turns, headings } = await request("transcript", body, { onWait: tell, wanted: () => dialog.open });
      if (!turns.length) return tell("There is no row in this text. A row is a guess and then its reply.");
      dialog.close();
      const skipped = headings.map((line) => ` Line ${line} was read as a title or header.`).join("");
      const rows = turns.map(({ guess, black, white }) => ({ guess, black, white }));
      onRead(rows, `Read ${plural(rows.length, "row")}, as shown above.${skipped}`);
    } catch (error) {
      const { line, message } = refusal(error);
      tell(line ? `Look at ${message}` : message);
    }
  };
}
