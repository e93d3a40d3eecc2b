/** Every shape that an earlier release stored, brought up to today's. No other module knows an old shape. */

import * as v from "valibot";
import { CHALLENGE_FORMAT } from "../model/challenges.ts";
import { facts } from "../model/facts.ts";
import type { Figures, GameRecord } from "../model/records.ts";
import type { Step } from "../model/types.ts";
import { newMatch } from "../model/two-players.ts";
import { HolesShape, type Key, key, KEYS } from "./keys.ts";
import type { Prefs } from "./prefs.ts";

const AnyObject = v.nullable(v.record(v.string(), v.unknown()));

const OLD_KEYS = {
  /** The one choice of rules, which were of colours. */
  variant: key("variant", v.string(), ""),
  /** One typed row for all games. `row` starts with the game's id. */
  draft: key("draft", v.nullable(v.object({ row: v.string(), holes: HolesShape })), null),
  /** The match on one device, before the database held it. */
  match: key("match", AnyObject, null),
};

const OldHelperRow = v.nullable(v.object({
  guess: v.union([v.string(), HolesShape]),
  black: v.number(),
  white: v.number(),
}));

/** Give a stored object a field that it was stored without. */
function addField(prefs: Prefs, { name }: Key<unknown>, field: string, value: unknown): void {
  const loose = key(name, AnyObject, null);
  const stored = prefs.get(loose);
  if (stored && !(field in stored)) prefs.set(loose, { ...stored, [field]: value });
}

/** The old key stays unless the new one is safe. */
function move<T>(prefs: Prefs, from: Key<unknown>, to: Key<T>, value: T): void {
  if (prefs.set(to, value)) prefs.drop(from);
}

/** At each start, since a tab of an earlier release may still be writing. */
export function upgradeKeys(prefs: Prefs): void {
  const variant = prefs.get(OLD_KEYS.variant);
  const colourRules = KEYS.rulesOfKind.of("colours");
  if (variant) move(prefs, OLD_KEYS.variant, colourRules, prefs.get(colourRules) || variant);

  const draft = prefs.get(OLD_KEYS.draft);
  if (draft) move(prefs, OLD_KEYS.draft, KEYS.typedRow.of(draft.row.split(" ")[0]), draft.holes);

  const match = prefs.get(OLD_KEYS.match);
  if (match) move(prefs, OLD_KEYS.match, KEYS.unsavedMatch.of(newMatch().id), { ...newMatch(), ...match });

  addField(prefs, KEYS.helperSheet, "aside", {});
  addField(prefs, KEYS.computerGame, "language", "en");

  for (const rowKey of Object.keys(facts.kinds).map(KEYS.helperRow.of)) {
    const row = prefs.get(key(rowKey.name, OldHelperRow, null));
    if (row) prefs.set(rowKey, { holes: [...row.guess], black: row.black, white: row.white });
  }
}

/** Before record 5 and challenge 2, a review's figures had no skill. This is what those releases showed. */
function withSkill<Old extends Figures>(figures: Old): Old {
  if (figures.skill !== undefined) return figures;
  const { par = 0, loss } = figures;
  return { ...figures, skill: par > 0 ? Math.round(100 * par / (par + Math.max(loss, 0))) : null };
}

/** The first release left out guesses that wait, where there were none. */
export function withPending(record: GameRecord): GameRecord {
  return record.pending ? record : { ...record, pending: [] };
}

/** It keeps its format until it next changes. */
export function upgradedRecord(record: GameRecord): GameRecord {
  return record.review ? { ...record, review: withSkill(record.review) } : record;
}

const FirstChallenge = v.looseObject({
  format: v.literal(1),
  results: v.array(v.looseObject({ review: v.nullish(v.custom<Figures>((value) => typeof value === "object")) })),
});

export function upgradedChallenge(value: unknown): unknown {
  if (!v.is(FirstChallenge, value)) return value;
  const results = value.results.map((result) => ({ ...result, review: result.review && withSkill(result.review) }));
  return { ...value, format: CHALLENGE_FORMAT, results };
}

const RETITLED = ["no-blacks", "no-whites"];

function upgradedStep(step: Step): Step {
  if (step.lines) return step;
  const title = RETITLED.includes(step.technique) ? facts.techniques[step.technique].title : step.title;
  const line = { parts: [step.text], rows: step.rows, pegs: [], supposed: [], concludes: false, because: [] };
  return { ...step, title, shown: true, lines: [line], conclusion_parts: [step.conclusion] };
}

/**
 * A kept puzzle or solution. Those from before there were languages name none. In version 1, a step is one text, and
 * two techniques have other titles.
 */
export function upgradedSolution<Kept extends { steps: Step[]; language?: string }>(kept: Kept): Kept {
  return { language: "en", ...kept, steps: kept.steps.map(upgradedStep) };
}
