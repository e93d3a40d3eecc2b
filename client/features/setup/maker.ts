/** Making a secret on the board, for the computer, another player or a friend. */

import { type Signal, signal } from "@preact/signals";
import { facts, isRulesName } from "../../model/facts.ts";
import { randomCode } from "../../model/scoring.ts";
import type { Mode, Rules } from "../../model/types.ts";
import { refusal } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { Entry } from "../../ui/board/entry.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { lastRules, RulesChoice, takeLinkedKind } from "./rules-choice.ts";
import { UnsentRow } from "./unsent-row.ts";

export interface Making {
  /** The name of the button that locks the secret, if it does more. */
  action?: string;
  /** The rules to start from, if not those chosen last. */
  rules?: Rules;
  /** Rules that cannot be chosen, such as those of a match's first round. */
  fixedRules?(): Rules | null | undefined;
  /** Which secret is being made, where there are several in turn. */
  purpose?(): string;
  /** Whoever loads the page next may be the opponent, so a half-made secret is not kept. */
  isPrivate?(): boolean;
  /** After the player has chosen other rules. */
  onPick?(): void;
  lock(rules: Rules, secret: string): unknown;
}

export class Maker {
  readonly entry: Entry;
  readonly choice: RulesChoice;
  readonly #chosen: Signal<Rules>;
  readonly #isLocking = signal(false);
  readonly #unsent: UnsentRow;

  constructor(private readonly app: App, mode: Mode, private readonly making: Making) {
    takeLinkedKind(app, mode);
    const beforeReload = app.navigation.noted("rules");
    this.#chosen = signal(isRulesName(beforeReload) ? facts.rules[beforeReload] : making.rules ?? lastRules(app, mode));
    this.choice = new RulesChoice(app, mode, (rules) => {
      this.useRules(rules);
      this.entry.say("");
      making.onPick?.();
    });
    this.entry = new Entry({
      rules: () => this.rules,
      pattern: () => this.rules.secrets,
      action: () => making.action ?? wordsOf(this.rules).lock,
      notices: app.notices,
      isResting: () => this.#isLocking.value,
      submit: (secret) => this.#lock(secret),
      onChange: (holes) => this.#unsent.keep(making.isPrivate?.() ? [] : holes, making.purpose?.()),
    });
    this.#unsent = new UnsentRow(app.navigation, "secret");
  }

  get rules(): Rules {
    return this.making.fixedRules?.() ?? this.#chosen.value;
  }

  get offersRules(): boolean {
    return !this.making.fixedRules?.();
  }

  /** For this tab, and unlike a choice, not for the next visit. */
  useRules(rules: Rules): void {
    this.#chosen.value = rules;
    this.app.navigation.note("rules", rules.name);
  }

  /** With what was typed for this purpose before a reload, or else an empty row. */
  begin(): void {
    this.entry.reset(this.#unsent.kept(this.making.purpose?.()));
  }

  pickAtRandom(): void {
    this.entry.replace(randomCode(this.rules.secrets, this.app.random), _("Picked at random."));
  }

  async #lock(secret: string): Promise<void> {
    const { entry } = this;
    entry.reset();
    entry.say(_("Locking it away…"));
    this.app.notices.announce(_("Locked.")); // This also takes the last peg's name out of the page.
    this.#isLocking.value = true;
    try {
      await this.making.lock(this.rules, secret);
      entry.say("");
    } catch (error) {
      entry.set(secret);
      entry.refuse({ text: refusal(error).message });
    } finally {
      this.#isLocking.value = false;
    }
  }
}
