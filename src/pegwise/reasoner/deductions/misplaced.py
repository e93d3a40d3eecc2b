"""Once the white pins are all accounted for, each other symbol of the row is in its place or not there at all."""

from collections.abc import Iterator

from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, lowest
from pegwise.reasoner.findings import Finding, Why, clash


def nothing_misplaced(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    """`about` has the units of the symbols that are known to be misplaced."""
    true, false = known
    strays = 0
    astray: Atoms = 0
    proof: Atoms = 0
    for _symbol, units, cells in row.by_symbol:
        count = (units & true).bit_count() - (cells & ~false).bit_count()
        if count > 0:
            strays += count
            astray |= units
            proof |= units & true | cells & false
    if strays > row.white:
        yield clash(Why.TOO_MANY_MISPLACED, (row.number,), known.among(proof), astray)
    if strays != row.white or not row.found:
        return
    by_argument: dict[Why, tuple[Atoms, Known]] = {}
    for symbol, units, cells in row.by_symbol:
        if not units & astray and (found := _of_one_symbol(grid, known, symbol, units, cells)):
            why, premises, facts = found
            earlier_premises, earlier_facts = by_argument.get(why, (proof, Known()))
            by_argument[why] = earlier_premises | premises, earlier_facts.plus(facts)
    for why, (premises, facts) in by_argument.items():
        yield Finding("no-whites", why, (row.number,), known.among(premises), facts, astray)


def _of_one_symbol(
    grid: Grid, known: Known, symbol: str, units: Atoms, cells: Atoms
) -> tuple[Why, Atoms, Known] | None:
    true, false = known
    possible = cells & ~false
    if extra := (units ^ lowest(units, possible.bit_count())) & ~false:
        return Why.NOT_IN_PLACE_SO_OUT, cells & false, Known(0, extra)
    if possible & ~true and (units & true).bit_count() == possible.bit_count():
        return Why.IN_SO_IN_PLACE, units & true | cells & false, Known(possible & ~true)
    further_copies = grid.units_of[symbol] & ~units
    elsewhere = grid.cells_of[symbol] & ~cells & ~false
    if elsewhere and not further_copies & ~false:
        return Why.NOWHERE_ELSE, grid.units_of[symbol] & false, Known(0, elsewhere)
    return None
