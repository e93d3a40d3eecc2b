"""When only one of a row's open cells can be wrong, nothing is true that would make two of them wrong."""

from collections.abc import Iterator
from itertools import combinations

from pegwise.reasoner.atoms import Grid, Known, Row, each
from pegwise.reasoner.findings import Finding, Why


def either_way(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    if (row.cells & ~known.false).bit_count() != row.black + 1:
        return
    open_cells = row.cells & ~known.settled
    barred = 0
    for one, other in combinations(each(open_cells), 2):
        barred |= grid.implied(Known(one)).false & grid.implied(Known(other)).false & ~known.settled
    if barred:
        premises = Known(0, row.cells & known.false)
        yield Finding("either-way", Why.EITHER_WAY, (row.number,), premises, Known(0, barred), open_cells)
