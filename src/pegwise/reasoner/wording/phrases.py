"""Atoms and replies in words.

Digits are told as right, in place and misplaced, which suits bulls and cows, 1A2B and a padlock alike.
"""

from collections.abc import Iterable, Sequence

from pegwise.reasoner.atoms import Atoms, Grid, Row, each, lowest
from pegwise.reasoner.wording.lines import Peg, drawn
from pegwise.words import N_, _, all_of, ngettext

_COPIES = (
    N_("a second {symbol}"), N_("a third {symbol}"), N_("a fourth {symbol}"), N_("a fifth {symbol}"),
    N_("a sixth {symbol}"),
)  # fmt: skip


class Phrases:
    def __init__(self, grid: Grid, rows: Sequence[Row]) -> None:
        self.grid = grid
        self.rows = {row.number: row for row in rows}
        self.has_pins = grid.rules.has_colours

    def symbol(self, atoms: Atoms) -> str:
        """That of the first."""
        return drawn(self.grid.locate(lowest(atoms, 1))[0])

    def symbols(self, atoms: Atoms) -> str:
        """A peg for each."""
        return all_of(map(self.symbol, each(atoms)))

    def unit(self, atom: Atoms) -> str:
        """Such as "a second red"."""
        _symbol, copies = self.grid.locate(atom)
        return self.symbol(atom) if copies == 1 else _(_COPIES[copies - 2], symbol=self.symbol(atom))

    def units(self, atoms: Atoms) -> str:
        """A peg for each, and "a second red" where the first is not among them."""
        names = []
        for units in self.grid.units_of.values():
            if mine := atoms & units:
                first = lowest(mine, 1)
                is_from_the_first = first & self.grid.first_units
                names += [self.symbol(atom) if is_from_the_first else self.unit(atom) for atom in each(mine)]
        return all_of(names)

    def cells(self, atoms: Atoms) -> str:
        by_symbol = [mine for cells in self.grid.cells_of.values() if (mine := atoms & cells)]
        return all_of(
            _("{symbol} in {places}", symbol=self.symbol(mine), places=self.places(mine)) for mine in by_symbol
        )

    def are_plain_in(self, row: Row, cells: Atoms) -> bool:
        """Whether their symbols alone tell which cells of the row they are."""
        theirs = sum(own for _symbol, _units, own in row.by_symbol if own & cells)
        return theirs == cells

    def cells_of(self, row: Row, cells: Atoms) -> str:
        """By their symbols alone, where that is clear."""
        if not self.are_plain_in(row, cells):
            return self.cells(cells)
        return self.symbols(cells)

    def counted(self, row: Row, atoms: Atoms) -> str:
        return self.cells_of(row, atoms) if atoms & self.grid.cells else self.units(atoms)

    def holes(self, cells: Atoms) -> list[str]:
        return [str(hole) for hole, in_hole in enumerate(self.grid.in_hole, 1) if in_hole & cells]

    def places(self, cells: Atoms) -> str:
        holes = self.holes(cells)
        return ngettext("place {places}", "places {places}", len(holes), places=all_of(holes))

    def pegs(self, rows: Iterable[int], atoms: Atoms) -> tuple[Peg, ...]:
        """Those of the rows that the atoms are about."""
        return tuple(
            Peg(number, hole)
            for number in rows
            for hole, symbol in enumerate(self.rows[number].clue.guess)
            if atoms & (self.grid.cell(hole, symbol) | self.grid.units_of[symbol])
        )

    def total(self, row: Row) -> str:
        values = {"row": row.number}
        if not row.found:
            return (
                _("Row {row} got no pin.", **values) if self.has_pins else _("Row {row} has no digit right.", **values)
            )
        if self.has_pins:
            return ngettext("Row {row} got {count} pin.", "Row {row} got {count} pins.", row.found, **values)
        return ngettext(
            "Row {row} has {count} digit right.", "Row {row} has {count} digits right.", row.found, **values
        )

    def in_place(self, row: Row) -> str:
        values = {"row": row.number}
        if self.has_pins and not row.black:
            return _("Row {row} got no black pin.", **values)
        if self.has_pins:
            return ngettext(
                "Row {row} got {count} black pin.", "Row {row} got {count} black pins.", row.black, **values
            )
        if not row.black:
            return _("Row {row} has no digit in place.", **values)
        return ngettext(
            "Row {row} has {count} digit in place.", "Row {row} has {count} digits in place.", row.black, **values
        )

    def misplaced(self, row: Row) -> str:
        values = {"row": row.number}
        if self.has_pins and not row.white:
            return _("Row {row} got no white pin.", **values)
        if self.has_pins:
            return ngettext(
                "Row {row} got {count} white pin.", "Row {row} got {count} white pins.", row.white, **values
            )
        if not row.white:
            return _("Row {row} has no digit misplaced.", **values)
        return ngettext(
            "Row {row} has {count} digit misplaced.", "Row {row} has {count} digits misplaced.", row.white, **values
        )

    def count(self, row: Row, atoms: Atoms) -> str:
        """The part of the reply that counts such atoms."""
        return self.in_place(row) if atoms & self.grid.cells else self.total(row)
