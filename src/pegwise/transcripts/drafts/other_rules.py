"""Other rules, or other spellings of the colours, by which a text would have more guesses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile

from pegwise.game.notation.palette import SPELLINGS, Palette
from pegwise.game.rules import Rules
from pegwise.transcripts.drafts.plain_lines import PlainLine
from pegwise.transcripts.drafts.spotting import guesses_in
from pegwise.transcripts.vocabulary import KINDS

# Each is tried on the whole sample, so that is short.
_SAMPLE = 3000
_USUAL = {
    "digits": ("digits4", "digits3", "digits5", "digits6", "digits4-repeats", "digits3-repeats", "digits5-repeats"),
    "colours": ("4x6", "5x8", "4x8", "3x6", "6x9", "4x6-blanks"),
}


@dataclass(frozen=True)
class Alternative:
    """By these `rules` and this `notation`, the start of the text has so many `guesses`."""

    rules: str
    notation: str
    guesses: int


def _counted(palette: Palette, lines: list[PlainLine]) -> Alternative:
    guesses = sum(len(guesses_in(palette, line)) for line in lines)
    return Alternative(palette.rules.name, palette.spelling, guesses)


def _best_of_each_sort(palette: Palette, lines: list[PlainLine]) -> Iterator[Alternative]:
    respelt = [replace(palette, spelling=spelling) for spelling in SPELLINGS if palette.names]
    by_kind = ([Palette.of(Rules.parse(name)) for name in names] for names in _USUAL.values())
    for palettes in filter(None, (respelt, *by_kind)):
        yield max((_counted(each, lines) for each in palettes), key=lambda found: found.guesses)


def alternatives(palette: Palette, texts: dict[int, str], only_if_named: bool) -> tuple[Alternative, ...]:
    """The best first. With just as many guesses, one counts only if the text has the words of its game."""
    sizes = accumulate(map(len, texts.values()), initial=0)
    sample = takewhile(lambda pair: pair[0] < _SAMPLE, zip(sizes, texts.items(), strict=False))
    lines = [PlainLine.of(number, raw[:_SAMPLE]) for _size, (number, raw) in sample]
    named = {found.lastgroup for line in lines for found in re.finditer(KINDS, line.plain)}
    own = _counted(palette, lines).guesses

    def merit(other: Alternative) -> tuple[int, bool]:
        return other.guesses, Rules.parse(other.rules).kind.name in named

    least = own, palette.rules.kind.name in named
    better = [other for other in _best_of_each_sort(palette, lines) if other.guesses and merit(other) > least]
    if only_if_named:
        better = [other for other in better if Rules.parse(other.rules).kind.name in named - {palette.rules.kind.name}]
    return tuple(sorted(better, key=merit, reverse=True))
