"""Leaving out guesses that must split the candidates just as a lower guess does.

Three things make guesses alike: reordering holes and renaming symbols in a way that keeps every
guess so far; swapping *fresh* symbols, which no guess has used; and swapping *dead* symbols,
which no candidate has. A symbol that some hole forbids is *fixed*: nothing renames it.
"""

from typing import NamedTuple

from pegwise.solver.kernels.jit import as_int, inline, kernel, trailing_zeros
from pegwise.solver.native.tables import FIELD, SYMBOLS, Bytes, Scratch, Tables
from pegwise.space.codes import Indices

_UNMAPPED = 255


class Symmetry(NamedTuple):
    renamings: int  # how many rows of `scratch.renamings` to test a guess against
    fresh: int
    dead: int


@inline
def _symbol_at(spots: int, hole: int) -> int:
    return trailing_zeros(spots >> (FIELD * hole))


@kernel
def loose_symbols(tables: Tables, scratch: Scratch, codes: Indices, depth: int) -> tuple[int, int]:
    """The fresh symbols and the dead ones, as bits, after `depth` guesses."""
    alive = used = 0
    for code in codes:
        alive |= tables.tallies[code]
    for turn in range(depth):
        for hole in range(tables.pegs):
            used |= scratch.played[turn] >> (FIELD * hole)
    free = ((1 << tables.symbols) - 1) & ~tables.fixed
    # Two dead symbols split the candidates alike, but only one of them may fit the replies.
    return alive & ~used & free, 0 if tables.probes_must_fit else ~alive & free


@kernel
def _find_renamings(tables: Tables, scratch: Scratch, depth: int) -> int:
    """Fill `renamings` with those that keep every guess so far, the identity first. Returns their number."""
    pegs, count = tables.pegs, 0
    scratch.work[0] -= len(tables.orders)
    for order in range(len(tables.orders)):
        renaming = scratch.renamings[count]
        for symbol in range(FIELD):
            renaming[pegs + symbol] = symbol if tables.fixed >> symbol & 1 else _UNMAPPED
        keeps, turn = True, 0
        while keeps and turn < depth:
            for hole in range(pegs):
                old = pegs + _symbol_at(scratch.played[turn], as_int(tables.orders[order, hole]))
                new = _symbol_at(scratch.played[turn], hole)
                keeps &= renaming[old] == _UNMAPPED or renaming[old] == new
                renaming[old] = new
            turn += 1
        for hole in range(pegs):
            renaming[hole] = tables.orders[order, hole]
        count += keeps
    return as_int(count)


@inline
def symmetry_of(tables: Tables, scratch: Scratch, codes: Indices, depth: int) -> Symmetry:
    fresh, dead = loose_symbols(tables, scratch, codes, depth)
    renamings = _find_renamings(tables, scratch, depth)
    leaves_some_out = renamings > 1 or fresh & (fresh - 1) or dead & (dead - 1)
    return Symmetry(renamings if leaves_some_out else as_int(0), fresh, dead)


@inline
def is_lowest(tables: Tables, renamings: Bytes, symmetry: Symmetry, spots: int) -> bool:
    pegs, fresh, dead = tables.pegs, symmetry.fresh, symmetry.dead
    for renaming in range(symmetry.renamings):
        fresh_left, dead_left = fresh, dead
        named = names = 0
        for hole in range(pegs):
            symbol = _symbol_at(spots, as_int(renamings[renaming, hole]))
            if dead >> symbol & 1:
                image = trailing_zeros(dead_left)
                if not tables.repeats:
                    dead_left &= dead_left - 1
            elif fresh >> symbol & 1:
                if not named >> symbol & 1:
                    named |= 1 << symbol
                    names |= trailing_zeros(fresh_left) << (4 * symbol)
                    fresh_left &= fresh_left - 1
                image = names >> (4 * symbol) & 15
            else:
                image = as_int(renamings[renaming, pegs + symbol])
                image = symbol if image == _UNMAPPED else image
            if image < _symbol_at(spots, hole):
                return False
            if image > _symbol_at(spots, hole):
                break
    return True


@inline
def _takes_lowest(used: int, pool: int) -> bool:
    unused = pool & ~used
    return unused == 0 or (used & pool) < (unused & -unused)


@inline
def family_is_needed(tables: Tables, family: int, fresh: int, dead: int) -> bool:
    """Whether the family can hold a guess that is the lowest of its kind."""
    used = tables.families[family] & SYMBOLS
    if tables.repeats and used & dead & (dead - 1):
        return False
    return _takes_lowest(used, fresh) and _takes_lowest(used, dead)
