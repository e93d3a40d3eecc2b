"""The best values that a fixed amount of work can find. Budgets count work, so results never vary."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pegwise.solver.books import book_value
from pegwise.solver.native.tables import EVERY_GUESS, Words
from pegwise.solver.positions.groups import group_sizes
from pegwise.solver.positions.position import Position
from pegwise.solver.search.greedy import pick_share
from pegwise.solver.search.lookahead import OutOfWorkError, Searcher, Value
from pegwise.solver.search.measures import ESTIMATE_UNIT, TYPICAL_TOTAL, ReplyCounts, typical_totals
from pegwise.space.codes import Indices


class Attempt(NamedTuple):
    """A search of some width, with its work, for positions of at most so many pairs of a candidate and a guess."""

    width: int
    work: int
    pairs: int


REVIEW_BUDGET = (
    Attempt(EVERY_GUESS, 35_000_000, 6_000_000),
    Attempt(1, 18_000_000, 2_000_000_000),
    Attempt(4, 10_000_000, 100_000_000),
    Attempt(40, 12_000_000, 6_000_000),
)
_MOVE_BUDGET = (
    Attempt(EVERY_GUESS, 25_000_000, 6_000_000),
    Attempt(2, 15_000_000, 2_000_000_000),
    Attempt(8, 25_000_000, 100_000_000),
)
_QUICK_BUDGET = (Attempt(EVERY_GUESS, 3_000_000, 1_000_000),)
_QUICK_PICK_WORK = 1_500_000
_REVIEW_PICK_WORK = 8_000_000
_MOVE_PICK_WORK = 40_000_000
_HUGE_POOL = 200_000
_SAMPLED_GUESSES = 100
_SAMPLED_SECRETS = 4000


def _known(position: Position) -> Value | None:
    if len(position) <= 2:
        return Value(2 * len(position) - 1, position.lowest, proved=True)
    return book_value(position)


def _pairs(position: Position) -> int:
    return len(position) * (len(position.tables.spots) if len(position.tables.families) else len(position))


def _search_within(budget: Iterable[Attempt], positions: Iterable[Position]) -> dict[Position, Value]:
    """Values from the books, else from each attempt in turn. An attempt serves the smallest positions first."""
    known = {position: _known(position) for position in positions}
    values = {position: value for position, value in known.items() if value}
    unknown = sorted((position for position in known if position not in values), key=len)
    for width, work, pairs in budget:
        unknown = [position for position in unknown if position not in values or not values[position].proved]
        within_reach = [position for position in unknown if _pairs(position) <= pairs]
        if not within_reach:
            continue
        tables = within_reach[-1].tables
        # Sifting a huge pool for the guesses that fit misses the processor's cache, so its work takes twice as long.
        is_slow = tables.probes_must_fit and len(tables.spots) > _HUGE_POOL
        searcher = Searcher(within_reach[-1], width, work // 2 if is_slow else work)
        try:
            for position in within_reach:
                value = searcher.value(position)
                if position not in values or value.total < values[position].total:
                    values[position] = value
        except OutOfWorkError:
            pass
    return values


def _typical_totals(position: Position, sizes: Words) -> Words:
    return typical_totals(sizes, ReplyCounts(position.rules.pegs, position.setup.easy))


def _spread(candidates: Indices, count: int) -> Indices:
    """So many, or all. The step is prime, so that it falls in with no pattern in the codes' order."""
    return candidates if len(candidates) <= count else candidates[np.arange(count) * 1_000_003 % len(candidates)]


def _best_of_a_sample(position: Position) -> str:
    guesses = _spread(position.candidates, _SAMPLED_GUESSES)
    secrets = _spread(position.candidates, _SAMPLED_SECRETS)
    totals = _typical_totals(position, group_sizes(position.tables, guesses, secrets)).sum(axis=1)
    return position.spell(guesses[totals.argmin()])


def _one_move_ahead(position: Position, work: int) -> Value:
    """The guess whose groups typically cost least, among as many guesses as the work allows."""

    def value_of(guess: str) -> Value:
        sizes = np.array([0, *map(len, position.open_groups(guess).values())])
        return Value(len(position) + int(_typical_totals(position, sizes).sum()) / ESTIMATE_UNIT, guess, proved=False)

    # On easy, candidates are scored one by one, and the work would not cover a handful of guesses.
    if position.setup.easy and len(position) * _SAMPLED_GUESSES > work:
        return value_of(_best_of_a_sample(position))
    pick = pick_share(position, TYPICAL_TOTAL, np.zeros(1, np.uint8), work)
    # A pick that is cut short has seen only the lowest guesses, which are much alike.
    guesses = [pick.guess] if pick.complete else [pick.guess, _best_of_a_sample(position)]
    return min(map(value_of, guesses), key=lambda value: value.total)


def best_value(position: Position) -> Value:
    """The move of the `best` strategy."""
    return _search_within(_MOVE_BUDGET, [position]).get(position) or _one_move_ahead(position, _MOVE_PICK_WORK)


def quick_value(position: Position) -> Value:
    """As `best_value`, on a small part of its budget."""
    return _search_within(_QUICK_BUDGET, [position]).get(position) or _one_move_ahead(position, _QUICK_PICK_WORK)


def appraise(met: list[Position], others: list[Position]) -> dict[Position, Value]:
    """A value for each position that a game met, and for each that another reply would have left.

    They share one budget. Past it, one of the others gets its total from its size alone, and its
    guess is merely a candidate.
    """
    values = _search_within(REVIEW_BUDGET, [*met, *others])
    rough = [position for position in met if position not in values]
    for position in rough:
        values[position] = _one_move_ahead(position, _REVIEW_PICK_WORK // len(rough))
    rest = [position for position in others if position not in values]
    totals = _typical_totals(met[0], np.array([0, *map(len, rest)]))[1:].tolist()
    for position, total in zip(rest, totals, strict=True):
        values[position] = Value(total / ESTIMATE_UNIT, position.lowest, proved=False)
    return values
