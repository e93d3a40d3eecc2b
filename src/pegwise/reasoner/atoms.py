"""What can be known of a secret, as bits.

An *atom* is a yes-or-no question. A *cell* asks whether a symbol is in a hole, and a *unit* whether the secret has it
at least so many times. A row says how many of some atoms are true: its pins count units, and its black pins cells.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue

Atoms = int


class Known(NamedTuple):
    true: Atoms = 0
    false: Atoms = 0

    @property
    def settled(self) -> Atoms:
        return self.true | self.false

    @property
    def opposite(self) -> "Known":
        return Known(self.false, self.true)

    def each(self) -> Iterator["Known"]:
        return map(self.among, each(self.settled))

    def plus(self, other: "Known") -> "Known":
        return Known(self.true | other.true, self.false | other.false)

    def among(self, atoms: Atoms) -> "Known":
        return Known(self.true & atoms, self.false & atoms)


class Row(NamedTuple):
    """`number` is from 1. `by_symbol` has, for each symbol of the guess, its units and its cells."""

    number: int
    clue: Clue
    units: Atoms
    cells: Atoms
    found: int
    black: int
    by_symbol: tuple[tuple[str, Atoms, Atoms], ...]

    @property
    def white(self) -> int:
        return self.found - self.black

    @property
    def counts(self) -> tuple[tuple[Atoms, int], tuple[Atoms, int]]:
        """Its two sets of atoms, each with how many of them are true."""
        return (self.units, self.found), (self.cells, self.black)


def each(atoms: Atoms) -> Iterator[Atoms]:
    while atoms:
        yield (lowest := atoms & -atoms)
        atoms ^= lowest


def lowest(atoms: Atoms, count: int) -> Atoms:
    """Of a symbol's units, these are the first copies."""
    rest = atoms
    for _ in range(count):
        rest &= rest - 1
    return atoms ^ rest


class Grid:
    """The atoms of one rule set."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.pegs, symbols = rules, rules.pegs, rules.symbols
        self._width, holes = len(symbols), range(rules.pegs)
        self.in_hole = [sum(self.cell(hole, symbol) for symbol in symbols) for hole in holes]
        self.cells_of = {symbol: sum(self.cell(hole, symbol) for hole in holes) for symbol in symbols}
        self.units_of = {symbol: sum(self.unit(symbol, hole + 1) for hole in holes) for symbol in symbols}
        self.cells, self.units = sum(self.in_hole), sum(self.units_of.values())
        self.first_units = sum(self.unit(symbol, 1) for symbol in symbols)
        self.distinct = rules.secrets.distinct
        barred = sum(self.cell(h, symbol) for h in holes for symbol in symbols if symbol not in rules.secrets.holes[h])
        self.given = Known(0, barred | (self.units ^ self.first_units) * self.distinct)
        self._implied = {atom: self._implications(atom) for atom in each(self.cells | self.units)}

    def cell(self, hole: int, symbol: str) -> Atoms:
        return 1 << hole * self._width + self.rules.symbols.index(symbol)

    def unit(self, symbol: str, copies: int) -> Atoms:
        return self.cell(self.pegs + copies - 1, symbol)

    def next_copies(self, atoms: Atoms) -> Atoms:
        return (atoms & self.units) << self._width & self.units

    def locate(self, atom: Atoms) -> tuple[str, int]:
        """Its symbol, and a cell's hole or a unit's copies."""
        line, place = divmod(atom.bit_length() - 1, self._width)
        return self.rules.symbols[place], line if line < self.pegs else line - self.pegs + 1

    def row(self, number: int, clue: Clue) -> Row:
        guess = clue.guess
        cells = sum(self.cell(hole, symbol) for hole, symbol in enumerate(guess))
        by_symbol = tuple(
            (symbol, lowest(self.units_of[symbol], guess.count(symbol)), cells & self.cells_of[symbol])
            for symbol in dict.fromkeys(guess)
        )
        units = sum(units for _, units, _ in by_symbol)
        return Row(number, clue, units, cells, clue.black + clue.white, clue.black, by_symbol)

    def _implications(self, atom: Atoms) -> tuple[Known, Known]:
        symbol, index = self.locate(atom)
        if atom & self.cells:
            rivals = self.in_hole[index] | self.cells_of[symbol] * self.distinct
            return Known(atom | self.unit(symbol, 1), rivals ^ atom), Known(0, atom)
        fewer = lowest(self.units_of[symbol], index)
        return Known(fewer), Known(0, self.units_of[symbol] ^ fewer | atom | self.cells_of[symbol] * (index == 1))

    def implied(self, facts: Known) -> Known:
        """The facts with what goes without saying, such as that an absent symbol is in no hole."""
        true, false = facts
        for side, atoms in enumerate(facts):
            for atom in each(atoms):
                more = self._implied[atom][side]
                true, false = true | more.true, false | more.false
        return Known(true, false)

    def essence(self, facts: Known) -> Known:
        """The facts without those that go without saying."""
        spare = 0
        for side, atoms in enumerate(facts):
            for atom in each(atoms):
                spare |= self._implied[atom][side].settled ^ atom
        return facts.among(~spare)


grid_of = lru_cache(maxsize=32)(Grid)
