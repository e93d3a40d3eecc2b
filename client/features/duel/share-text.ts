/** A duel as text: both sides' replies without the guesses, which say nothing about either secret. */

import { type DuelRecord, outcomeOf } from "../../model/duel-records.ts";
import { rulesOf } from "../../model/facts.ts";
import { range } from "../../model/lists.ts";
import { isShared } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import { _, notes } from "../../platform/text.ts";
import { outcomeWords, sideNames, verdictWords } from "../../ui/words/games.ts";
import { replyLine } from "../play/share-text.ts";

export function duelText(app: App, record: DuelRecord, link: string): string {
  const rules = rulesOf(record);
  const sides = [record.turns, record.duel.turns];
  const roundLine = (row: number) =>
    sides.map((turns) => turns[row] ? replyLine(app, rules, turns[row]) : "🏳️").join("  ");
  const heading = isShared(record)
    ? _("Pegwise duel: {result}", { result: verdictWords(record) })
    : _("Pegwise duel with {name}: {result}", { name: sideNames(record)[1], result: outcomeWords(outcomeOf(record)) });
  const rounds = Math.max(...sides.map(({ length }) => length));
  return [notes(heading, rules.description), ...range(0, rounds - 1).map(roundLine), link].join("\n");
}
