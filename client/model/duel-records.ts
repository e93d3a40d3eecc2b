/** A duel is kept as one record: the player's own game, which is side 0, and in `duel` the other side's. */

import { type Duel, type DuelMove, hasCracked, moved, phaseOf, type Side, turnOf, winnerOf } from "./duel.ts";
import { rulesOf } from "./facts.ts";
import type { Change } from "./moves.ts";
import { emptyNotebook, type Notebook, withMarks } from "./notebook.ts";
import { type GameRecord, isFurtherAttempt, isOver, type OtherSide } from "./records.ts";
import { automaticMarks } from "./referee.ts";
import { scramble, unscramble } from "./scrambling.ts";

export type DuelRecord = GameRecord & { duel: OtherSide };
export type Outcome = typeof OUTCOMES[number];

export const OUTCOMES = ["won", "drawn", "lost"] as const;

export function isDuel(record: GameRecord): record is DuelRecord {
  return Boolean(record.duel);
}

/** With the player's own secret locked. */
export function asDuel(
  record: GameRecord,
  secret: string,
  setup: Pick<OtherSide, "opponent" | "name" | "starts" | "seed">,
) {
  return { ...record, duel: { ...setup, hidden: scramble(secret), turns: [], notebook: emptyNotebook() } };
}

export function duelOf(record: DuelRecord): Duel {
  const { duel: theirs, hidden, secret } = record;
  const resigned = [record.resigned, theirs.resigned].findIndex(Boolean);
  // A room has the other secret, and keeps it until the end.
  const unknown = record.room ? "" : null;
  return {
    rules: rulesOf(record),
    starter: theirs.starts ? 1 : 0,
    secrets: [unscramble(theirs.hidden), hidden ? unscramble(hidden) : secret ?? unknown],
    turns: [record.turns, theirs.turns],
    resigned: resigned < 0 ? null : resigned as Side,
  };
}

/** The record stays in play until the whole duel is over, also once the player has cracked the code. */
export function withDuel(record: DuelRecord, duel: Duel, time: string): DuelRecord {
  const { rules, turns, secrets: [, secret], resigned } = duel;
  const marked = (notebook: Notebook, side: Side, known: number) =>
    turns[side].length > known ? withMarks(notebook, automaticMarks(rules, turns[side])) : notebook;
  const theirNotebook = marked(record.duel.notebook, 1, record.duel.turns.length);
  const played = {
    ...record,
    turns: turns[0],
    notebook: marked(record.notebook, 0, record.turns.length),
    pending: turns[0].length > record.turns.length ? [] : record.pending,
    resigned: resigned === 0,
    duel: { ...record.duel, turns: turns[1], notebook: theirNotebook, resigned: resigned === 1 },
  };
  if (phaseOf(duel) !== "over" || secret === "") {
    return { ...played, hidden: record.hidden ?? (secret ? scramble(secret) : null) };
  }
  return { ...played, status: hasCracked(duel, 0) ? "won" : "lost", secret, hidden: null, finished: time, pending: [] };
}

/** A move that is refused changes nothing. The player's guess that waited is played once its turn has come. */
export function moving(move: DuelMove, time: string): Change {
  return (record) => {
    const duel = isDuel(record) ? moved(duelOf(record), move) : "game-over";
    if (!isDuel(record) || typeof duel === "string") return record;
    const next = withDuel(record, duel, time);
    return next.pending.length ? moving({ side: 0, guess: next.pending[0] }, time)(next) : next;
  };
}

/** For one `row`, from 0, so that two tabs cannot both play it. The player's own may wait for its turn. */
export function guessingAt(row: number, side: Side, guess: string, time: string): Change {
  return (record) => {
    if (!isDuel(record) || isOver(record) || duelOf(record).turns[side].length !== row) return record;
    if (side === 0 && record.pending.length) return record;
    return moving({ side, guess }, time)(side === 0 ? { ...record, pending: [guess] } : record);
  };
}

export function noting(side: Side, change: (notebook: Notebook) => Notebook): Change {
  return (record) => {
    if (side === 0 || !isDuel(record)) return { ...record, notebook: change(record.notebook) };
    return { ...record, duel: { ...record.duel, notebook: change(record.duel.notebook) } };
  };
}

/** One side's game, as if it had been played alone. Only side 0's is stored. */
export function gameOfSide(record: DuelRecord, side: Side): GameRecord {
  if (side === 0) return record;
  const duel = duelOf(record);
  const { turns, notebook, resigned } = record.duel;
  const game = { ...record, turns, notebook, resigned, pending: [], review: null };
  if (!isOver(record)) return game;
  return { ...game, status: hasCracked(duel, 1) ? "won" : "lost", secret: duel.secrets[0] };
}

export function isTurnOf(record: DuelRecord, side: Side): boolean {
  return turnOf(duelOf(record)) === side;
}

/** The player's, in a finished duel. */
export function outcomeOf(record: DuelRecord): Outcome {
  const winner = winnerOf(duelOf(record));
  if (winner === null) return "drawn";
  return winner === 0 ? "won" : "lost";
}

export function scoreAgainst(records: GameRecord[], opponent: string): Record<Outcome, number> {
  const score = { won: 0, drawn: 0, lost: 0 };
  for (const record of records.filter(isDuel)) {
    if (record.duel.opponent === opponent && isOver(record) && !isFurtherAttempt(record)) score[outcomeOf(record)]++;
  }
  return score;
}
