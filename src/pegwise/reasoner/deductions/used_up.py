"""If what is known already earns a whole count, nothing else adds to it."""

from collections.abc import Iterator

from pegwise.reasoner.atoms import Grid, Known, Row
from pegwise.reasoner.findings import Finding, Why, clash


def used_up(known: Known, row: Row) -> Iterator[Finding]:
    for atoms, total in row.counts:
        sure = atoms & known.true
        if sure.bit_count() > total:
            yield clash(Why.TOO_MANY, (row.number,), Known(sure), atoms)
        elif sure and sure.bit_count() == total and (rest := atoms & ~known.settled):
            yield Finding("used-up", Why.USED_UP, (row.number,), Known(sure), Known(0, rest), atoms)


def code_is_full(grid: Grid, known: Known) -> Iterator[Finding]:
    sure = grid.units & known.true
    if sure.bit_count() > grid.pegs:
        yield clash(Why.TOO_MANY_FOR_A_CODE, (), Known(sure))
    elif sure.bit_count() == grid.pegs and (rest := grid.units & ~known.settled):
        yield Finding("all-found", Why.ALL_KNOWN, (), Known(sure), Known(0, rest))
