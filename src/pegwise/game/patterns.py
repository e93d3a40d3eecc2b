"""A pattern: which codes are allowed, and their order."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise, permutations
from math import prod


@dataclass(frozen=True)
class Pattern:
    """`holes` has the symbols that each hole may hold, lowest first. With `distinct`, no symbol comes twice."""

    symbols: str
    holes: tuple[str, ...]
    distinct: bool
    _known: dict[tuple[int, frozenset[str]], tuple[str, list[int]]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @cached_property
    def count(self) -> int:
        # Where each hole allows all that the one before does, every earlier symbol takes one choice from it.
        if all(set(hole) <= set(following) for hole, following in pairwise(self.holes)):
            return prod(max(len(hole) - place * self.distinct, 0) for place, hole in enumerate(self.holes))
        return self._next_symbols("")[1][-1]

    def allows(self, code: str) -> bool:
        in_place = all(symbol in allowed for symbol, allowed in zip(code, self.holes, strict=True))
        return in_place and (not self.distinct or len(set(code)) == len(code))

    def code_at(self, index: int) -> str:
        """The code at this place in the order, from 0."""
        code = ""
        while len(code) < len(self.holes):
            symbols, firsts = self._next_symbols(code)
            place = bisect_right(firsts, index) - 1
            code = code + symbols[place]
            index = index - firsts[place]
        return code

    def index_of(self, code: str) -> int:
        """A code's place in the order, from 0."""
        steps = ((self._next_symbols(code[:hole]), symbol) for hole, symbol in enumerate(code))
        return sum(firsts[symbols.index(symbol)] for (symbols, firsts), symbol in steps)

    def _next_symbols(self, start: str) -> tuple[str, list[int]]:
        """What may follow the start of a code, and how many of its endings come before each of those."""
        key = len(start), frozenset(start if self.distinct else "")
        if key not in self._known:
            symbols = "".join(symbol for symbol in self.holes[len(start)] if symbol not in key[1])
            is_last = len(start) + 1 == len(self.holes)
            endings = (1 if is_last else self._next_symbols(start + symbol)[1][-1] for symbol in symbols)
            self._known[key] = symbols, list(accumulate(endings, initial=0))
        return self._known[key]

    @cached_property
    def fixed_symbols(self) -> str:
        """Those that some hole forbids. Any others can be swapped without leaving the pattern."""
        return "".join(symbol for symbol in self.symbols if not all(symbol in allowed for allowed in self.holes))

    @cached_property
    def orders(self) -> tuple[tuple[int, ...], ...]:
        """The orders of the holes that leave the pattern as it is, the unchanged one first."""
        every = permutations(range(len(self.holes)))
        return tuple(order for order in every if tuple(self.holes[hole] for hole in order) == self.holes)
