"""Where the solver's fitted constants come from: `python -m bench.fits`.

The typical totals are set against the books, and the forecasts against timed runs.
"""

import math
from collections.abc import Callable
from itertools import product

import numpy as np

from pegwise import Rules, build_tree
from pegwise.solver import books
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.search.measures import ReplyCounts, typical_curve
from pegwise.solver.strategies.shipped import AnyStrategy, parse_strategy

BOOKS = ("4x6", "4x8-blanks", "digits4", "5x6", "5x8", "4x6-easy", "digits4-easy")


def compare_with_book(name: str) -> None:
    """The error in guesses per code, for the shipped knee and growth and for the least-squares pair."""
    setup = books.SETUPS[name]
    start, entries = Position.start(setup), books.entries_of(name)
    sizes = np.array([len(books.position_at(start, key)) for key in entries])
    averages = np.array([total for _, total, _ in entries.values()]) / sizes

    def error(curve: tuple[int, int]) -> float:
        knee, growth = curve
        typical = 2 - 1 / sizes + np.log((sizes - 2 + knee) / knee) / math.log(growth)
        return math.sqrt(np.average((typical - averages) ** 2, weights=sizes))

    ours = typical_curve(ReplyCounts(setup.rules.pegs, setup.easy))
    best = min(product(range(2, 60), range(2, 30)), key=error)
    print(f"{name:<14}shipped {ours} errs by {error(ours):.3f}; least squares {best} by {error(best):.3f}")


def compare_with_runs(strategy: AnyStrategy, setups: list[Setup], size_of: Callable[[Setup], float]) -> None:
    """A power law through one thread's times, and how far the shipped forecast is from each."""
    chosen = parse_strategy(strategy)
    trees = [
        build_tree(setup.rules, chosen, threads=1, pool=setup.pool, difficulty="easy" if setup.easy else "normal")
        for setup in setups
    ]
    power, scale = np.polyfit(np.log([size_of(setup) for setup in setups]), np.log([t.seconds for t in trees]), 1)
    print(f"\n{chosen.name}: seconds = {math.exp(scale):.3g} * size ** {power:.2f}")
    for setup, tree in zip(setups, trees, strict=True):
        print(f"  {setup.name:<24}took {tree.seconds:7.2f} s; forecast {chosen.tree_seconds(setup):7.2f} s")


def main() -> None:
    def plain(names: str, easy: bool = False) -> list[Setup]:
        return [Setup(Rules.parse(name), easy) for name in names.split()]

    def pairs(setup: Setup) -> float:
        return setup.rules.codes * setup.pattern.count / 1e9

    for name in BOOKS:
        compare_with_book(name)
    compare_with_runs("knuth", plain("5x8 6x6 digits5-repeats 6x7 digits6 6x8"), pairs)
    compare_with_runs("knuth", plain("4x9 5x7 digits5 5x8 6x6", easy=True), pairs)
    compare_with_runs("optimal", plain("4x6 4x7 digits4 4x8 4x9 5x5 5x6-unique-blanks"), pairs)
    compare_with_runs(lambda sizes: sizes[:, 0], plain("4x6 4x7 digits4 5x6"), pairs)


if __name__ == "__main__":
    main()
