/** Which of the reasoner's steps a player should be told next. */

import { hasStep, type Notebook, notesOf } from "./notebook.ts";
import type { Fact, Rules, Step } from "./types.ts";

/** A mark says that a symbol is in, but not how often. */
function isWhollyANote(rules: Rules, fact: Fact): boolean {
  if ("hole" in fact || !fact.most) return true;
  return fact.least === 1 && fact.most === (rules.secrets.distinct ? 1 : rules.pegs);
}

/**
 * The first that adds to the notebook, or before it one that it rests on and that the player has not met.
 * `told` has the places, from 0, of those that they have been told. Steps above the `hardest` level, and those
 * that rest on one, are left out.
 */
export function nextStep(
  rules: Rules,
  notebook: Notebook,
  steps: Step[],
  told: Set<number>,
  hardest = Infinity,
): number | null {
  const isMet = (place: number) => {
    const step = steps[place];
    return told.has(place) ||
      (hasStep(rules, notebook, step) && step.facts.every((fact) => isWhollyANote(rules, fact)));
  };
  const firstUnmet = (place: number): number => {
    const unmet = steps[place].uses.find((number) => !isMet(number - 1));
    return unmet ? firstUnmet(unmet - 1) : place;
  };
  const isWithinReach = (place: number): boolean =>
    isMet(place) || (steps[place].level <= hardest && steps[place].uses.every((number) => isWithinReach(number - 1)));
  const isNews = (step: Step, place: number) =>
    step.shown && !told.has(place) && step.facts.flatMap(notesOf).length > 0 && !hasStep(rules, notebook, step);
  const place = steps.findIndex((step, place) => isNews(step, place) && isWithinReach(place));
  return place < 0 ? null : firstUnmet(place);
}
