/** The modes with a random code, again and again: Classic, the ten-guess challenge and practice. */

import { lastVariant, onPick } from "../board/picker.js";
import { button } from "../core/dom.js";
import { page } from "../core/page.js";
import { isBegun, newRecord } from "../core/records.js";
import { gameById, gamesOf } from "../core/store.js";
import { currentGame, lastDifficulty, openGame } from "../play/table.js";
import { tallyRow } from "../stats/tally.js";

/** @import { GameRecord, Mode } from "../core/types.js" */

const mode = /** @type {Mode} */ (page.mode);

function fresh() {
  if (mode === "classic") return newRecord(mode, lastVariant().name);
  return newRecord(mode, "digits4", { difficulty: mode === "ten-guess" ? "strict" : lastDifficulty() });
}

/** @param {GameRecord} record */
function open(record) {
  // A reload comes back to this game even once it is over. A new visit does not.
  history.replaceState({ game: record.id }, "");
  openGame(record, {
    picker: mode === "classic",
    costOfLosing: () =>
      Promise.resolve(mode === "practice" ? "Practice never counts in your stats." : "It counts as a loss."),
    ending: async () => ({
      details: mode === "practice" ? [] : [tallyRow(await gamesOf(mode))],
      actions: [button("New game", openUnfinished, "primary")],
    }),
  });
}

async function openUnfinished() {
  const waiting = (await gamesOf(mode, "playing")).filter((record) => !record.stranded && page.rules[record.rules]);
  const begun = waiting.findLast(isBegun), record = begun ?? waiting.at(-1) ?? fresh();
  open(record);
  const { rules, difficulty } = fresh();
  if (!begun) configure({ rules, difficulty });
}

/** @param {Partial<GameRecord>} choices */
function configure(choices) {
  currentGame()?.reconfigure((record) => ({
    ...record,
    ...choices,
    token: choices.rules === record.rules ? record.token : null,
  }));
}

onPick((rules) => configure({ rules: rules.name }));
const reloaded = history.state?.game && await gameById(history.state.game);
if (reloaded) open(reloaded);
else await openUnfinished();
