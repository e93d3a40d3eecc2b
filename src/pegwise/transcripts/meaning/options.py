"""The notations that may be given, to settle what a text leaves unclear. Of each set, one may be chosen."""

import re

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import SPELLINGS
from pegwise.transcripts.vocabulary import INITIALS
from pegwise.words import one_of, quote

ORDERS = ("black-first", "white-first", "total-first")
DASHES = ("dash-none", "dash-white")
LONG_DASHES = ("long-dash-two", "long-dash-one")
RIGHTS = ("right-total", "right-apart")
SQUARES = ("squares-gray", "squares-pins")
ONE_GAME = "one-game"
_NAMED = (ORDERS, DASHES, LONG_DASHES, RIGHTS, SQUARES, (ONE_GAME,), tuple(SPELLINGS))
_SETS = (*_NAMED, tuple(INITIALS))
_NAME = re.compile(r"[^\s,]+")


def parse_notation(text: str | None) -> frozenset[str]:
    names = frozenset(_NAME.findall((text or "").lower()))
    if unknown := sorted(names.difference(*_SETS)):
        known = one_of([*(name for options in _NAMED for name in options), "ab", "bc", "xo"])
        raise PegwiseError("notation-invalid", f"There is no notation {quote(unknown[0])}. Try {known}.")
    for options in _SETS:
        if len(chosen := names.intersection(options)) > 1:
            raise PegwiseError("notation-invalid", f"The notation is {one_of(sorted(chosen))}, not both.")
    return names


def chosen_of(options: tuple[str, ...], given: frozenset[str]) -> str | None:
    return next((option for option in options if option in given), None)
