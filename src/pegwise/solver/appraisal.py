"""The best values that a fixed amount of work can find. Budgets count work, so results never vary."""

from collections.abc import Iterable

import numpy as np

from pegwise.solver.books import book_value
from pegwise.solver.greedy import pick_share
from pegwise.solver.lookahead import OutOfWorkError, Searcher, Value
from pegwise.solver.measures import ESTIMATE_UNIT, estimated_totals
from pegwise.solver.optimal import groups_after
from pegwise.solver.position import Position

# (width, work, the most candidate-guess pairs at which it is worth starting). Width 0 is the proof.
Ladder = tuple[tuple[int, int, int], ...]
_REVIEW: Ladder = (
    (0, 35_000_000, 6_000_000),
    (1, 18_000_000, 2_000_000_000),
    (4, 10_000_000, 100_000_000),
    (40, 12_000_000, 6_000_000),
)
_MOVE: Ladder = ((0, 25_000_000, 6_000_000), (2, 15_000_000, 2_000_000_000), (8, 25_000_000, 100_000_000))
_REVIEW_PICK_WORK = 8_000_000
_MOVE_PICK_WORK = 40_000_000


def _known(position: Position) -> Value | None:
    if len(position) <= 2:
        return Value(2 * len(position) - 1, position.lowest, proved=True)
    return book_value(position)


def _climb(positions: Iterable[Position], ladder: Ladder) -> dict[Position, Value]:
    """Values from the books, else from each rung in turn. A rung serves the smallest positions first."""
    known = {position: _known(position) for position in positions}
    values = {position: value for position, value in known.items() if value}
    unknown = sorted((position for position in known if position not in values), key=len)
    for width, work, pairs in ladder:
        unknown = [position for position in unknown if position not in values or not values[position].proved]
        within_reach = [position for position in unknown if len(position) * position.rules.codes <= pairs]
        if not within_reach:
            continue
        searcher = Searcher(within_reach[-1], width, work)
        try:
            for position in within_reach:
                value = searcher.value(position)
                if position not in values or value.total < values[position].total:
                    values[position] = value
        except OutOfWorkError:
            pass
    return values


def _typical_total(position: Position, sizes: list[int]) -> float:
    totals = estimated_totals(np.array([0, *sizes]), position.rules.pegs, position.easy)
    return int(totals.sum()) / ESTIMATE_UNIT


def _one_move_ahead(position: Position, work: int) -> Value:
    """The guess whose groups typically cost least, among as many guesses as the work allows."""
    _, rank, _ = pick_share(position, "typical", np.zeros(1, np.uint8), work)
    guess = position.rules.code_at(rank % position.rules.codes)
    sizes = [len(group) for group in groups_after(position, guess).values()]
    return Value(len(position) + _typical_total(position, sizes), guess, proved=False)


def best_value(position: Position) -> Value:
    """The move of the `best` strategy."""
    return _climb([position], _MOVE).get(position) or _one_move_ahead(position, _MOVE_PICK_WORK)


def appraise(line: list[Position], sidelines: list[Position]) -> dict[Position, Value]:
    """A value for each position of a game, and for each that another reply would have left.

    They share one budget. Past it, a sideline's total comes from its size alone, and its guess
    is merely a candidate.
    """
    values = _climb([*line, *sidelines], _REVIEW)
    rough = [position for position in line if position not in values]
    for position in rough:
        values[position] = _one_move_ahead(position, _REVIEW_PICK_WORK // len(rough))
    for position in sidelines:
        if position not in values:
            values[position] = Value(_typical_total(position, [len(position)]), position.lowest, proved=False)
    return values
