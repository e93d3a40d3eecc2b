/** The guided first game. It is stored nowhere but in its tab, and counts for nothing. */

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { facts, standardRules } from "../../model/facts.ts";
import { type GuidedGame, guidedGame, nearestWin, surePegs } from "../../model/guided-game.ts";
import { allows } from "../../model/scoring.ts";
import type { Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { Entry } from "../../ui/board/entry.ts";
import { spoken } from "../../ui/reasons/parts.tsx";
import { clueWords } from "../../ui/words/clues.ts";
import { withdrawInvitation } from "../shell/invitation.ts";
import { promptFor } from "./lessons.ts";

const Progress = v.object({ kind: v.string(), guesses: v.array(v.string()) });
const STEPS = 4;

export class GuidePage {
  readonly entry: Entry;
  readonly steps = STEPS;
  /** False after a reload on the result, which is then not celebrated again. */
  readonly wasInPlay: boolean;
  readonly #progress = signal({ kind: "colours", guesses: [] as string[] });
  readonly #game = computed(() => guidedGame(this.rules, this.#progress.value.guesses));

  constructor(readonly app: App) {
    this.entry = new Entry({
      rules: () => this.rules,
      action: () => _("Guess"),
      notices: app.notices,
      isResting: () => this.game.isWon,
      submit: (code) => this.#play(code),
    });
    this.#resume();
    this.wasInPlay = !this.game.isWon;
  }

  get rules(): Rules {
    return standardRules(this.#progress.value.kind);
  }

  get game(): GuidedGame {
    return this.#game.value;
  }

  /** From 1. The last is the win. */
  get step(): number {
    return this.game.isWon ? STEPS : Math.min(this.game.turns.length + 1, STEPS - 1);
  }

  /** Also from the start again. */
  chooseKind(kind: string): void {
    if (!Object.hasOwn(facts.kinds, kind)) return;
    this.app.prefs.set(KEYS.kindAtHome, kind);
    this.#goTo(kind, []);
  }

  showAWin(): void {
    this.entry.replace(nearestWin(this.game), _("This fits every clue so far."));
    this.entry.focusAction.give();
  }

  skip(): void {
    withdrawInvitation(this.app.prefs);
  }

  #resume(): void {
    const { navigation, prefs } = this.app;
    const noted = navigation.noted("guide");
    if (!v.is(Progress, noted) || !Object.hasOwn(facts.kinds, noted.kind)) {
      return this.chooseKind(navigation.takeQuery("kind") ?? prefs.get(KEYS.kindAtHome));
    }
    const { guesses } = standardRules(noted.kind);
    this.#goTo(noted.kind, noted.guesses.filter((guess) => allows(guesses, guess)));
  }

  #goTo(kind: string, guesses: string[]): void {
    batch(() => {
      this.#progress.value = { kind, guesses };
      this.entry.reset(surePegs(this.game));
    });
    this.app.navigation.note("guide", { kind, guesses });
  }

  #play(code: string): void {
    const { notices, prefs } = this.app;
    const { kind, guesses } = this.#progress.value;
    const row = guesses.indexOf(code) + 1;
    if (row) return this.entry.refuse({ text: _("You have already played this."), row });
    this.#goTo(kind, [...guesses, code]);
    const { rules, game } = this;
    if (game.turns.length > 1 && !game.isWon && !this.entry.isEmpty) {
      this.entry.say(_("The places you have proved are filled in."));
    }
    const reply = { number: game.turns.length, clue: clueWords(rules, game.turns[guesses.length]) };
    const next = !game.isWon && spoken(rules, promptFor(rules, game));
    notices.announce(sentences(_("Guess {number}, {clue}.", reply), next));
    notices.signal(game.isWon ? "win" : "reply");
    withdrawInvitation(prefs);
    if (game.isWon) prefs.set(KEYS.showsIntro.of(kind), false);
  }
}
