"""What a step shows, as the library and the API give it."""

from dataclasses import dataclass

from pegwise.reasoner.atoms import Grid, Known, each


@dataclass(frozen=True)
class HoleFact:
    symbol: str
    hole: int
    present: bool

    def holds_for(self, code: str) -> bool:
        return (code[self.hole] == self.symbol) == self.present


@dataclass(frozen=True)
class CountFact:
    symbol: str
    least: int
    most: int

    def holds_for(self, code: str) -> bool:
        return self.least <= code.count(self.symbol) <= self.most


Fact = HoleFact | CountFact


def counts_in(grid: Grid, known: Known) -> list[CountFact]:
    true, false = grid.implied(known).plus(grid.given)
    return [
        CountFact(symbol, (true & units).bit_count(), (units & ~false).bit_count())
        for symbol, units in grid.units_of.items()
        if units & known.settled
    ]


def facts_in(grid: Grid, known: Known) -> tuple[Fact, ...]:
    """Without those that go without saying."""
    said = grid.essence(known)
    cells = [HoleFact(*grid.locate(cell), bool(cell & said.true)) for cell in each(said.settled & grid.cells)]
    return (*counts_in(grid, said), *cells)
