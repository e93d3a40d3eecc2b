"""The arrays that the kernels read and write.

A code is two words of flags. `spots` has bit `10 * hole + symbol` for each peg, and `tallies`
has bit `10 * k + symbol` when the code holds more than k of that symbol. Two codes then share
as many spots as black pins, and as many tallies as pins. Codes with equal tallies are a
*family*: they are rearrangements of each other.

A *reply number* is `REPLY_BASE * pins + black`. On easy it is the marks in base 3, first hole first.
"""

import math
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.game.patterns import Pattern
from pegwise.space.codes import Indices, pegs_of


class Array(NamedTuple):
    """What a kernel takes an array for."""

    dtype: type
    dimensions: int = 1


Words = Annotated[NDArray[np.int64], Array(np.int64)]
WordRows = Annotated[NDArray[np.int64], Array(np.int64, 2)]
Bytes = Annotated[NDArray[np.uint8], Array(np.uint8)]
ByteRows = Annotated[NDArray[np.uint8], Array(np.uint8, 2)]
Codes = Annotated[Indices, Array(np.uint32)]

FIELD = 10
SYMBOLS = (1 << FIELD) - 1
EVERY_HOLE = sum(1 << FIELD * hole for hole in range(6))
# A word with no flags left has 64 trailing zeros, so each half has a spare slot that stays empty.
TALLY_SLOTS = 65
SLOTS = 2 * TALLY_SLOTS
REPLY_BASE = 7
REPLIES = 3**6
REPLY_BITS = REPLIES.bit_length()
BATCH = math.factorial(6)  # The largest family.
MAX_LEVELS = 24
UNLIMITED = 1 << 62
NO_GUESS = -1
EVERY_GUESS = 1 << 30  # The width of a proof.
# The look-ahead's weight holds a lower bound on the total above this bit and an estimate below it.
BOUND_SHIFT = 36


class Tables(NamedTuple):
    """Read-only facts about the codes that guesses are drawn from."""

    spots: Words
    tallies: Words
    members: Codes  # every code, by family, families by their lowest code
    starts: Codes  # where each family starts in `members`
    families: Words  # each family's tallies
    orders: ByteRows  # the orders of the holes that symmetry may use
    pegs: int
    symbols: int
    fixed: int  # as bits, the symbols that symmetry may not rename
    repeats: bool
    easy: bool
    probes_must_fit: bool  # a guess that cannot be the secret must still fit every reply

    def without_probes(self) -> "Tables":
        return self._replace(families=self.families[:0])


class Scratch(NamedTuple):
    """One thread's working memory."""

    slices: Words  # for each flag, one bit for each candidate that has it
    totals: Words  # for each number of pins, the candidates that give it to the family in hand
    cells: Words  # group sizes; all zero between uses
    replies: Annotated[NDArray[np.uint16], Array(np.uint16)]  # each candidate's reply to the guess in hand
    batch: Codes  # guesses to weigh
    scores: Words  # their weights
    bounds: Words  # for each family, a weight that none of its members beats
    played: Words  # the spots of the guesses so far
    turns: Codes  # where probes must fit: each guess so far, above its reply's REPLY_BITS
    renamings: ByteRows  # the symmetries of the position: an order of holes, then a map of symbols
    work: Words  # [0] is the work left, in units of about 20 ns
    stop: Bytes  # [0] is set, by any thread, to cancel


class Memory(NamedTuple):
    """What outlasts one call of the look-ahead search."""

    slots: Codes  # the memo's hash table
    store: Codes  # the memo's entries
    weights: WordRows
    width: int  # how many guesses to try in each position


@lru_cache(maxsize=2)  # A search needs two at most, and one takes up to 24 MB.
def tables_of(pattern: Pattern, easy: bool) -> Tables:
    pegs = pegs_of(pattern)
    holes = len(pattern.holes)
    spots, tallies = np.zeros((2, pattern.count), np.int64)
    for hole in range(holes):
        symbol = pegs[:, hole].astype(np.int64)
        earlier = (pegs[:, :hole] == pegs[:, hole, None]).sum(axis=1)
        spots |= 1 << (FIELD * hole + symbol)
        tallies |= 1 << (FIELD * earlier + symbol)
    _, lowest, family = np.unique(tallies, return_index=True, return_inverse=True)
    members = np.argsort(lowest[family], kind="stable").astype(np.uint32)
    starts = np.append(np.flatnonzero(np.diff(tallies[members], prepend=0)), pattern.count).astype(np.uint32)
    # Easy's reply names the holes, so reordering them would change it.
    orders = np.array(pattern.orders[:1] if easy else pattern.orders, np.uint8)
    families = tallies[members[starts[:-1]]]
    symbols = len(pattern.symbols)
    fixed = sum(1 << pattern.symbols.index(symbol) for symbol in pattern.fixed_symbols)
    return Tables(
        spots, tallies, members, starts, families, orders, holes, symbols, fixed, not pattern.distinct, easy, False
    )


def new_scratch(tables: Tables, size: int, played: list[int], stop: Bytes, work: int = UNLIMITED) -> Scratch:
    """Room to search among `size` candidates, reached by guesses with these spots."""
    words = size // 64 + 1
    return Scratch(
        slices=np.empty(SLOTS * words, np.int64),
        totals=np.empty(REPLY_BASE * words, np.int64),
        cells=np.zeros(REPLIES, np.int64),
        replies=np.empty(size, np.uint16),
        batch=np.empty(BATCH, np.uint32),
        scores=np.empty(max(BATCH, REPLIES) + 1, np.int64),
        bounds=np.empty(len(tables.families), np.int64),
        played=np.array(played + [0] * (MAX_LEVELS + 1), np.int64),
        turns=np.zeros(len(played) + MAX_LEVELS + 1, np.uint32),
        renamings=np.empty((len(tables.orders), 1 + tables.pegs + FIELD), np.uint8),
        work=np.array([work], np.int64),
        stop=stop,
    )
