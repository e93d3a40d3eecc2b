"""Logarithms in fixed point, which are the same on every machine."""

import math
from functools import cache

import numpy as np

from pegwise.solver.native.tables import Words

_LOG_UNIT = 1 << 36


def _prime_logarithms(primes: Words) -> Words:
    """A series in plain arithmetic rounds alike on every machine; the system's log need not."""
    fraction, exponent = np.frexp(primes)
    ratio = (fraction - 1) / (fraction + 1)
    series = np.zeros(len(primes))
    for odd in range(35, 0, -2):
        series = series * ratio * ratio + 2 / odd
    return np.asarray(np.rint((series * ratio + exponent * 0.6931471805599453) * _LOG_UNIT), np.int64)


@cache
def _table(count: int) -> Words:
    """Fixed-point logarithms, summed over prime factors so that equal products have equal sums."""
    smallest = np.arange(count, dtype=np.int32)
    for factor in range(math.isqrt(count), 1, -1):
        smallest[factor * factor :: factor] = factor
    primes = np.flatnonzero(smallest == np.arange(count))[2:]
    logs = np.zeros(count, np.int64)
    logs[primes] = _prime_logarithms(primes)
    for power in range(2, count.bit_length() - 1):
        numbers = np.arange(1 << power, 2 << power)
        logs[numbers] = logs[smallest[numbers]] + logs[numbers // smallest[numbers]]
    return logs


def room_for(largest: int) -> int:
    """A table's length, rounded up so that positions share it."""
    return 1 << largest.bit_length()


def logarithms(numbers: Words) -> Words:
    return _table(room_for(int(numbers.max())))[numbers]
