"""Symbols that are in, and have just as many places left between them as they need, fill those places."""

from collections.abc import Iterator
from itertools import combinations

from pegwise.reasoner.atoms import Grid, Known
from pegwise.reasoner.findings import Finding, Why


def shared_places(grid: Grid, known: Known) -> Iterator[Finding]:
    """`about` has the cells of those places."""
    unplaced = [
        symbol
        for symbol, units in grid.units_of.items()
        if (units & known.true).bit_count() > (grid.cells_of[symbol] & known.true).bit_count()
    ]
    for size in range(2, len(unplaced) + 1):
        for group in combinations(unplaced, size):
            theirs = sum(grid.cells_of[symbol] for symbol in group)
            sure = sum(grid.units_of[symbol] for symbol in group) & known.true
            holes = [cells for cells in grid.in_hole if cells & theirs & ~known.false]
            inside = sum(holes)
            barred = inside & ~theirs & ~known.false
            if barred and len(holes) == sure.bit_count():
                premises = Known(sure, theirs & ~inside)
                yield Finding("shared-places", Why.SHARED_PLACES, (), premises, Known(0, barred), inside)
