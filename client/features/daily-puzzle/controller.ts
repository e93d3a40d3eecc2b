/** The daily puzzle: a daily whose rows are given. */

import { facts } from "../../model/facts.ts";
import { type GameRecord, isBegun } from "../../model/records.ts";
import type { Mode } from "../../model/types.ts";
import { DailyPage } from "../daily/controller.ts";
import { Dealer } from "./dealer.ts";
import { keepPuzzlesAhead } from "./supply.ts";

export class DailyPuzzlePage extends DailyPage {
  readonly dealer = new Dealer(this.app, this.holder, (record) => this.costOfLosing(record));

  /** A race on its day is about the daily code or number. */
  override get race(): undefined {
    return undefined;
  }

  protected override get endless(): Mode {
    return facts.modes.puzzle;
  }

  override start(): Promise<void> {
    keepPuzzlesAhead(this.app);
    return super.start();
  }

  override open(record: GameRecord): void {
    this.dealer.open(record, "");
  }

  /** A typed row begins a puzzle, so there is none to take along. */
  protected override moveToNewDay(): void {
    if (!this.table || !isBegun(this.table.record)) this.openToday();
  }
}
