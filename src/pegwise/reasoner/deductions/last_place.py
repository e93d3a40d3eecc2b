"""A hole must hold something, and a symbol has as many holes as it has copies."""

from collections.abc import Iterator

from pegwise.reasoner.atoms import Atoms, Grid, Known, lowest
from pegwise.reasoner.findings import Finding, Why, clash


def last_symbol(grid: Grid, known: Known) -> Iterator[Finding]:
    for cells in grid.in_hole:
        left = cells & ~known.false
        crossed = Known(0, cells ^ left)
        if not left:
            yield clash(Why.EMPTY_PLACE, (), crossed, cells)
        elif left.bit_count() == 1 and not left & known.true:
            yield Finding("last-place", Why.LAST_SYMBOL, (), crossed, Known(left), cells)


def last_places(grid: Grid, known: Known) -> Iterator[Finding]:
    for symbol, units in grid.units_of.items():
        cells = grid.cells_of[symbol]
        is_done = not (cells | units) & ~known.settled and not (cells | units) & known.true
        if not is_done and (found := _places_of(known, units, cells)):
            yield found


def _places_of(known: Known, units: Atoms, cells: Atoms) -> Finding | None:
    placed, barred = known.among(cells)
    sure, absent = known.among(units)
    possible = cells ^ barred
    least = sure.bit_count()
    most = (units ^ absent).bit_count()

    if least > possible.bit_count():
        return clash(Why.TOO_FEW_PLACES, (), Known(sure, barred), cells)
    if placed.bit_count() > most:
        return clash(Why.PLACED_TOO_OFTEN, (), Known(placed, absent), cells)
    if most and not possible:
        return Finding("last-place", Why.NO_PLACE, (), Known(0, barred), Known(0, units ^ absent), cells)
    if possible != placed and least == possible.bit_count():
        return Finding("last-place", Why.LAST_PLACES, (), Known(sure, barred), Known(possible ^ placed), cells)
    if possible != placed and most == placed.bit_count():
        return Finding("last-place", Why.ALL_PLACED, (), Known(placed, absent), Known(0, possible ^ placed), cells)
    if placed.bit_count() > least:
        counted = lowest(units, placed.bit_count()) ^ sure
        return Finding("last-place", Why.PLACED_COPIES, (), Known(placed), Known(counted), cells)
    if most > possible.bit_count():
        too_many = units ^ absent ^ lowest(units, possible.bit_count())
        return Finding("no-room", Why.FEW_PLACES, (), Known(0, barred), Known(0, too_many), cells)
    return None
