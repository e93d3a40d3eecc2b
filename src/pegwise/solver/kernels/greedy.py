"""The strategies that look one move ahead: one choice, and a whole tree of them."""

from pegwise.solver.kernels.batches import batch_candidates, batch_family
from pegwise.solver.kernels.jit import as_int, inline, kernel
from pegwise.solver.kernels.replies import note_guess, note_reply, split
from pegwise.solver.kernels.symmetry import Symmetry, family_is_needed, loose_symbols, symmetry_of
from pegwise.solver.kernels.weighing import bound_families, is_halted, slice_candidates, weigh_batch
from pegwise.solver.native.tables import MAX_LEVELS, UNLIMITED, Scratch, Tables, Words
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
    if size > 64:
        symmetry = symmetry_of(tables, scratch, codes, depth)
    else:  # Against one word of candidates, weighing a guess costs no more than testing its symmetry.
        fresh, dead = loose_symbols(tables, scratch, codes, depth)
        symmetry = Symmetry(as_int(0), fresh, dead)
    weight, rank = as_int(UNLIMITED), as_int(codes[0])
    for start in range(share * _CANDIDATES_AT_ONCE, size, shares * _CANDIDATES_AT_ONCE):
        count = batch_candidates(tables, scratch, codes[start : start + _CANDIDATES_AT_ONCE], symmetry)
        weigh_batch(tables, scratch, count, codes, weights, largest, weight)
        weight, rank = _improve(scratch, count, as_int(0), weight, rank)
        if weight == perfect or is_halted(scratch):
            return weight, rank
    bound_families(tables, scratch, size, weights, largest)
    for family in range(share, len(tables.families), shares):
        if scratch.bounds[family] > weight or not family_is_needed(tables, family, symmetry.fresh, symmetry.dead):
            continue
        if scratch.bounds[family] == weight and every + tables.members[tables.starts[family]] > rank:
            continue
        count = batch_family(tables, scratch, family, depth, symmetry)
        weigh_batch(tables, scratch, count, codes, weights, largest, weight)
        weight, rank = _improve(scratch, count, every, weight, rank)
        if is_halted(scratch):
            break
    return weight, rank


@kernel
def grow(
    tables: Tables,
    scratch: Scratch,
    stack: Indices,
    depth: int,
    weights: Words,
    largest: bool,
    pending: Words,
    nodes: Words,
) -> tuple[int, bool]:
    """Play every code in the first half of `stack`, writing the tree's nodes in preorder.

    A node is (level, the reply that leads to it, guess, whether the guess can win). Returns their
    number, and whether that is all. `pending` is room for the groups that wait their turn.
    """
    spare = len(stack) // 2
    pending[0, 0], pending[0, 1], pending[0, 2], pending[0, 3] = 0, spare, 0, 0
    waiting, count = 1, 0
    while waiting:
        waiting -= 1
        start, level = pending[waiting, 0], pending[waiting, 3]
        codes = stack[start : start + pending[waiting, 1]]
        if level:
            note_reply(scratch, depth + level - 1, pending[waiting, 2])
        _, rank = pick(tables, scratch, codes, depth + level, weights, largest, as_int(0), as_int(1))
        if is_halted(scratch) or level == MAX_LEVELS:
            return count, False
        guess, wins = rank % len(tables.spots), rank < len(tables.spots)
        nodes[count, 0], nodes[count, 1] = level, pending[waiting, 2]
        nodes[count, 2], nodes[count, 3] = guess, wins
        count += 1
        note_guess(tables, scratch, depth + level, guess)
        groups = split(tables, scratch, guess, codes, stack[spare:], pending[waiting:])
        for place in range(len(codes) - wins):
            codes[place] = stack[spare + place]
        for _ in range(groups):
            pending[waiting, 0] += start
            pending[waiting, 3] = level + 1
            waiting += 1
    return count, True
