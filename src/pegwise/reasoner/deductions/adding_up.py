"""What some rows do not find of the code is among the units that they do not try."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, lowest
from pegwise.reasoner.findings import Finding, Why, clash

_MOST_ROWS = 3


class Sum(NamedTuple):
    """The rows' pins, the units that none of them tries, those that several do, and those that three do."""

    found: int
    rest: Atoms
    shared: Atoms
    thrice: Atoms


def sum_of(grid: Grid, rows: Sequence[Row]) -> Sum:
    found = tried = shared = thrice = 0
    for row in rows:
        found += row.found
        thrice |= shared & row.units
        shared |= tried & row.units
        tried |= row.units
    return Sum(found, grid.units & ~tried, shared, thrice)


def adding_up(grid: Grid, known: Known, rows: Sequence[Row]) -> Iterator[Finding]:
    if not grid.units & ~known.settled:
        return
    telling = [row for row in rows if row.units & ~known.settled]
    for count in range(_MOST_ROWS + 1):
        for some in combinations(telling, count):
            total = sum_of(grid, some)
            if not total.thrice & ~known.false:
                yield from _from_sum(grid, known, tuple(row.number for row in some), total)


def _from_sum(grid: Grid, known: Known, rows: tuple[int, ...], total: Sum) -> Iterator[Finding]:
    found, rest, shared, thrice = total
    open_rest = rest & ~known.settled
    open_shared = shared & ~known.settled
    # A unit that two rows try is found twice, if it is true.
    least = grid.pegs - found + (shared & known.true).bit_count() - (rest & known.true).bit_count()
    most = least + open_shared.bit_count()
    spare = open_rest.bit_count() - least
    if most > 0 and spare > 0 and not open_rest & ~grid.first_units:
        return
    filling = Known(rest & known.true, shared & known.false)
    emptying = Known(shared & known.true, rest & known.false | thrice)
    is_news = bool(rows and open_rest | open_shared)
    if most < 0:
        yield clash(Why.ROWS_OVERFILL, rows, filling)
    elif spare < 0:
        yield clash(Why.ROWS_UNDERFILL, rows, emptying)
    elif not most and is_news:
        yield Finding("rows-add-up", Why.ROWS_FILL_THE_CODE, rows, filling, Known(open_shared, open_rest))
    elif not spare and is_news:
        yield Finding("rows-add-up", Why.ROWS_FALL_SHORT, rows, emptying, Known(open_rest, open_shared))
    elif most and spare:
        # With repeats: at `most` so many more of the rest are true, and all but `spare` of them are.
        technique = "rows-add-up" if len(rows) > 1 else "counting-repeats"
        for units in grid.units_of.values():
            mine = units & open_rest
            if mine.bit_count() > spare:
                needed = lowest(mine, mine.bit_count() - spare)
                yield Finding(technique, Why.ROWS_NEED_COPIES, rows, emptying, Known(needed), units)
            if mine.bit_count() > most:
                too_many = mine ^ lowest(mine, most)
                yield Finding("no-room", Why.ROWS_LEAVE_NO_ROOM, rows, filling, Known(0, too_many), units)
