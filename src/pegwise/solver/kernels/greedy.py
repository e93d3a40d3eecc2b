"""The strategies that look one move ahead: one choice, and a whole tree of them."""

from pegwise.solver.kernels.jit import as_int, inline, kernel
from pegwise.solver.kernels.replies import split
from pegwise.solver.kernels.symmetry import (
    family_is_needed,
    fill_batch,
    find_renamings,
    loose_symbols,
    useful_renamings,
)
from pegwise.solver.kernels.weighing import bound_families, is_halted, slice_candidates, weigh_batch
from pegwise.solver.tables import MAX_LEVELS, UNLIMITED, Scratch, Tables, Words
from pegwise.space.codes import Indices

_CANDIDATES_AT_ONCE = 16


@inline
def _improve(scratch: Scratch, count: int, offset: int, weight: int, rank: int) -> tuple[int, int]:
    for place in range(count):
        score = scratch.scores[place]
        if score < weight or (score == weight and offset + scratch.batch[place] < rank):
            weight, rank = score, offset + scratch.batch[place]
    return weight, rank


@kernel
def pick(
    tables: Tables,
    scratch: Scratch,
    codes: Indices,
    depth: int,
    weights: Words,
    largest: bool,
    share: int,
    shares: int,
) -> tuple[int, int]:
    """The least (weight, rank) in one share of the guesses, or the least so far when halted.

    A candidate's rank is its index, and any other guess's is its index plus the number of codes.
    """
    size, every = len(codes), len(tables.spots)
    perfect = 1 if largest else size * weights[0, 1]
    if size <= 2:
        return perfect, as_int(codes[0])
    slice_candidates(tables, scratch, codes)
    fresh, dead = loose_symbols(tables, scratch, codes, depth)
    # Against one word of candidates, weighing a guess costs no more than testing its symmetry.
    renamings = useful_renamings(find_renamings(tables, scratch, depth), fresh, dead) if size > 64 else 0
    weight, rank = as_int(UNLIMITED), as_int(codes[0])
    for start in range(share * _CANDIDATES_AT_ONCE, size, shares * _CANDIDATES_AT_ONCE):
        guesses = codes[start : start + _CANDIDATES_AT_ONCE]
        count = fill_batch(tables, scratch, guesses, renamings, fresh, dead)
        weigh_batch(tables, scratch, count, codes, weights, weight * largest)
        weight, rank = _improve(scratch, count, as_int(0), weight, rank)
        if weight == perfect or is_halted(scratch):
            return weight, rank
    bound_families(tables, scratch, size, weights, largest)
    for family in range(share, len(tables.families), shares):
        if scratch.bounds[family] > weight or not family_is_needed(tables, family, fresh, dead):
            continue
        guesses = tables.members[tables.starts[family] : tables.starts[family + 1]]
        if scratch.bounds[family] == weight and every + guesses[0] > rank:
            continue
        count = fill_batch(tables, scratch, guesses, renamings, fresh, dead)
        weigh_batch(tables, scratch, count, codes, weights, weight * largest)
        weight, rank = _improve(scratch, count, every, weight, rank)
        if is_halted(scratch):
            break
    return weight, rank


@kernel
def grow(
    tables: Tables,
    scratch: Scratch,
    pool: Indices,
    depth: int,
    weights: Words,
    largest: bool,
    pending: Words,
    nodes: Words,
) -> int:
    """Play every code in the first half of `pool`, writing the tree's nodes in preorder.

    A node is (level, the reply that leads to it, guess, whether the guess can win). Returns their
    number, or -1 when halted. `pending` is room for the groups that wait their turn.
    """
    spare = len(pool) // 2
    pending[0, 0], pending[0, 1], pending[0, 2], pending[0, 3] = 0, spare, 0, 0
    waiting, count = 1, 0
    while waiting:
        waiting -= 1
        start, level = pending[waiting, 0], pending[waiting, 3]
        codes = pool[start : start + pending[waiting, 1]]
        _, rank = pick(tables, scratch, codes, depth + level, weights, largest, as_int(0), as_int(1))
        if is_halted(scratch) or level == MAX_LEVELS:
            return -1
        guess, wins = rank % len(tables.spots), rank < len(tables.spots)
        nodes[count, 0], nodes[count, 1] = level, pending[waiting, 2]
        nodes[count, 2], nodes[count, 3] = guess, wins
        count += 1
        scratch.played[depth + level] = tables.spots[guess]
        groups = split(tables, scratch, guess, codes, pool[spare:], pending[waiting:])
        for place in range(len(codes) - wins):
            codes[place] = pool[spare + place]
        for _ in range(groups):
            pending[waiting, 0] += start
            pending[waiting, 3] = level + 1
            waiting += 1
    return count
