/** The archive of daily puzzles. */

import type { GameRecord } from "../../model/records.ts";
import { _ } from "../../platform/text.ts";
import { ArchivePage } from "../archive/controller.ts";
import { Dealer } from "../daily-puzzle/dealer.ts";

export class PuzzleArchivePage extends ArchivePage {
  readonly dealer = new Dealer(this.app, this.holder, () => _("Archive games never touch your streak."));

  override open(record: GameRecord): void {
    this.dealer.open(record);
  }
}
