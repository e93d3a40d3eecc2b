/** The rules and the modes, which Python defines. They are set once, before anything else runs. */

import type { Facts, Mode, Rules } from "./types.ts";

export let facts: Facts;

export function setFacts(given: Facts): void {
  facts = given;
}

export function isRulesName(name: unknown): name is string {
  return typeof name === "string" && Object.hasOwn(facts.rules, name);
}

/** As people write them in an address, such as `Classic`. */
export function rulesNamed(text: string): Rules | undefined {
  const tidy = text.trim().toLowerCase();
  const name = Object.hasOwn(facts.aliases, tidy) ? facts.aliases[tidy] : tidy;
  return isRulesName(name) ? facts.rules[name] : undefined;
}

export function rulesOf(game: { rules: string }): Rules {
  return facts.rules[game.rules];
}

export function modeOf(game: { mode: string }): Mode {
  return facts.modes[game.mode];
}

export function standardRules(kind: string): Rules {
  return facts.rules[facts.kinds[kind].standard];
}

export function dailyModes(): Mode[] {
  return Object.values(facts.modes).filter((mode) => mode.daily);
}

/** The rules that differ from these in one option, if there are any. */
export function withChoice(rules: Rules, option: string, value: string): Rules | undefined {
  const wanted = Object.entries({ ...rules.choices, [option]: value });
  const hasThem = (other: Rules) => wanted.every(([name, choice]) => other.choices[name] === choice);
  return Object.values(facts.rules).find((other) => other.kind === rules.kind && hasThem(other));
}
