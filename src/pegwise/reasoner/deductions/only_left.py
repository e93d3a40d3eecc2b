"""Cross off what is ruled out. If just enough is left to earn a count, all of that is true."""

from collections.abc import Iterator

from pegwise.reasoner.atoms import Grid, Known, Row
from pegwise.reasoner.findings import Finding, Why, clash


def only_left(known: Known, row: Row) -> Iterator[Finding]:
    for atoms, total in row.counts:
        crossed = atoms & known.false
        left = (atoms ^ crossed).bit_count()
        if left < total:
            yield clash(Why.TOO_FEW, (row.number,), Known(0, crossed), atoms)
        elif crossed and left == total and (rest := atoms & ~known.settled):
            yield Finding("only-left", Why.JUST_ENOUGH, (row.number,), Known(0, crossed), Known(rest), atoms)


def only_left_for_a_code(grid: Grid, known: Known) -> Iterator[Finding]:
    crossed = grid.units & known.false
    left = (grid.units ^ crossed).bit_count()
    if left < grid.pegs:
        yield clash(Why.TOO_FEW_FOR_A_CODE, (), Known(0, crossed))
    elif left == grid.pegs and (rest := grid.units & ~known.settled):
        yield Finding("only-left", Why.JUST_ENOUGH_FOR_A_CODE, (), Known(0, crossed), Known(rest))
