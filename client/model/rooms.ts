/** A live room, as one seat sees it, and how that becomes the record of the player's own game. */

import { type Duel, type Pair, type Side } from "./duel.ts";
import { asDuel, duelOf, isDuel, withDuel } from "./duel-records.ts";
import { facts, rulesOf } from "./facts.ts";
import type { Change } from "./moves.ts";
import { withMarks } from "./notebook.ts";
import { type GameRecord, guessesOf, isOver, LIVE, newRecord } from "./records.ts";
import { automaticMarks, play } from "./referee.ts";
import type { Complete, Schemas, Turn } from "./types.ts";

export type RoomView = Complete<Schemas["RoomView"]>;
export type RoomKind = RoomView["kind"];
export type Player = RoomView["players"][number];
export type EarlierRound = RoomView["earlier_rounds"][number];
export type RoomMove = Omit<Schemas["MoveBody"], "seat">;

/** The code in what someone has typed or pasted, which may be a whole link. It may be of any length. */
export function codeIn(text: string): string {
  const typed = /(?:join|live)\/?(?:\?[^\s#]*)?#(\w*)/.exec(text)?.[1] ?? text;
  const letters = [...typed.normalize("NFKC").toUpperCase().replace(/[^\p{L}\p{N}]/gu, "")];
  return letters.map((letter) => facts.look_alikes[letter] ?? letter).join("");
}

export function ownPlayer({ players, you }: RoomView): Player {
  return players[you];
}

/** In a duel, once someone has joined. */
export function opponentIn({ players, you }: RoomView): Player | undefined {
  return players[1 - you];
}

/** Whether this round has a game of the player's own. A race that ended before their first guess has none. */
export function hasGame(view: RoomView): boolean {
  if (view.status === "waiting") return false;
  if (view.kind === "duel") return view.players.every(({ ready }) => ready);
  const { watches, guesses } = ownPlayer(view);
  return view.status === "playing" ? !watches : guesses > 0;
}

/** Tabs agree on it. */
export function gameId(code: string, view: RoomView): string {
  return `${LIVE}-${code}-${view.round}-${ownPlayer(view).id}`;
}

export function newGame(code: string, view: RoomView, time: string): GameRecord {
  const record = { ...newRecord(LIVE, view.rules, time), id: gameId(code, view), room: { code, round: view.round } };
  if (view.kind === "race") return record;
  const other = { opponent: LIVE, name: opponentIn(view)?.name, starts: view.starter !== view.you };
  return asDuel(record, ownPlayer(view).secret ?? "", other);
}

/** A view may be older than the record, which another tab also writes. */
function longer(known: Turn[], seen: Turn[] | null): Turn[] {
  return seen && seen.length > known.length ? seen : known;
}

function duelIn(view: RoomView, known: Duel): Duel {
  const players = [ownPlayer(view), opponentIn(view)] as Pair<Player>;
  const resigned = players.findIndex((player) => player.resigned);
  return {
    ...known,
    secrets: [known.secrets[0], players[1].secret ?? ""],
    turns: [longer(known.turns[0], players[0].turns), longer(known.turns[1], players[1].turns)],
    resigned: resigned < 0 ? null : resigned as Side,
  };
}

function withTurns(record: GameRecord, seen: Turn[] | null): GameRecord {
  const turns = longer(record.turns, seen);
  if (turns === record.turns) return record;
  const notebook = withMarks(record.notebook, automaticMarks(rulesOf(record), turns));
  return { ...record, turns, notebook, pending: record.pending.slice(turns.length - record.turns.length) };
}

function ended(record: GameRecord, secret: string, time: string): GameRecord {
  const isWon = record.turns.at(-1)?.guess === secret;
  const resigned = Boolean(record.resigned) && !isWon;
  return { ...record, status: isWon ? "won" : "lost", secret, finished: time, pending: [], resigned };
}

/** With all that the view says of its game. */
export function catchingUp(view: RoomView, time: string): Change {
  return (record) => {
    if (isOver(record)) return record;
    if (isDuel(record)) return withDuel(record, duelIn(view, duelOf(record)), time);
    const { turns, secret, resigned } = ownPlayer(view);
    const played = withTurns(resigned ? { ...record, resigned } : record, turns);
    return secret ? ended(played, secret, time) : played;
  };
}

/** For a race whose end the player missed. Only the guesses that the server took count. */
export function endingWith({ secret, guesses: taken }: EarlierRound, time: string): Change {
  return (record) => {
    if (isOver(record)) return record;
    const guesses = guessesOf(record).slice(0, taken);
    const game = play(rulesOf(record), secret, { guesses, difficulty: record.difficulty });
    return ended(withTurns(record, "turns" in game ? game.turns : null), secret, time);
  };
}

/** The first of the record's moves that the server lacks, if it would take it now. */
export function dueMove(view: RoomView, record: GameRecord): RoomMove | null {
  const { guesses, finished } = ownPlayer(view);
  const { round } = view;
  const isDue = view.status === "playing" && !finished && (view.kind === "race" || view.turn === view.you);
  if (!isDue || record.room?.round !== round) return null;
  const guess = guessesOf(record)[guesses];
  if (guess) return { round, guess, row: guesses + 1 };
  return record.resigned ? { round, resign: true } : null;
}
