/** A way to play is a configuration of the table. This has its shape, and the usual one. */

import { rulesOf } from "../../model/facts.ts";
import { type GameRecord, guessesOf, isFurtherAttempt, limitOf } from "../../model/records.ts";
import type { Difficulty, Mode } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _, notes } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { Coach } from "../review/coach.tsx";
import { reviewOfRecord } from "../review/review.ts";
import { oweSummary } from "../shell/summaries.ts";
import { rememberDifficulty } from "./difficulty.ts";
import { CheckingJudge, type Judge } from "./judges.ts";

const ROWS_AHEAD = 10;

export interface DifficultyChoice {
  /** Returns whether to take it. */
  accept(record: GameRecord, difficulty: Difficulty): Promise<boolean> | boolean;
  /** What to add to the news that the game is easy. */
  easyNote: string;
}

export interface GivingUp {
  tool: string;
  question: string;
  yes: string;
  cost(record: GameRecord): string;
}

export interface TableConfig {
  /** For the subtitle: whose turn it is, or how this game differs. */
  label(record: GameRecord): string;
  progress(record: GameRecord): string;
  counter(record: GameRecord): string;
  /** How many rows to draw, used or not. */
  rows(record: GameRecord): number;
  /** A player who is new to the game is told its goal, and its first replies in words. */
  teaches: boolean;
  hasNotebook: boolean;
  hasHint(record: GameRecord): boolean;
  hasNudge(record: GameRecord): boolean;
  judge: Judge;
  difficulty: DifficultyChoice | null;
  givingUp: GivingUp | null;
  /** `isFresh` if the game has only just ended. */
  coach(record: GameRecord, isFresh: boolean): Coach | null;
}

export interface Usual {
  costOfLosing(record: GameRecord): string;
  /** Whose turn it is, or what kind of game. */
  label?: string | false;
  /** Hints, the counter, warnings and easy. By default, as the mode and the settings say. */
  aids?: boolean;
  /** The rules can be chosen until the first guess. */
  offersRules?: boolean;
  /** The game that opened this round of a match. Both have one difficulty. */
  opener?: Pick<GameRecord, "hard"> | null;
}

/** With no limit, the row's own number says it all. */
function turnWords(record: GameRecord): string {
  const limit = limitOf(record);
  const number = Math.min(guessesOf(record).length + 1, limit ?? Infinity);
  return limit ? _("Guess {number} of {limit}", { number, limit }) : "";
}

/** A game with no limit grows. */
function rowsFor(record: GameRecord): number {
  return limitOf(record) ?? guessesOf(record).length + ROWS_AHEAD;
}

export function usualConfig(app: App, mode: Mode, usual: Usual): TableConfig {
  const { costOfLosing, label, aids, offersRules, opener } = usual;
  const isAided = aids ?? true;
  const judge = new CheckingJudge(app, isAided, opener ? Boolean(opener.hard) : undefined);
  const hasHint = (record: GameRecord) => isAided && mode.hints.includes(record.difficulty);
  const difficulty: DifficultyChoice = {
    accept(_record, chosen) {
      rememberDifficulty(app, mode, chosen);
      return true;
    },
    easyNote: mode.counts ? _("Not counted in stats.") : "",
  };
  return {
    label: (record) => notes(isFurtherAttempt(record) && _("Replay"), label, judge.isHard(record) && _("Hard")),
    progress: turnWords,
    counter(record) {
      const rules = rulesOf(record);
      const last = record.turns.at(-1);
      const isOn = aids ?? app.prefs.get(KEYS.counter);
      if (last) return isOn ? wordsOf(rules).left(last.after) : "";
      // Before the first guess it belongs to the choice of rules, whatever the setting.
      return isOn || offersRules ? wordsOf(rules).possible(rules.codes) : "";
    },
    rows: rowsFor,
    teaches: true,
    hasNotebook: true,
    hasHint,
    hasNudge: hasHint,
    judge,
    difficulty: isAided && !opener && mode.difficulties.length > 1 ? difficulty : null,
    givingUp: { tool: _("Resign"), question: _("Resign this game?"), yes: _("Resign"), cost: costOfLosing },
    coach(record, isFresh) {
      if (isFresh && record.turns.length) oweSummary(app, record);
      return reviewOfRecord(app, record);
    },
  };
}
