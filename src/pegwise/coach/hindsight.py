"""What was known before each guess of a game, and what a costly one overlooked."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from pegwise.coach.explaining import reasoner_for
from pegwise.game.notation.palette import Palette
from pegwise.game.notebook import Notebook
from pegwise.reasoner.steps import CountFact, HoleFact, Step
from pegwise.space.turns import Turn
from pegwise.words import _, ngettext

# The work grows with the number of codes, so larger rules get fewer rows and no suppositions.
_MOST_ROWS = 25
_ROWS_TIMES_CODES = 6_000_000
_SUPPOSITIONS_TIMES_CODES = 60_000
_MOST_SUPPOSITIONS = 6


class Hindsight(NamedTuple):
    known: Notebook | None = None
    overlooked: Step | None = None
    slip: str | None = None


def look_back(palette: Palette, turns: Sequence[Turn], is_slip: Sequence[bool]) -> Iterator[Hindsight]:
    """One for each turn. A slip is a guess that could not win, and was no good probe either."""
    codes = palette.rules.codes
    for row, turn, slip in zip(count(), turns, is_slip):
        if row >= min(_ROWS_TIMES_CODES // codes, _MOST_ROWS):
            yield Hindsight()
            continue
        reasoner, has_all = reasoner_for(palette, turns[:row])
        steps = reasoner.steps(min(_SUPPOSITIONS_TIMES_CODES // codes, _MOST_SUPPOSITIONS)) if slip else ()
        broken = [(step, fact) for step in steps for fact in step.facts if not fact.holds_for(turn.guess)]
        known = reasoner.notebook() if has_all else None
        if not broken:
            yield Hindsight(known)
            continue
        # Playing a symbol that is out wastes more than misplacing one, if that was as plain to see.
        step, fact = min(
            broken, key=lambda pair: (pair[0].level > 3, not (isinstance(pair[1], CountFact) and not pair[1].most))
        )
        yield Hindsight(known, step, _slip(palette, turn.guess, fact))


def _slip(palette: Palette, guess: str, fact: HoleFact | CountFact) -> str:
    symbol = palette.name(fact.symbol)
    if isinstance(fact, HoleFact):
        return _(
            "This guess has {symbol} in place {place}.", symbol=palette.name(guess[fact.hole]), place=fact.hole + 1
        )
    if fact.symbol not in guess:
        return _("This guess has no {symbol}.", symbol=symbol)
    return ngettext(
        "This guess has {symbol} once.",
        "This guess has {symbol} in {count} places.",
        guess.count(fact.symbol),
        symbol=symbol,
    )
