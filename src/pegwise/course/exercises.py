"""Exercises, as a page is given them. All that it may say of an answer is worked out beforehand."""

from dataclasses import dataclass

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.reasoner.facts import CountFact, HoleFact
from pegwise.reasoner.wording.lines import Line, Parts
from pegwise.words import _


@dataclass(frozen=True)
class Pick:
    """An answer to pick: a `code` of one symbol or more, a `clue` for its reply, or a `count`.

    A wrong one has an `objection`.
    """

    objection: Line | None = None
    code: str | None = None
    clue: Clue | None = None
    count: int | None = None


@dataclass(frozen=True)
class Working:
    """Why the right answer is right, with the fields of a step."""

    conclusion_parts: Parts
    lines: tuple[Line, ...]
    facts: tuple[HoleFact | CountFact, ...] = ()


@dataclass(frozen=True)
class Exercise:
    """One of its `picks` is right. `given` is what other ideas show of the `clues`.

    Where the `secret` is shown, the reply is asked for. Where the codes `left` are, a guess is.
    """

    clues: tuple[Clue, ...]
    question: Parts
    picks: tuple[Pick, ...]
    working: Working
    given: tuple[Parts, ...] = ()
    secret: str | None = None
    left: tuple[str, ...] = ()


def by_kind(rules: Rules, with_colours: str, with_digits: str, **values: str | int) -> str:
    return _(with_colours if rules.has_colours else with_digits, **values)


def in_their_places(code: str) -> tuple[HoleFact, ...]:
    return tuple(HoleFact(symbol, hole, True) for hole, symbol in enumerate(code))
