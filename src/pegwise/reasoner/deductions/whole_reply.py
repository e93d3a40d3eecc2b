"""Replies that need nothing else to be known: nothing, nothing in place, or everything."""

from collections.abc import Iterator

from pegwise.reasoner.atoms import Grid, Known, Row
from pegwise.reasoner.findings import Finding, Why


def no_pins(known: Known, row: Row) -> Iterator[Finding]:
    if not row.found and (units := row.units & ~known.settled):
        yield Finding("no-pins", Why.NO_PINS, (row.number,), Known(), Known(0, units))


def no_blacks(known: Known, row: Row) -> Iterator[Finding]:
    if not row.black and (cells := row.cells & ~known.settled):
        yield Finding("no-blacks", Why.NO_BLACKS, (row.number,), Known(), Known(0, cells))


def all_found(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    """A pin for every peg: the row has just the code's symbols."""
    if row.found < grid.pegs:
        return
    facts = Known(row.units & ~known.settled, grid.units & ~row.units & ~known.false)
    if facts.settled:
        yield Finding("all-found", Why.ALL_IN_ROW, (row.number,), Known(), facts)
    if row.black == grid.pegs and (cells := row.cells & ~known.settled):
        yield Finding("all-found", Why.ALL_IN_PLACE, (row.number,), Known(), Known(cells))
