"""What a strategy makes of a guess's groups. Weights are integers, so no tie depends on rounding."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import numpy as np

from pegwise.solver.native.tables import BOUND_SHIFT, Tables, Words
from pegwise.solver.search.logarithms import logarithms, room_for

ESTIMATE_UNIT = 256
_SMALL = 1 << 16


@dataclass(frozen=True)
class ReplyCounts:
    """How many replies there are, short of a win."""

    pegs: int
    easy: bool

    @property
    def by_pins(self) -> list[int]:
        if self.easy:
            return [math.comb(self.pegs, pins) << pins for pins in range(self.pegs)] + [2**self.pegs - self.pegs - 1]
        return [pins + 1 for pins in range(self.pegs)] + [self.pegs - 1]

    @property
    def total(self) -> int:
        return sum(self.by_pins)


class Measure(ABC):
    takes_largest: ClassVar[bool] = False

    @abstractmethod
    def table(self, sizes: Words, replies: ReplyCounts) -> Words:
        """`[pins, n]` is a lower bound on the weight of n candidates that get so many pins. Row 0 is exact."""


class LargestGroup(Measure):
    """A guess weighs as much as its largest group is large."""

    takes_largest = True

    def table(self, sizes: Words, replies: ReplyCounts) -> Words:
        return np.stack([-(-sizes // groups) for groups in replies.by_pins])


@dataclass(frozen=True)
class SumOf(Measure):
    """A guess weighs the sum of its groups' weights."""

    weight_of: Callable[[Words], Words]

    def table(self, sizes: Words, replies: ReplyCounts) -> Words:
        return _sums_table(self.weight_of(sizes), replies)


class TypicalTotal(Measure):
    """What good play typically totals over the groups."""

    def table(self, sizes: Words, replies: ReplyCounts) -> Words:
        return _sums_table(typical_totals(sizes, replies), replies)


class BoundAndEstimate(Measure):
    """For the look-ahead: a lower bound on the total above BOUND_SHIFT, and the typical total below it."""

    def table(self, sizes: Words, replies: ReplyCounts) -> Words:
        bounds = _sums_table(_least_totals(sizes, replies.total), replies)
        return bounds << BOUND_SHIFT | TYPICAL_TOTAL.table(sizes, replies)


TYPICAL_TOTAL = TypicalTotal()
BOUND_AND_ESTIMATE = BoundAndEstimate()


def _sums_table(weights: Words, replies: ReplyCounts) -> Words:
    steps = np.diff(weights)
    # The kernels stop at a guess that tells every candidate apart, which is right only if this holds.
    if weights[0] or steps.min() < weights[1]:
        raise ValueError("An empty group must weigh 0, and taking a code out of a group must never add weight.")
    # The most even split is the lightest only for convex weights, so the bound uses convex ones that lie below these.
    convex = np.concatenate([[0], np.minimum.accumulate(steps[::-1])[::-1].cumsum(), [0]])
    table = np.empty((len(replies.by_pins), len(weights)), np.int64)
    for pins, groups in enumerate(replies.by_pins):
        each, larger = np.divmod(np.arange(len(weights)), groups)
        table[pins] = weights if groups == 1 else larger * convex[each + 1] + (groups - larger) * convex[each]
    return table


def _least_totals(sizes: Words, branches: int) -> Words:
    """The guesses that finding each of so many codes takes, if every guess could win and split perfectly."""
    totals = np.zeros_like(sizes)
    found = 0
    width = 1
    while found < sizes.max():
        totals += np.maximum(sizes - found, 0)
        found = found + width
        width = width * branches
    return totals


def typical_curve(replies: ReplyCounts) -> tuple[int, int]:
    """(knee, growth): up to the knee a code takes about two guesses, and one more each time the codes grow so.

    `bench/fits.py` compares these with the books.
    """
    count = replies.total
    return (count // 5 + 1, count // 16 + 25) if replies.easy else (2 * count // 3, count // 3 + 4)


def typical_totals(sizes: Words, replies: ReplyCounts) -> Words:
    """What good play typically totals over so many codes, in units of 1/ESTIMATE_UNIT of a guess."""
    knee, growth = typical_curve(replies)
    at_knee, per_guess = logarithms(np.array([knee, growth])).tolist()
    extra = sizes * (logarithms(np.maximum(sizes - 2, 0) + knee) - at_knee) // (per_guess // ESTIMATE_UNIT)
    # Above the bound from three codes up, so that of two equal bounds a certain one is preferred.
    floor = _least_totals(sizes, replies.total) * ESTIMATE_UNIT + np.maximum(sizes - 2, 0)
    totals: Words = np.maximum((2 * sizes - 1) * ESTIMATE_UNIT + extra, floor)
    return totals


def weights_for(measure: Measure, tables: Tables, size: int) -> Words:
    """The measure's table, for positions up to this size."""
    replies = ReplyCounts(tables.pegs, tables.easy)
    if size < _SMALL:
        return _small_weights(measure, replies, room_for(size))
    return _large_weights(measure, replies, len(tables.spots) + 1)


def _weights(measure: Measure, replies: ReplyCounts, count: int) -> Words:
    return measure.table(np.arange(count), replies)


_small_weights = lru_cache(maxsize=16)(_weights)
_large_weights = lru_cache(maxsize=1)(_weights)
