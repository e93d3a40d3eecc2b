"""Searching many moves ahead for the least total of guesses."""

from dataclasses import dataclass

import numpy as np

from pegwise.errors import PegwiseError
from pegwise.solver.native.frames import Search
from pegwise.solver.native.machine import run
from pegwise.solver.native.tables import (
    BOUND_SHIFT,
    EVERY_GUESS,
    MAX_LEVELS,
    NO_GUESS,
    REPLIES,
    UNLIMITED,
    Bytes,
    Memory,
)
from pegwise.solver.positions.position import Position
from pegwise.solver.search.measures import BOUND_AND_ESTIMATE, weights_for

NO_LIMIT = 1 << 30
_LARGEST_INDEX = 1 << 21
_STORE_PER_SLOT = 8
_LARGEST_HEAP = 1 << 22


@dataclass(frozen=True, slots=True)
class Value:
    """The guesses that a position takes, summed over its candidates, when this guess comes first."""

    total: float
    guess: str
    proved: bool


class OutOfWorkError(PegwiseError):
    """The search used up its budget or its stacks, or was stopped."""

    def __init__(self) -> None:
        super().__init__("too-large", "This search is too large to finish. Use the strategy best.")


class Searcher:
    """A search with one memo and one budget, for positions no larger than the one it is made for.

    It tries `width` guesses in each position. Short of every guess, it proves nothing.
    """

    def __init__(
        self, largest: Position, width: int = EVERY_GUESS, work: int = UNLIMITED, stop: Bytes | None = None
    ) -> None:
        size = len(largest)
        tables = largest.tables
        self.work = work
        self._stop = np.zeros(1, np.uint8) if stop is None else stop
        slots = min(1 << (8 * size * size).bit_length(), _LARGEST_INDEX)
        self.memory = Memory(
            slots=np.zeros(slots, np.uint32),
            store=np.zeros(_STORE_PER_SLOT * slots, np.uint32),
            weights=weights_for(BOUND_AND_ESTIMATE, tables, size),
            width=width,
        )
        levels = min(size, MAX_LEVELS)
        self._stacks = (
            np.empty(levels * size, np.uint32),
            np.empty((levels * min(size, REPLIES) + 1, 5), np.int64),
            np.empty((min(levels * min(width, len(tables.spots)), _LARGEST_HEAP) + 1, 2), np.int64),
        )

    def least_total(self, position: Position) -> int:
        """A lower bound that costs nothing."""
        return int(self.memory.weights[0, len(position)]) >> BOUND_SHIFT

    def below(self, position: Position, limit: int) -> Value | None:
        """The position's value, if its total is below the limit. Raises OutOfWorkError."""
        scratch = position.scratch(self._stop, self.work)
        depth = len(position.clues)
        total, guess = run(
            Search(position.tables, scratch, self.memory, position.candidates, depth, limit, *self._stacks)
        )
        self.work = int(scratch.work[0])
        if self.work < 0 or self._stop[0]:
            raise OutOfWorkError
        if guess == NO_GUESS:
            return None
        # No play can beat one guess that tells every candidate apart and may win, however it was found.
        proved = self.memory.width == EVERY_GUESS or total <= 2 * len(position) - 1
        return Value(total, position.spell(guess), proved)

    def value(self, position: Position) -> Value:
        """The position's value. Raises OutOfWorkError."""
        value = self.below(position, NO_LIMIT)
        assert value is not None
        return value

    def guess(self, position: Position) -> str:
        return self.value(position).guess
