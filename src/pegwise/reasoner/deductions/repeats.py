"""A symbol's copies are found in order, so a row's total limits how many there are."""

from collections.abc import Iterator

from pegwise.reasoner.atoms import Grid, Known, Row, lowest
from pegwise.reasoner.findings import Finding, Why


def counting_repeats(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    open_units = row.units & ~known.settled
    if not open_units & ~grid.first_units:
        return
    wanted = row.found - (row.units & known.true).bit_count()
    spare = open_units.bit_count() - wanted
    if wanted <= 0 or spare <= 0:
        return
    for _symbol, units, _cells in row.by_symbol:
        mine = units & open_units
        others = known.among(row.units & ~units)
        if too_many := mine ^ lowest(mine, wanted):
            facts = Known(0, too_many)
            yield Finding("counting-repeats", Why.ONE_COPY_TOO_MANY, (row.number,), Known(others.true), facts, units)
        if needed := lowest(mine, mine.bit_count() - spare):
            premises = Known(0, others.false)
            yield Finding("counting-repeats", Why.COPIES_NEEDED, (row.number,), premises, Known(needed), units)
