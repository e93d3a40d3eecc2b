"""On easy, each mark says at once whether its peg is in place, and the gray ones how many copies there are."""

from collections.abc import Iterator

from pegwise.reasoner.atoms import Grid, Known, Row, lowest
from pegwise.reasoner.findings import Finding, Why


def read_marks(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    marked = list(zip(row.clue.guess, row.clue.marks or (), strict=True))
    true = sum(grid.cell(hole, symbol) for hole, (symbol, mark) in enumerate(marked) if mark == "green")
    false = row.cells ^ true
    for symbol, units, _cells in row.by_symbol:
        found = lowest(units, units.bit_count() - marked.count((symbol, "gray")))
        true |= found
        false |= units ^ found
    facts = Known(true & ~known.true, false & ~known.false)
    if facts.settled:
        yield Finding("marks", Why.MARKS, (row.number,), Known(), facts)
