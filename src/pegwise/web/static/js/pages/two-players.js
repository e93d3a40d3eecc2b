/** Two players on one device. A locked code exists only as a sealed token, so nothing can show it again. */

import { entry, setStage } from "../board/board.js";
import { showMaker } from "../board/maker.js";
import { lastVariant, onPick } from "../board/picker.js";
import { request } from "../core/api.js";
import { button, byId, inputById, reveal } from "../core/dom.js";
import { page } from "../core/page.js";
import { pref, setPref } from "../core/prefs.js";
import { newRecord } from "../core/records.js";
import { gameById, updateGame } from "../core/store.js";
import { outcomeWords } from "../play/result.js";
import { closeGame, openGame } from "../play/table.js";
import { figureRow } from "../stats/tally.js";

/** @import { GameRecord, Rules } from "../core/types.js" */
/** @import { Ending } from "../play/table.js" */

/** @typedef {{ games: string[], step: "making" | "handover" | "playing", aids: boolean }} Match */

/** @param {boolean} aids @returns {Match} */
const newMatch = (aids) => ({ games: [], step: "making", aids });

/** @param {Match} match */
async function advance(match) {
  setPref("match", match);
  await draw();
  if (match.step === "handover") reveal(byId("handover-title"));
  else entry.focus();
}

/** A failure is worse than any success. @param {GameRecord} record */
const scoreOf = (record) => record.status === "won" ? record.turns.length : Infinity;

/** @param {Match} match @param {GameRecord[]} games player 2's, then player 1's @returns {Ending} */
function ending(match, games) {
  const rematch = () => advance(newMatch(match.aids));
  if (games.some((game) => game.stranded)) return { actions: [button("New match", rematch, "primary")] };
  if (games.length === 1) {
    const swap = button("Swap: player 2 makes a code", () => advance({ ...match, step: "making" }), "primary");
    return { headline: `Player 2: ${outcomeWords(games[0]).toLowerCase()}`, actions: [swap], shared: null };
  }
  const [second, first] = games.map(scoreOf),
    inWords = (/** @type {number} */ score) => isFinite(score) ? score : "Failed";
  return {
    headline: first === second ? "It’s a draw" : `Player ${first < second ? 1 : 2} wins!`,
    details: [figureRow({ "Player 1": inWords(first), "Player 2": inWords(second) })],
    actions: [button("Rematch", rematch, "primary")],
    shared: null,
  };
}

/** @param {Match} match @param {Rules} rules @param {string} secret */
async function lock(match, rules, secret) {
  const { token } = await request("games", { rules: rules.name, secret });
  const { id } = await updateGame(newRecord("two-players", rules.name, { token }), (record) => record);
  await advance({ games: [...match.games, id], step: "handover", aids: inputById("aids").checked });
}

async function draw() {
  closeGame();
  let match = pref("match", newMatch(false));
  let games = (await Promise.all(Array.from(match.games ?? [], gameById))).filter((game) => game !== undefined);
  if (games.length !== match.games?.length) [match, games] = [newMatch(false), []];
  const last = games.at(-1), breaker = games.length === 1 ? 2 : 1;
  inputById("aids").checked = match.aids;
  if (match.step === "making" || !last) {
    const rules = last ? page.rules[last.rules] : lastVariant();
    const prompt = `Player ${games.length + 1}’s code`;
    showMaker(rules, { prompt, action: "Lock code", onLock: (secret) => lock(match, rules, secret) });
    byId("picker").hidden = byId("aids-choice").hidden = Boolean(last);
    byId("look-away").textContent = `Player ${games.length + 1} makes a code. Player ${2 - games.length}, look away!`;
  } else if (match.step === "handover") {
    setStage("handover");
    byId("handover-title").textContent = `Pass the device to player ${breaker}`;
    byId("ready").textContent = `I’m player ${breaker}: start`;
    byId("ready").onclick = () => advance({ ...match, step: "playing" });
  } else {
    openGame(last, {
      player: `Player ${breaker}`,
      hints: () => match.aids,
      counter: match.aids,
      costOfLosing: () => Promise.resolve("A failure is worse than any number of guesses."),
      ending: (record) => ending(match, [...games.slice(0, -1), record]),
    });
  }
}

onPick(draw);
byId("aids").addEventListener("change", () => setPref("match", newMatch(inputById("aids").checked)));
addEventListener("storage", (event) => event.key === "pegwise.match" && draw());
await draw();
