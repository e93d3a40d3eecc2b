"""The codes that rows and facts allow. Every step is checked against them, so a wrong technique gives no wrong fact."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pegwise.game.rules import Rules
from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, each, grid_of
from pegwise.space.codes import CodeSet, space_of


@lru_cache(maxsize=1)
def _codes_by_atom(rules: Rules) -> dict[Atoms, CodeSet]:
    grid, space = grid_of(rules), space_of(rules)
    cells = {grid.cell(hole, s): codes for s in rules.symbols for hole, codes in enumerate(space.at[s])}
    return cells | {grid.unit(s, k + 1): codes for s in rules.symbols for k, codes in enumerate(space.more_than[s])}


class Evidence:
    def __init__(self, grid: Grid, rows: Sequence[Row]) -> None:
        self.space, self._by_atom = space_of(grid.rules), _codes_by_atom(grid.rules)
        self._by_row = {row.number: self.space.fitting(row.clue, self.space.everything) for row in rows}

    def fitting(self, rows: Iterable[int], among: CodeSet | None = None) -> CodeSet:
        codes = self.space.everything if among is None else among
        for row in rows:
            codes &= self._by_row[row]
        return codes

    def having(self, facts: Known) -> CodeSet:
        codes = self.space.everything
        for atom in each(facts.true):
            codes &= self._by_atom[atom]
        for atom in each(facts.false):
            codes ^= codes & self._by_atom[atom]
        return codes

    def certain(self, codes: CodeSet, atoms: Atoms = ~0) -> Known:
        """What all of these codes agree on, of these atoms."""
        true = false = 0
        for atom, having in self._by_atom.items():
            if not atom & atoms:
                continue
            if not (some := codes & having):
                false |= atom
            elif some == codes:
                true |= atom
        return Known(true, false)

    def needs_each(self, rows: Sequence[int], wrong: CodeSet) -> bool:
        """Whether the rows rule out all the wrong codes, and no fewer of them do."""
        return not self.fitting(rows, wrong) and all(self.fitting(set(rows) - {row}, wrong) for row in rows)

    def fewest(self, rows: Sequence[int], wrong: CodeSet) -> tuple[int, ...]:
        """Some of the rows that rule out all the wrong codes, with none to spare."""
        kept = list(rows)
        for row in reversed(rows):
            if not self.fitting((other for other in kept if other != row), wrong):
                kept.remove(row)
        return tuple(kept)

    def yields_row_by_row(self, rows: Sequence[int]) -> bool:
        """Whether the code can be found by taking all that each row shows in turn, with what is known so far."""
        known, before = Known(), None
        while known != before:
            before = known
            for row in rows:
                known = self.certain(self.fitting([row], self.having(known)))
        return self.having(known).bit_count() == 1
