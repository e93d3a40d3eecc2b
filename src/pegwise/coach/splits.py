"""How a guess divides the codes that still fit."""

from dataclasses import dataclass

import numpy as np

from pegwise.game.scoring import Mark
from pegwise.solver.encoding import clue_from
from pegwise.solver.position import Position
from pegwise.space.codes import space_of

FEW_CODES = 12


@dataclass(frozen=True)
class Group:
    """A reply, and how many of the candidates would give it."""

    black: int
    white: int
    marks: tuple[Mark, ...] | None
    codes: int


@dataclass(frozen=True)
class Split:
    """`possible` says that the guess could be the secret; `average_group` is the mean over the secrets."""

    guess: str
    possible: bool
    worst_case: int
    average_group: float
    groups: tuple[Group, ...]


def split_of(position: Position, guess: str) -> Split:
    sizes = np.bincount(position.replies(guess))
    clues = {clue_from(guess, number, position.easy): int(sizes[number]) for number in np.flatnonzero(sizes).tolist()}
    groups = [Group(clue.black, clue.white, clue.marks, size) for clue, size in clues.items()]
    return Split(
        guess,
        possible=any(clue.wins for clue in clues),
        worst_case=int(sizes.max()),
        average_group=int(sizes @ sizes) / len(position),
        groups=tuple(sorted(groups, key=lambda group: (group.black, group.white))),
    )


def few_codes(position: Position) -> tuple[str, ...]:
    """The candidates, once they are few enough to list."""
    return space_of(position.rules).spell(position.candidates) if len(position) <= FEW_CODES else ()
