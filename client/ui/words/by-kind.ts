/** The sentences that differ between colours and digits. */

import type { Rules } from "../../model/types.ts";
import { _, ngettext, type Values } from "../../platform/text.ts";

function colourWords() {
  return {
    name: _("The code"),
    covered: _("The hidden code"),
    yours: _("Your code"),
    theirs: _("Their code"),
    ofPlayer: (player: number) => _("Player {player}’s code", { player }),
    willShow: _("You will see the code."),
    lock: _("Lock code"),
    goal: {
      repeats: _("Find the hidden code. Colours may repeat."),
      distinct: _("Find the hidden code. Its colours all differ."),
    },
    meanings: {
      black: _("Right colour, right place"),
      white: _("Right colour, wrong place"),
      none: _("No pins: none of these colours is in the code."),
    },
    unsaid: _("Pins do not say which peg earned them."),
    difficulties: { normal: _("Pins only"), easy: _("Marks each peg") },
    easyDoes: _("Easy marks each peg: ✓ in place, ↔ elsewhere, ✕ absent."),
    keys: _("Colours"),
    make: _("Make a code"),
    random: _("Random code"),
    secretWas: _("The code was {picture}"),
    enterRevealed: _("Enter the revealed code"),
    marks: _("✓ in place, ↔ elsewhere, ✕ absent."),
    pinsBelow: _("Below, the pins stand under the pegs that earned them."),
    notebookHelp: _(
      "Tap a colour to cross it out, again to ring it. Tap a square for “could be here”, again for “not here”. Hold it for “surely here”.",
    ),
    onPaper: _(
      "Only one code fits all the rows of a puzzle. Colours may repeat. Black counts the right colours in the right place, and white those in a wrong place.",
    ),
    sides: { black: _("Black"), white: _("White") },
    signs: { black: "⚫", white: "⚪" },
    column: (symbol: string) => symbol,
    left: (count: number) => ngettext("{count} code left", "{count} codes left", count),
    leftTitle: _("Codes left"),
    ruledOut: (gone: number, count: number) =>
      ngettext("It ruled out {gone} of {count} code.", "It ruled out {gone} of {count} codes.", count, { gone }),
    possible: (count: number) => ngettext("{count} possible code", "{count} possible codes", count),
    short: (count: number) =>
      ngettext("The row is short: add {count} more peg.", "The row is short: add {count} more pegs.", count),
    repeated: (symbol: string) => _("{symbol} is repeated, and repeats are off.", { symbol }),
    noSuchKey: (key: string, colours: number) =>
      _("There is no colour {key} here. The colours are 1 to {colours}.", { key, colours }),
    black: (count: number) => _("{count} black", { count }),
    white: (count: number) => _("{count} white", { count }),
    earned: {
      black: (symbol: string) => _("{symbol} earned a black pin", { symbol }),
      white: (symbol: string) => _("{symbol} earned a white pin", { symbol }),
    },
    excess: (pins: number, pegs: number) => _("That is {pins} pins for {pegs} pegs.", { pins, pegs }),
    exact: (values: Values) => _("{symbol} in place {place} is exactly right: a black pin.", values),
    near: (values: Values) => _("{symbol} in place {place} matches place {match} of the code: a white pin.", values),
  };
}

type Words = ReturnType<typeof colourWords>;

function digitWords(): Words {
  return {
    name: _("The number"),
    covered: _("The hidden number"),
    yours: _("Your number"),
    theirs: _("Their number"),
    ofPlayer: (player) => _("Player {player}’s number", { player }),
    willShow: _("You will see the number."),
    lock: _("Lock number"),
    goal: {
      repeats: _("Find the hidden number. Digits may repeat."),
      distinct: _("Find the hidden number. Its digits all differ."),
    },
    meanings: {
      black: _("Right digit, right place"),
      white: _("Right digit, wrong place"),
      none: _("None of these digits is in the number."),
    },
    unsaid: _("The reply does not say which digit earned what."),
    difficulties: { normal: _("Totals only"), easy: _("Marks each digit") },
    easyDoes: _("Easy marks each digit: ✓ in place, ↔ elsewhere, ✕ absent."),
    keys: _("Keypad"),
    make: _("Pick a number"),
    random: _("Random number"),
    secretWas: _("The number was {picture}"),
    enterRevealed: _("Enter the revealed number"),
    marks: _("✓ in place, ↔ elsewhere, ✕ absent."),
    pinsBelow: _("Below, the bulls and cows stand under the digits that earned them."),
    notebookHelp: _(
      "Tap a digit to cross it out, again to ring it. Tap a square for “could be here”, again for “not here”. Hold it for “surely here”.",
    ),
    onPaper: _(
      "Only one number fits all the rows of a puzzle. Its digits all differ, and it may start with 0. A bull is a right digit in the right place, and a cow one in a wrong place.",
    ),
    sides: { black: _("Bulls"), white: _("Cows") },
    signs: { black: "🐂", white: "🐄" },
    column: (digit) => _("Digit {digit}", { digit }),
    left: (count) => ngettext("{count} number left", "{count} numbers left", count),
    leftTitle: _("Numbers left"),
    ruledOut: (gone, count) =>
      ngettext("It ruled out {gone} of {count} number.", "It ruled out {gone} of {count} numbers.", count, { gone }),
    possible: (count) => ngettext("{count} possible number", "{count} possible numbers", count),
    short: (count) =>
      ngettext("The row is short: add {count} more digit.", "The row is short: add {count} more digits.", count),
    repeated: (symbol) => _("The digit {symbol} is repeated. All digits must differ.", { symbol }),
    noSuchKey: (key) => _("These rules have no digit {key}.", { key }),
    black: (count) => ngettext("{count} bull", "{count} bulls", count),
    white: (count) => ngettext("{count} cow", "{count} cows", count),
    earned: {
      black: (symbol) => _("{symbol} earned a bull", { symbol }),
      white: (symbol) => _("{symbol} earned a cow", { symbol }),
    },
    excess: (pins, pegs) => _("That is {pins} bulls and cows for {pegs} digits.", { pins, pegs }),
    exact: (values) => _("{symbol} in place {place} is exactly right: a bull.", values),
    near: (values) => _("{symbol} in place {place} matches place {match} of the number: a cow.", values),
  };
}

const translated: Record<string, Words> = {};

export function wordsOf({ kind }: Rules): Words {
  return translated[kind] ??= kind === "digits" ? digitWords() : colourWords();
}
