/** The player's own game in a room. Its record is kept in step with the room, and is what joins the history. */

import { effect, signal, untracked } from "@preact/signals";
import { isDuel } from "../../model/duel-records.ts";
import { facts } from "../../model/facts.ts";
import { withoutNextMove } from "../../model/moves.ts";
import { canGoOn, type GameRecord, LIVE, withLostSecret } from "../../model/records.ts";
import {
  catchingUp,
  dueMove,
  endingWith,
  gameId,
  hasGame,
  newGame,
  ownPlayer,
  type RoomView,
} from "../../model/rooms.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { gamesOf } from "../../storage/queries.ts";
import { DuelTable } from "../duel/table.ts";
import { type TableConfig, usualConfig } from "../play/config.ts";
import { CheckingJudge } from "../play/judges.ts";
import type { KeptRecord } from "../play/kept-record.ts";
import { Table } from "../play/table.ts";
import { oweSummary } from "../shell/summaries.ts";
import type { RoomLine } from "./line.ts";

function raceConfig(app: App): TableConfig {
  const costOfLosing = () => _("You are out of this round.");
  const config = usualConfig(app, facts.modes[LIVE], { costOfLosing });
  return { ...config, label: () => "", judge: new CheckingJudge(app, false, false) };
}

function keptAt(table: Table | DuelTable): KeptRecord {
  return table instanceof Table ? table.game : table.kept;
}

export class OwnGame {
  readonly table = signal<Table | DuelTable | null>(null);
  /** Its stored record is being read. */
  readonly isOpening = signal(true);
  readonly #stops: (() => void)[];
  /** "" in a round with no game, and null before the first view. */
  #wantedId: string | null = null;
  #lastSent = "";

  constructor(private readonly app: App, private readonly code: string, private readonly line: RoomLine) {
    this.#stops = [line.view.subscribe((view) => view && this.#follow(view)), effect(() => this.#sendDueMove())];
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#wantedId = null;
    this.table.peek()?.close();
  }

  /** With the seat gone, nobody can referee them, so they are neither won nor lost. */
  async abandon(): Promise<void> {
    for (const record of await this.#gamesInPlay()) await this.app.store.games.update(record, withLostSecret);
  }

  #follow(view: RoomView): void {
    const id = hasGame(view) ? gameId(this.code, view) : "";
    if (id === this.#wantedId) return this.#catchUp();
    this.#wantedId = id;
    this.table.value?.close();
    this.table.value = null;
    this.isOpening.value = Boolean(id);
    if (id) this.#open(id, view);
    this.#endMissedRaces(view);
  }

  async #open(id: string, view: RoomView): Promise<void> {
    const { app } = this;
    const stored = await app.store.games.get(id);
    if (id !== this.#wantedId) return;
    const table = this.#tableFor(stored ?? newGame(this.code, view, app.clock.time()));
    table.entry.focus.give();
    this.table.value = table;
    this.isOpening.value = false;
    if (!stored) {
      app.notices.signal("reply");
      keptAt(table).change((record) => record);
    }
    this.#catchUp();
  }

  #tableFor(record: GameRecord): Table | DuelTable {
    const resign = () => this.line.send({ round: record.room?.round, resign: true });
    return isDuel(record) ? new DuelTable(this.app, record, resign) : new Table(this.app, record, raceConfig(this.app));
  }

  /** Most views of a race tell only of others, and need no write. */
  #catchUp(): void {
    const [view, table] = [this.line.view.peek(), this.table.peek()];
    if (!view || !table) return;
    const kept = keptAt(table);
    const change = catchingUp(view, this.app.clock.time());
    if (JSON.stringify(change(kept.record)) !== JSON.stringify(kept.record)) kept.change(change);
  }

  #sendDueMove(): void {
    const [view, table] = [this.line.view.value, this.table.value];
    const move = view && table && dueMove(view, keptAt(table).record);
    const text = move ? JSON.stringify(move) : "";
    if (text === this.#lastSent) return;
    this.#lastSent = text;
    if (!move) return;
    untracked(() => this.line.send(move)).then((refused) => {
      if (!refused || table.hasEnded || text !== this.#lastSent) return;
      keptAt(table).change(withoutNextMove);
      if (move.guess && table.entry.isEmpty) table.entry.set(move.guess);
      table.entry.refuse({ text: refused.message });
    });
  }

  /** The maker may have begun another round while this page was away. */
  async #endMissedRaces(view: RoomView): Promise<void> {
    const { store: { games }, clock } = this.app;
    if (view.kind !== "race") return;
    const { secret } = ownPlayer(view);
    const rounds = secret && !hasGame(view) ? [...view.earlier_rounds, { secret, guesses: 0 }] : view.earlier_rounds;
    for (const record of await this.#gamesInPlay()) {
      const round = rounds[(record.room?.round ?? 0) - 1];
      if (round?.guesses) oweSummary(this.app, await games.update(record, endingWith(round, clock.time())));
      else if (round) await games.remove([record.id]);
    }
  }

  async #gamesInPlay(): Promise<GameRecord[]> {
    const { records } = await this.app.store.games.find(gamesOf([LIVE], "playing"));
    return records.filter((record) => record.room?.code === this.code && canGoOn(record));
  }
}
