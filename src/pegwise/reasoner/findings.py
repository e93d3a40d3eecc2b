"""What a technique finds, before it is checked or put in words."""

from enum import Enum, auto
from typing import NamedTuple

from pegwise.reasoner.atoms import Atoms, Known

CLASH = Known()


class Why(Enum):
    """The argument behind a finding. A technique may have several, and `wording` tells each."""

    MARKS = auto()
    NO_PINS = auto()
    NO_BLACKS = auto()
    ALL_IN_ROW = auto()
    ALL_IN_PLACE = auto()
    ALL_KNOWN = auto()
    USED_UP = auto()
    JUST_ENOUGH = auto()
    JUST_ENOUGH_FOR_A_CODE = auto()
    ONE_COPY_TOO_MANY = auto()
    COPIES_NEEDED = auto()
    NOT_IN_PLACE_SO_OUT = auto()
    IN_SO_IN_PLACE = auto()
    NOWHERE_ELSE = auto()
    EITHER_WAY = auto()
    LAST_SYMBOL = auto()
    NO_PLACE = auto()
    LAST_PLACES = auto()
    ALL_PLACED = auto()
    PLACED_COPIES = auto()
    FEW_PLACES = auto()
    SHARED_PLACES = auto()
    ROWS_FILL_THE_CODE = auto()
    ROWS_FALL_SHORT = auto()
    ROWS_NEED_COPIES = auto()
    ROWS_LEAVE_NO_ROOM = auto()
    CHANGE = auto()
    SUPPOSED = auto()

    # Of clashes.
    TOO_MANY = auto()
    TOO_FEW = auto()
    TOO_MANY_MISPLACED = auto()
    TOO_MANY_FOR_A_CODE = auto()
    TOO_FEW_FOR_A_CODE = auto()
    EMPTY_PLACE = auto()
    TOO_FEW_PLACES = auto()
    PLACED_TOO_OFTEN = auto()
    ROWS_OVERFILL = auto()
    ROWS_UNDERFILL = auto()
    IMPOSSIBLE_CHANGE = auto()


class Finding(NamedTuple):
    """`facts` follow from the `rows` and the `premises`, which are known. With no facts, those contradict each other.

    `about` has the atoms that the argument counts, where its rows do not settle that.
    """

    technique: str
    why: Why
    rows: tuple[int, ...]
    premises: Known
    facts: Known
    about: Atoms = 0
    chain: "Chain | None" = None


class Chain(NamedTuple):
    """`links` lead to the `end`, which is a clash, or a finding that has something `contradicted`."""

    links: tuple[Finding, ...]
    end: Finding
    premises: Atoms
    contradicted: Known = CLASH

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for finding in (*self.links, self.end) for row in finding.rows}))

    @property
    def length(self) -> int:
        """With the links of the suppositions within it."""
        return sum(1 + link.chain.length + 1 if link.chain else 1 for link in self.links)


def clash(why: Why, rows: tuple[int, ...], premises: Known, about: Atoms = 0) -> Finding:
    return Finding("", why, rows, premises, CLASH, about)
