/** Export and Import, and what each reports. */

import { signal } from "@preact/signals";
import { modeOf } from "../../model/facts.ts";
import type { Merged } from "../../model/merging.ts";
import { counts } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import { askToPersist } from "../../platform/persistence.ts";
import { _, ngettext, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import {
  chaptersDone,
  type ExportFault,
  exportOf,
  type Imported,
  importInto,
  readExport,
} from "../../storage/transfer.ts";
import { dateOf, shortOutcome } from "../../ui/words/games.ts";
import { withdrawInvitation } from "../shell/invitation.ts";

const LARGEST_FILE = 200 * 2 ** 20;

export interface Report {
  text: string;
  isDone: boolean;
}

/** Unlike `File.text`, it heeds a byte order mark, as of a file that an editor saved again. Empty if it cannot be read. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => reader.onloadend = () => resolve(String(reader.result ?? "")));
}

function faultWords(found: ExportFault): string {
  switch (found.fault) {
    case "foreign":
      return _("It is not a Pegwise export.");
    case "cut-off":
      return _("It is damaged or cut off.");
    case "newer":
      return _("It was made by a newer Pegwise. Update this one first.");
    case "no-games":
      return _("It is damaged: it lists no games.");
    case "challenge":
      return _("It is damaged: challenge {number} cannot be read.", { number: found.number });
    case "game":
      return _("It is damaged: game {number} has a bad “{field}”.", { number: found.number, field: found.field });
  }
}

function recountWords({ old, taken }: Merged["displaced"][number]): string {
  const { title, counts: isInStats } = modeOf(taken);
  const values = { game: title, date: dateOf(taken), before: shortOutcome(old), after: shortOutcome(taken) };
  if (!isInStats) return "";
  return counts(old)
    ? _("{game}, {date}, now counts as “{after}” in place of “{before}”.", values)
    : _("{game}, {date}, now counts as “{after}”.", values);
}

function importWords({ games: { added, continued, rivals, displaced }, challenges, chapters }: Imported): string {
  const told = sentences(
    added > 0 && ngettext("Imported {count} game.", "Imported {count} games.", added),
    continued > 0 &&
      ngettext("{count} game was brought up to date.", "{count} games were brought up to date.", continued),
    rivals > 0 && ngettext(
      "{count} puzzle was also played differently here, and every game is kept.",
      "{count} puzzles were also played differently here, and every game is kept.",
      rivals,
    ),
    ...displaced.map(recountWords),
    challenges > 0 && ngettext("Imported {count} challenge.", "Imported {count} challenges.", challenges),
    chapters > 0 && _("Your course is brought up to date."),
  );
  return told || _("Nothing new: every game in that file is already here.");
}

export class Transfer {
  readonly report = signal<Report | null>(null);

  constructor(private readonly app: App) {}

  tell(text: string, isDone: boolean): void {
    this.report.value = { text, isDone };
  }

  async export(): Promise<void> {
    const { store, prefs, clock, browser } = this.app;
    const found = await exportOf(store);
    if (!found) return this.tell(_("Nothing was exported, since your games cannot be read just now."), false);
    const { file, leftOut } = found;
    const warning = leftOut > 0 && ngettext(
      "{count} stored game is left out: it is damaged, or from a newer Pegwise.",
      "{count} stored games are left out: they are damaged, or from a newer Pegwise.",
      leftOut,
    );
    const games = file.games.length;
    const challenges = file.challenges.length;
    const hasTicks = chaptersDone(store) > 0;
    if (!games && !challenges && !hasTicks) return this.tell(warning || _("There are no games to export yet."), false);
    browser.download(`pegwise-${clock.today()}.json`, JSON.stringify(file));
    const text = sentences(
      ngettext("Exported {count} game.", "Exported {count} games.", games),
      challenges > 0 &&
        ngettext("The file also has {count} challenge.", "The file also has {count} challenges.", challenges),
      hasTicks && _("The file also has your progress in the course."),
      warning,
    );
    this.tell(text, true);
    prefs.set(KEYS.exportedOn, clock.today());
  }

  async import(file: File): Promise<void> {
    const { store, prefs } = this.app;
    const refuse = (cause: string) =>
      this.tell(sentences(_("{file} was not imported.", { file: file.name }), cause, _("Nothing has changed.")), false);
    this.report.value = null;
    if (file.size > LARGEST_FILE) return refuse(_("It is far too large to be a Pegwise export."));
    const read = readExport(await textOf(file));
    if ("fault" in read) return refuse(faultWords(read));
    const imported = await importInto(store, read).catch(() => null);
    if (!imported) return refuse(_("The browser’s storage is blocked, full or out of reach."));
    askToPersist(this.app.prefs);
    prefs.set(KEYS.offersToMoveIn, false);
    withdrawInvitation(prefs);
    this.tell(importWords(imported), true);
  }
}
