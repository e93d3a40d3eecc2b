/** Choosing a puzzle's sort and level, on the board and for a sheet. */

import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import { LEVELS } from "../../model/puzzles.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { Segments } from "../../ui/controls.tsx";

/** A sort is named by its rules. */
export function chosenSort({ prefs }: App): string {
  const chosen = prefs.get(KEYS.puzzleRules);
  return Object.hasOwn(facts.puzzles, chosen) ? chosen : facts.modes.puzzle.rules;
}

interface ChoiceProps<Value> {
  value: Value;
  onChange: (value: Value) => unknown;
}

export function SortChoice(props: ChoiceProps<string>): VNode {
  return <Segments name="sort" label={_("Puzzle")} choices={Object.entries(facts.puzzles)} {...props} />;
}

export function LevelChoice(props: ChoiceProps<number>): VNode {
  return (
    <>
      <p class="count-name">{_("Level")}</p>
      <Segments name="level" label={_("Level")} choices={LEVELS.map((level) => [level, level])} {...props} />
    </>
  );
}
