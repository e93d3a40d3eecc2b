"""What was known before each guess of a game, and what a costly one overlooked."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from pegwise.coach.explaining import reasoner_for
from pegwise.game.notation.palette import Palette
from pegwise.game.notebook import Notebook
from pegwise.reasoner.facts import CountFact, Fact, HoleFact
from pegwise.reasoner.steps import Step, only_these
from pegwise.space.turns import Turn
from pegwise.words import _, ngettext

# The work grows with the number of codes, so larger rules get fewer rows and no suppositions.
_MOST_ROWS = 25
_ROWS_TIMES_CODES = 6_000_000
_SUPPOSITIONS_TIMES_CODES = 60_000
_MOST_SUPPOSITIONS = 6
_HARDEST_PLAIN_LEVEL = 3
_MOST_PLAIN_STEPS = 2


class Oversight(NamedTuple):
    """A `fact` that a guess broke, and the `steps` that lead to it."""

    fact: Fact
    steps: tuple[Step, ...]

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for step in self.steps for row in step.rows}))

    @property
    def is_plain(self) -> bool:
        """Whether a beginner can check it. Counting the room that is left speaks of symbols that no row has."""
        are_easy = all(step.level <= _HARDEST_PLAIN_LEVEL and step.technique != "no-room" for step in self.steps)
        return are_easy and len(self.steps) <= _MOST_PLAIN_STEPS

    @property
    def is_at_sight(self) -> bool:
        """Whether it can be read off one row."""
        return self.is_plain and len(self.steps) == len(self.rows) == 1 and self.steps[0].level < _HARDEST_PLAIN_LEVEL


class Hindsight(NamedTuple):
    known: Notebook | None = None
    oversight: Oversight | None = None


def _obscurity(oversight: Oversight) -> tuple[bool, int, bool, bool]:
    """Playing a symbol that is out wastes more than misplacing one, if that was as plain to see."""
    is_out = isinstance(oversight.fact, CountFact) and not oversight.fact.most
    return not oversight.is_plain, len(oversight.steps), not is_out, not oversight.is_at_sight


def explorations(guesses: Iterable[str]) -> Iterator[bool]:
    """Whether each has nothing but untried symbols, and so sets the clues aside on purpose."""
    tried: set[str] = set()
    for guess in guesses:
        yield tried.isdisjoint(guess)
        tried.update(guess)


def look_back(palette: Palette, turns: Sequence[Turn], is_slip: Sequence[bool]) -> Iterator[Hindsight]:
    """One for each turn. A slip is a guess that could not win, and was no good probe either."""
    codes = palette.rules.codes
    suppositions = min(_SUPPOSITIONS_TIMES_CODES // codes, _MOST_SUPPOSITIONS)
    for row, turn, slip in zip(count(), turns, is_slip):
        if row >= min(_ROWS_TIMES_CODES // codes, _MOST_ROWS):
            yield Hindsight()
            continue
        reasoner, has_all = reasoner_for(palette, turns[:row])
        steps = list(reasoner.steps(suppositions)) if slip else []
        oversights = [
            Oversight(fact, only_these(steps, {number}))
            for number, step in enumerate(steps, 1)
            for fact in step.facts
            if not fact.holds_for(turn.guess)
        ]
        yield Hindsight(reasoner.notebook() if has_all else None, min(oversights, key=_obscurity, default=None))


def slip_words(palette: Palette, guess: str, fact: Fact) -> str:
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
