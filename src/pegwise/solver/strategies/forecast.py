"""Rough times for long searches, so that nobody starts one unawares. `bench/fits.py` sets them against timed runs."""

from pegwise.errors import PegwiseError
from pegwise.solver.positions.setups import Setup
from pegwise.words import plural

_DAY = 24 * 3600


def proof_seconds(setup: Setup, candidates: int) -> float:
    """One thread's time to prove a position, from a power law through measured proofs.

    Raises PegwiseError if that is over a day.
    """
    seconds = float(4 * (setup.pattern.count / 4096) ** 2.5 * (candidates / 4096) ** 2.7)
    if seconds > _DAY:
        raise PegwiseError(
            "too-large",
            f"Proving the best play over {candidates:,} codes would take {in_words(seconds)} or far longer. "
            "Use the strategy best, which looks as far ahead as a short search allows.",
        )
    return seconds


def greedy_seconds(setup: Setup) -> float:
    """One thread's time for a whole tree."""
    billions = setup.rules.codes * setup.pattern.count / 1e9
    return float(2.9 * billions**1.2 if setup.easy else 0.38 * billions**0.96)


def custom_seconds(setup: Setup) -> float:
    """For a function that costs next to nothing itself."""
    return 1.2e-7 * setup.rules.codes * setup.pattern.count


def plain_seconds(setup: Setup) -> float:
    """For a strategy that weighs nothing, so that all the time goes into walking the tree."""
    return 1e-4 * setup.rules.codes


def in_words(seconds: float) -> str:
    for unit, length in (("year", 365 * _DAY), ("day", _DAY), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return plural(round(seconds / length), unit)
    return plural(round(seconds), "second")
