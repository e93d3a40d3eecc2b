/** Every key of localStorage: its name after `pegwise.`, its shape, its default, and what takes it. */

import * as v from "valibot";
import { ComputerGameShape } from "../model/computer-game.ts";
import { SettlingShape } from "../model/drafts.ts";
import { ReplyShape, SheetShape } from "../model/helper-sheet.ts";
import { NOTHING_SET_ASIDE } from "../model/row.ts";

export type Taker = "export" | "erase";

export interface Key<T> {
  name: string;
  shape: v.GenericSchema<unknown, T>;
  initial: T;
  takenBy: Taker[];
}

/** Keys that differ in an id after the `prefix`. */
export interface Family<T> {
  prefix: string;
  takenBy: Taker[];
  of(id: string): Key<T>;
}

export function key<T>(name: string, shape: Key<T>["shape"], initial: NoInfer<T>, takenBy: Taker[] = []): Key<T> {
  return { name, shape, initial, takenBy };
}

function family<T>(prefix: string, shape: Key<T>["shape"], initial: NoInfer<T>, takenBy: Taker[] = []): Family<T> {
  return { prefix, takenBy, of: (id) => key(prefix + id, shape, initial, takenBy) };
}

export const HolesShape = v.array(v.nullable(v.string()));
const DaysShape = v.object({ first: v.string(), last: v.string(), codes: v.record(v.string(), v.string()) });
const HelperRowShape = v.object({ holes: HolesShape, ...ReplyShape.entries });
const HelperDraftShape = v.object({ rules: v.string(), notation: v.string(), settling: SettlingShape });
const SetAsideShape = v.object({ rows: v.array(HolesShape), filled: v.nullable(v.string()) });
const SolutionShape = v.object({ at: v.number(), hidden: v.string() });
const TickShape = v.object({ format: v.literal(1), day: v.string() });
const RunShape = v.object({ seed: v.number(), stage: v.number(), picked: v.array(v.number()), slips: v.number() });
const SeatShape = v.object({
  format: v.literal(1),
  seat: v.string(),
  kind: v.picklist(["duel", "race"]),
  at: v.number(),
});
const DrillsShape = v.object({ day: v.string(), ids: v.array(v.string()) });

export const KEYS = {
  // Settings
  language: key("language", v.string(), ""),
  theme: key("theme", v.picklist(["auto", "light", "dark"]), "auto"),
  symbols: key("symbols", v.boolean(), true),
  counter: key("counter", v.boolean(), true),
  /** Replies as 1A2B. Until it is set, the language decides. */
  letters: key("letters", v.nullable(v.boolean()), null),
  check: key("check", v.picklist(["off", "warn", "hard"]), "off"),
  /** For the games that were begun before hard was chosen. */
  checkBeforeHard: key("check-before-hard", v.picklist(["off", "warn"]), "off"),
  sounds: key("sounds", v.boolean(), false),
  vibrations: key("vibrations", v.boolean(), false),
  name: key("name", v.string(), "", ["export", "erase"]),
  nickname: key("nickname", v.string(), "", ["erase"]),

  // The latest choices
  notebookIsOpen: key("notebook", v.boolean(), false),
  /** Where the screen has room for it beside the board. */
  notebookIsBeside: key("notebook-beside", v.boolean(), true),
  kindAtHome: key("home-kind", v.string(), ""),
  rulesOfKind: family("rules.", v.string(), ""),
  kindOfMode: family("kind.", v.string(), ""),
  /** For the modes that do not count, which share the choice. */
  easy: key("easy", v.boolean(), false),
  easyInMode: family("easy.", v.boolean(), false),
  /** Its rules. */
  juniorBoard: key("junior-board", v.string(), "", ["erase"]),
  opponent: key("opponent", v.string(), ""),
  strategy: key("strategy", v.string(), ""),
  puzzleRules: key("puzzle-rules", v.string(), ""),
  /** The id of the puzzle that was on the board last, by its rules. */
  lastPuzzle: family("last-puzzle.", v.string(), "", ["erase"]),

  // What has been shown or asked
  isInvited: key("invited", v.boolean(), true),
  /** By the kind of game. */
  showsIntro: family("intro-", v.boolean(), true),
  nameAsked: key("name-asked", v.boolean(), false, ["erase"]),
  persistAsked: key("persist-asked", v.boolean(), false),
  offersToMoveIn: key("moving-in", v.boolean(), true),
  exportedOn: key("exported", v.string(), "", ["erase"]),

  // Work in progress
  /** By a game's id, since a phone may reload the page at any moment. */
  typedRow: family("draft.", HolesShape, [], ["erase"]),
  /** Likewise, the rows that its hints have replaced. */
  setAside: family("set-aside.", SetAsideShape, NOTHING_SET_ASIDE, ["erase"]),
  computerGame: key("computer", v.nullable(ComputerGameShape), null, ["erase"]),
  helperSheet: key("helper", v.nullable(SheetShape), null, ["erase"]),
  /** By the kind of game. */
  helperRow: family("helper-row.", HelperRowShape, { holes: [], black: 0, white: 0 }, ["erase"]),
  helperText: key("helper-text", v.string(), "", ["erase"]),
  /** How that text is read, and the answers so far. */
  helperSettling: key("helper-draft", v.nullable(HelperDraftShape), null, ["erase"]),
  helperTakesMarks: key("helper-marks", v.boolean(), false),
  /** By the id of a game that ended before its review came. */
  isOwedReview: family("unreviewed.", v.boolean(), false, ["erase"]),
  /** How often the coach has run out of time over it. */
  reviewTimeouts: family("review-timeouts.", v.number(), 0, ["erase"]),

  /** By a challenge's token. Its game would bring it back to the list. */
  isRemoved: family("removed-challenge.", v.boolean(), false, ["export", "erase"]),

  /** By a live room's code. Whoever has it can move as the player, so it is not exported. */
  seat: family("seat.", v.nullable(SeatShape), null, ["erase"]),

  // Learning
  /** By the kind of game and the chapter, as `digits.places`. */
  tick: family("chapter.", v.nullable(TickShape), null, ["export", "erase"]),
  /** Likewise, or by a topic that is practised alone: how far it has come. */
  run: family("run.", v.nullable(RunShape), null, ["erase"]),
  /** A puzzle's id, a space and the answer. */
  lastWrongAnswer: key("wrong-answer", v.string(), "", ["erase"]),
  drillsOfTheDay: key("drills", DrillsShape, { day: "", ids: [] }, ["erase"]),

  // For play with no connection
  /** The server's clock less the device's, in milliseconds. */
  clockOffset: key("clock", v.number(), 0),
  days: key("days", DaysShape, { first: "", last: "", codes: {} }),
  /** Scrambled puzzles, by their rules and language. */
  puzzleStock: family("stock.", v.string(), ""),
  /** By their days, each as in a puzzle's link. */
  dailyPuzzles: key("daily-puzzles", v.record(v.string(), v.string()), {}),
  /** Scrambled, for today's puzzle and the next few, by their language and rows. */
  dailySolution: family("daily-solution.", v.string(), ""),
  /** By a puzzle's id. */
  solution: family("solution.", SolutionShape, { at: 0, hidden: "" }, ["erase"]),

  // Records that the database did not take, by their ids. Their collections check them.
  unsavedGame: family("parked.", v.unknown(), null, ["erase"]),
  unsavedChallenge: family("challenge.", v.unknown(), null, ["erase"]),
  unsavedMatch: family("match.", v.unknown(), null, ["erase"]),

  // Housekeeping
  /** It changes with each erasure, so that other tabs can tell. */
  erasure: key("erased", v.string(), ""),
  oldGamesAreUnsealed: key("unsealed", v.boolean(), false),
};
