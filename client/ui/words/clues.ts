/** Symbols, codes, replies and notes in words. */

import { facts } from "../../model/facts.ts";
import { type Note, type Notebook, noteOn, type Square } from "../../model/notebook.ts";
import type { Clue, Facts, Mark, Reply, Rules } from "../../model/types.ts";
import { _, capital, ngettext, withCommas } from "../../platform/text.ts";
import { wordsOf } from "./by-kind.ts";

/** How a symbol's peg looks, and what it is called. */
export function paintOf(rules: Rules, symbol: string): Facts["paints"][string] {
  return facts.paints[rules.colours[Number(symbol) - 1] ?? "blank"];
}

export function symbolName(rules: Rules, symbol: string): string {
  return rules.look === "pegs" ? paintOf(rules, symbol).name : symbol;
}

export function codeWords(rules: Rules, code: string): string {
  return [...code].map((symbol) => symbolName(rules, symbol)).join(" ");
}

export function goalWords(rules: Rules): string {
  const { goal } = wordsOf(rules);
  return rules.secrets.distinct ? goal.distinct : goal.repeats;
}

export function replyWords(rules: Rules, { black, white }: Reply): string {
  return _("{black}, {white}", { black: wordsOf(rules).black(black), white: wordsOf(rules).white(white) });
}

export function replyLetters({ black, white }: Reply): string {
  return `${black}A${white}B`;
}

function markWords(mark: Mark, symbol: string): string {
  if (mark === "green") return _("{symbol} in place", { symbol });
  return mark === "yellow" ? _("{symbol} elsewhere", { symbol }) : _("{symbol} absent", { symbol });
}

export function clueWords(rules: Rules, clue: Clue): string {
  const marked = clue.marks?.map((mark, hole) => markWords(mark, symbolName(rules, clue.guess[hole])));
  const guess = marked ? withCommas(...marked) : codeWords(rules, clue.guess);
  return _("{guess}: {reply}", { guess, reply: replyWords(rules, clue) });
}

/** For screen readers. `left` may be "". */
export function guessNews(number: number, clue: string, left: string): string {
  const values = { number, clue, left };
  return left ? _("Guess {number}, {clue}. {left}.", values) : _("Guess {number}, {clue}.", values);
}

/** A padlock puzzle gives its replies in sentences. */
export function padlockWords({ black, white }: Reply): string {
  const count = black + white;
  if (!count) return _("Nothing is right.");
  if (!white) {
    return ngettext("{count} digit is right and well placed.", "{count} digits are right and well placed.", count);
  }
  if (!black) {
    return ngettext(
      "{count} digit is right but wrongly placed.",
      "{count} digits are right but wrongly placed.",
      count,
    );
  }
  return _("{count} digits are right: {black} well placed and {white} wrongly placed.", { count, black, white });
}

export function noteWords(note: Note): string {
  switch (note) {
    case "out":
      return _("crossed out");
    case "in":
      return _("surely in");
    case "maybe":
      return _("could be here");
    case "no":
      return _("not here");
    case "here":
      return _("surely here");
    default:
      return _("unmarked");
  }
}

export function squareWords(rules: Rules, notebook: Notebook, square: Square): string {
  const symbol = capital(symbolName(rules, square.symbol));
  const { place } = square;
  const name = place ? _("{symbol} in place {place}", { symbol, place }) : wordsOf(rules).column(symbol);
  return _("{square}: {mark}", { square: name, mark: noteWords(noteOn(notebook, square)) });
}
