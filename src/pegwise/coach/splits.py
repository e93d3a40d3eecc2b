"""How a guess divides the codes that still fit."""

from collections.abc import Mapping
from dataclasses import dataclass

from pegwise.game.scoring import Clue, Mark
from pegwise.solver.positions.position import Position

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
    return describe_split(guess, position.split(guess))


def describe_split(guess: str, positions: Mapping[Clue, Position]) -> Split:
    groups = [Group(clue.black, clue.white, clue.marks, len(group)) for clue, group in positions.items()]
    sizes = [group.codes for group in groups]
    return Split(
        guess,
        possible=any(clue.wins for clue in positions),
        worst_case=max(sizes),
        average_group=sum(size * size for size in sizes) / sum(sizes),
        groups=tuple(sorted(groups, key=lambda group: (group.black, group.white))),
    )


def few_codes(position: Position) -> tuple[str, ...]:
    """The candidates, once they are few enough to list."""
    return tuple(map(position.spell, position.candidates)) if len(position) <= FEW_CODES else ()
