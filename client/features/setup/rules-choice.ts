/** Choosing a game's rules, which are remembered for the next. */

import { signal } from "@preact/signals";
import { facts, isRulesName, standardRules } from "../../model/facts.ts";
import type { Mode, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";

/** The rules of this kind that the player chose last, on any page. */
function lastOfKind({ prefs }: App, kind: string): Rules {
  const name = prefs.get(KEYS.rulesOfKind.of(kind));
  return isRulesName(name) && facts.rules[name].kind === kind ? facts.rules[name] : standardRules(kind);
}

/** The rules with which a mode's next game starts. */
export function lastRules(app: App, mode: Mode): Rules {
  const usual = facts.rules[mode.rules];
  if (!mode.picks_rules) return usual;
  const kind = app.prefs.get(KEYS.kindOfMode.of(mode.id));
  return lastOfKind(app, Object.hasOwn(facts.kinds, kind) ? kind : usual.kind);
}

/** Home's links name the game. That is a choice like any other, so a reload must not make it again. */
export function takeLinkedKind({ navigation, prefs }: App, mode: Mode): void {
  const kind = navigation.takeQuery("kind");
  if (kind && Object.hasOwn(facts.kinds, kind)) prefs.set(KEYS.kindOfMode.of(mode.id), kind);
}

export class RulesChoice {
  readonly isDialogOpen = signal(false);

  constructor(
    private readonly app: App,
    private readonly mode: Mode,
    private readonly onPick: (rules: Rules) => void,
  ) {}

  pick(rules: Rules): void {
    this.app.prefs.set(KEYS.rulesOfKind.of(rules.kind), rules.name);
    this.app.prefs.set(KEYS.kindOfMode.of(this.mode.id), rules.kind);
    this.onPick(rules);
  }

  pickKind(kind: string): void {
    this.pick(lastOfKind(this.app, kind));
  }
}
