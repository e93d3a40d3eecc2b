/** This player's game on a challenge, and what follows it. */

import { computed, signal } from "@preact/signals";
import { type Challenge, combined } from "../../model/challenges.ts";
import { facts } from "../../model/facts.ts";
import { sentResult } from "../../model/letters.ts";
import { type GameRecord, isOver } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { type TableConfig, usualConfig } from "../play/config.ts";
import { Table } from "../play/table.ts";
import type { Mailbox } from "./mailbox.ts";
import { Results } from "./results.ts";
import { SealedLink } from "./sealed-link.ts";

/** The second game of a round has the first one's difficulty, and its count to beat. */
function configFor(app: App, toBeat: number | null): TableConfig {
  const goal = toBeat ? _("To beat: {count}", { count: toBeat }) : _("Any win will do");
  const usual = usualConfig(app, facts.modes.friend, {
    label: toBeat !== null && goal,
    costOfLosing: () => _("A failure is worse than any number of guesses."),
  });
  return toBeat === null ? usual : { ...usual, difficulty: null };
}

export class Round {
  readonly table: Table;
  readonly results: Results;
  /** With this player's result, once there is one. */
  readonly link = signal<SealedLink | null>(null);

  constructor(app: App, private readonly mailbox: Mailbox, record: GameRecord, until: AbortSignal) {
    this.table = new Table(app, record, configFor(app, mailbox.get(record.token)?.match?.toBeat ?? null));
    this.results = new Results(app, mailbox, record.token ?? "", until);
    const stop = computed(() => isOver(this.table.record)).subscribe(() => {
      const { challenge } = this;
      const result = sentResult(challenge);
      mailbox.keep([challenge]);
      if (result) this.link.value = new SealedLink(app, { race: challenge.race, result }, until);
    });
    until.addEventListener("abort", () => {
      stop();
      this.table.close();
    });
  }

  /** As it stands on the screen, which is a moment ahead of the store. */
  get challenge(): Challenge {
    const own = this.mailbox.challengeOf(this.table.record);
    const stored = this.mailbox.get(own.token);
    return stored ? combined([stored, own]) : own;
  }
}
