"""Steps, as the library and the API give them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pegwise.reasoner.facts import CountFact, HoleFact
from pegwise.reasoner.wording.lines import Line, Parts


@dataclass(frozen=True)
class Step:
    """The `facts` follow from the `rows` and the earlier steps in `uses`, both counted from 1. `level` is from 1 to 5.

    `lines` give the reason and then the facts, and `conclusion_parts` the facts alone. `text` and `conclusion` are the
    same with the colours' names. A step that is not `shown` is bookkeeping: no mark and no shown step rests on it.
    """

    facts: tuple[HoleFact | CountFact, ...]
    rows: tuple[int, ...]
    uses: tuple[int, ...]
    technique: str
    title: str
    level: int
    text: str
    conclusion: str
    shown: bool = True
    lines: tuple[Line, ...] = ()
    conclusion_parts: Parts = ()


@dataclass(frozen=True)
class Clash:
    """Rows that no code fits, with none to spare, and why."""

    rows: tuple[int, ...]
    text: str
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Advice:
    """What is known of some groups of symbols, a `guess` that fits and tests them, and what its replies would show."""

    guess: str
    text: str
    lines: tuple[Line, ...]


def resting_under(steps: Sequence[Step], numbers: set[int]) -> list[int]:
    """These steps and all that they rest on, in order."""
    needed = set(numbers)
    for number in range(len(steps), 0, -1):
        if number in needed:
            needed.update(steps[number - 1].uses)
    return sorted(needed)


def with_needed_shown(steps: Sequence[Step]) -> tuple[Step, ...]:
    needed = resting_under(steps, {number for number, step in enumerate(steps, 1) if step.shown})
    return tuple(replace(step, shown=number in needed) for number, step in enumerate(steps, 1))


def only_these(steps: Sequence[Step], numbers: set[int]) -> tuple[Step, ...]:
    """With all that they rest on, numbered afresh."""
    renumbered = {old: new for new, old in enumerate(resting_under(steps, numbers), 1)}
    kept = [steps[old - 1] for old in renumbered]
    return tuple(replace(step, uses=tuple(renumbered[used] for used in step.uses), shown=True) for step in kept)


def without_detours(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Of steps that lead to the one code that fits, only those that its holes rest on."""
    filling = {
        number
        for number, step in enumerate(steps, 1)
        if any(isinstance(fact, HoleFact) and fact.present for fact in step.facts)
    }
    return only_these(steps, filling)
