/** What stands between Guess and the referee: a guess may be warned of, asked about or refused. */

import { rulesOf } from "../../model/facts.ts";
import { warning } from "../../model/moves.ts";
import { type GameRecord, guessesOf, isBegun } from "../../model/records.ts";
import { answer, fits } from "../../model/scoring.ts";
import type { App } from "../../platform/app.ts";
import { _, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { DOUBLE_TAP, type Entry } from "../../ui/board/entry.ts";
import { replyLetters, replyWords } from "../../ui/words/clues.ts";
import { warnsOfGuesses } from "../shell/checking.ts";
import type { Game } from "./game.ts";

export interface Offered {
  code: string;
  game: Pick<Game, "record" | "change">;
  entry: Entry;
  play(hard?: boolean): void;
}

export interface Judge {
  consider(offered: Offered): unknown;
}

/** The first row that rules a guess out, from 1, and why. */
export function contradiction(app: App, record: GameRecord, guess: string): { row: number; text: string } | null {
  const row = record.turns.findIndex((turn) => !fits(turn, guess)) + 1;
  if (!row) return null;
  const turn = record.turns[row - 1];
  if (turn.marks) return { row, text: _("If this were the code, row {row} would have other marks.", { row }) };
  const would = answer(guess, turn.guess);
  const reply = app.showsLetters ? replyLetters(would) : replyWords(rulesOf(record), would);
  return { row, text: _("If this were the code, row {row} would have got {reply}.", { row, reply }) };
}

/** From 1, or 0 if it is new. */
export function rowOfGuess(record: GameRecord, code: string): number {
  return guessesOf(record).indexOf(code) + 1;
}

/** As the setting Check my guesses says. */
export class CheckingJudge implements Judge {
  #warned = { code: "", at: 0 };

  /** `fixedHard` overrules the setting. */
  constructor(private readonly app: App, private readonly mayWarn: boolean, private readonly fixedHard?: boolean) {}

  /** Hard is fixed at the first guess. */
  isHard(record: GameRecord): boolean {
    if (isBegun(record)) return Boolean(record.hard);
    return this.fixedHard ?? this.app.prefs.get(KEYS.check) === "hard";
  }

  consider(offered: Offered): unknown {
    const { code, game: { record } } = offered;
    if (this.isHard(record)) return this.#considerOnHard(offered);
    const warns = this.mayWarn && warnsOfGuesses(this.app.prefs);
    const ruledOut = warns && contradiction(this.app, record, code);
    if (ruledOut) return this.#warn(offered, ruledOut);
    const row = rowOfGuess(record, code);
    return row ? this.#askToRepeat(offered, row) : offered.play();
  }

  #considerOnHard({ code, game: { record }, entry, play }: Offered): void {
    if (record.pending.length) return entry.refuse({ text: _("On hard, a guess has to wait for the last reply.") });
    const ruledOut = contradiction(this.app, record, code);
    if (ruledOut) entry.refuse({ row: ruledOut.row, text: sentences(_("Not on hard."), ruledOut.text) });
    else play(true);
  }

  /** Guess a second time plays it, unless that is a double tap. */
  #warn({ code, game, entry, play }: Offered, ruledOut: { row: number; text: string }): void {
    const playAnyway = () => {
      this.#warned = { code: "", at: 0 };
      play();
    };
    if (this.#warned.code !== code) {
      this.#warned = { code, at: performance.now() };
      game.change(warning(guessesOf(game.record).length));
      entry.refuse({ ...ruledOut, offers: [{ label: _("Play it anyway"), take: playAnyway }] });
    } else if (performance.now() - this.#warned.at >= DOUBLE_TAP) {
      playAnyway();
    }
  }

  async #askToRepeat({ play }: Offered, row: number): Promise<void> {
    const isWanted = await this.app.notices.ask({
      question: _("You have already played this"),
      cost: _("It was guess {row}. It will get the same reply and use up a turn.", { row }),
      yes: _("Play it again"),
    });
    if (isWanted) play();
  }
}
