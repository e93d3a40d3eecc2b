"""Every code of a rule set, and the sets of them that fit a clue."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pegwise.game.patterns import Pattern
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, Mark

# A set of codes is an integer with one bit for each, so a few logic operations score them all.
CodeSet = int
Indices = NDArray[np.uint32]


class Space:
    """The codes of one rule set, in their order. `pegs[code, hole]` is a symbol's place among the symbols."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.pegs = pegs_of(rules.secrets)
        self.everything: CodeSet = (1 << rules.codes) - 1
        self.at: dict[str, list[CodeSet]] = {}
        self.more_than: dict[str, list[CodeSet]] = {}
        for number, symbol in enumerate(rules.symbols):
            found = np.equal(self.pegs.T, number)
            count = found.sum(axis=0, dtype=np.uint8)
            self.at[symbol] = [_as_set(hole) for hole in found]
            self.more_than[symbol] = [_as_set(count > times) for times in range(rules.pegs)]

    def fitting(self, clue: Clue, among: CodeSet) -> CodeSet:
        """Those codes that would have given this clue."""
        guess = clue.guess
        if clue.marks is not None:
            return self._fitting_marks(guess, clue.marks, among)
        exact = [self.at[symbol][hole] for hole, symbol in enumerate(guess)]
        shared = [self.more_than[symbol][guess.count(symbol, 0, hole)] for hole, symbol in enumerate(guess)]
        return _in_exactly(clue.black + clue.white, shared, _in_exactly(clue.black, exact, among))

    def _fitting_marks(self, guess: str, marks: Sequence[Mark], among: CodeSet) -> CodeSet:
        for hole, (symbol, mark) in enumerate(zip(guess, marks, strict=True)):
            among &= self.at[symbol][hole] if mark == "green" else ~self.at[symbol][hole]
        for symbol in set(guess):
            own = [mark for peg, mark in zip(guess, marks, strict=True) if peg == symbol]
            found = len(own) - own.count("gray")
            if found:
                among &= self.more_than[symbol][found - 1]
            if "gray" in own:  # Yellows are given from the left.
                among = 0 if "yellow" in own[own.index("gray") :] else among & ~self.more_than[symbol][found]
        return among

    def fitting_hole_by_hole(self, clue: Clue, among: CodeSet) -> CodeSet:
        """As `fitting`, for the mistaken scoring in which a repeated colour earns a pin every time."""
        exact = [self.at[symbol][hole] for hole, symbol in enumerate(clue.guess)]
        present = [self.more_than[symbol][0] for symbol in clue.guess]
        for mark, is_exact, is_present in zip(clue.marks or (), exact, present, strict=False):
            among &= {"green": is_exact, "yellow": is_present & ~is_exact, "gray": ~is_present}[mark]
        return _in_exactly(clue.black + clue.white, present, _in_exactly(clue.black, exact, among))

    def candidates(self, clues: Iterable[Clue]) -> CodeSet:
        codes = self.everything
        for clue in clues:
            codes = self.fitting(clue, codes)
        return codes

    def indices(self, codes: CodeSet) -> Indices:
        packed = np.frombuffer(codes.to_bytes(len(self.pegs) // 8 + 1, "little"), np.uint8)
        return np.flatnonzero(np.unpackbits(packed, bitorder="little")).astype(np.uint32)

    def spell(self, indices: Indices) -> tuple[str, ...]:
        letters = np.frombuffer(self.rules.symbols.encode(), np.uint8)[self.pegs[indices]]
        return tuple(np.ascontiguousarray(letters).view(f"S{self.rules.pegs}").ravel().astype(str).tolist())


_small_space = lru_cache(maxsize=20)(Space)
_large_space = lru_cache(maxsize=2)(Space)  # Up to 22 MB each.


def space_of(rules: Rules) -> Space:
    return _small_space(rules) if rules.codes <= 100_000 else _large_space(rules)


def pegs_of(pattern: Pattern) -> NDArray[np.uint8]:
    """Every code of a pattern, in order, as `Space.pegs` has them."""
    pegs = np.indices((len(pattern.symbols),) * len(pattern.holes), dtype=np.uint8).reshape(len(pattern.holes), -1)
    allowed = np.ones(pegs.shape[1], bool)
    for hole, symbols in enumerate(pattern.holes):
        for number, symbol in enumerate(pattern.symbols):
            if symbol not in symbols:
                allowed &= pegs[hole] != number
        if pattern.distinct:
            allowed &= (pegs[:hole] != pegs[hole]).all(axis=0)
    return pegs.T if allowed.all() else pegs[:, allowed].T


def _as_set(chosen: NDArray[np.bool_]) -> CodeSet:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def _in_exactly(count: int, sets: Sequence[CodeSet], among: CodeSet) -> CodeSet:
    """The codes that are in exactly `count` of the sets, by adding the sets as columns of bits."""
    ones = twos = fours = 0
    for codes in sets:
        carry = ones & codes
        ones ^= codes
        fours |= twos & carry
        twos ^= carry
    among &= ones if count & 1 else ~ones
    among &= twos if count & 2 else ~twos
    return among & (fours if count & 4 else ~fours)
