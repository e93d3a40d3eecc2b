/** Junior, for a child who cannot read: no question to answer, no figure and no review. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { type JuniorBoard, juniorBoard } from "../../model/junior.ts";
import { canGoOn, type GameRecord, isBegun, isFurtherAttempt, newRecord, withRecord } from "../../model/records.ts";
import type { Mode } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";
import { type TableConfig, usualConfig } from "../play/config.ts";
import { type Offered, rowOfGuess } from "../play/judges.ts";
import { TableHolder } from "../play/table-holder.ts";
import type { Table } from "../play/table.ts";

/** The row is emptied, since a child may not find the way to erase it. It is still there, in the row pointed at. */
function refuseRepeats({ code, game, entry, play }: Offered): void {
  const row = rowOfGuess(game.record, code);
  if (!row) return play();
  entry.set("");
  entry.refuse({ text: _("You have already played this."), row });
}

function juniorConfig(app: App, mode: Mode, { difficulty }: GameRecord): TableConfig {
  return {
    ...usualConfig(app, mode, { costOfLosing: () => "" }),
    label: () => "",
    counter: () => "",
    teaches: difficulty !== "easy",
    hasNotebook: false,
    hasNudge: () => false,
    judge: { consider: refuseRepeats },
    difficulty: null,
    givingUp: null,
    coach: () => null,
  };
}

export class JuniorPage {
  readonly isChoosing = signal(false);
  readonly #holder: TableHolder;
  #inPlay: ReadonlySignal<Found<GameRecord>> | null = null;

  constructor(readonly app: App, readonly mode: Mode) {
    this.#holder = new TableHolder(app);
  }

  get table(): Table | null {
    return this.#holder.table;
  }

  /** The row that is typed has been played before. */
  get isRepeating(): boolean {
    const code = this.table?.entry.code;
    return Boolean(code && this.table && rowOfGuess(this.table.record, code));
  }

  /** A reload comes back to its game even once that is over. A new visit does not. */
  async start(): Promise<void> {
    const { navigation, prefs, store } = this.app;
    const shown = navigation.gameShown();
    this.#inPlay = await store.games.watch(gamesOf([this.mode.id], "playing"));
    const reloaded = shown && await store.games.get(shown);
    if (reloaded) this.#open(reloaded);
    else this.play(juniorBoard(prefs.get(KEYS.juniorBoard)));
  }

  /** The game under way on this board, or else a new one. */
  play({ rules, difficulty }: JuniorBoard): void {
    const { app, mode, table } = this;
    const stored = this.#inPlay?.value.records ?? [];
    const unfinished = (table ? withRecord(stored, table.record) : stored)
      .filter((record) => record.rules === rules && canGoOn(record) && !isFurtherAttempt(record));
    app.prefs.set(KEYS.juniorBoard, rules);
    this.isChoosing.value = false;
    this.#open(
      unfinished.findLast(isBegun) ?? unfinished[0] ?? newRecord(mode.id, rules, app.clock.time(), { difficulty }),
    );
  }

  #open(record: GameRecord): void {
    this.app.navigation.noteGameShown(record.id);
    this.#holder.open(record, juniorConfig(this.app, this.mode, record));
  }
}
