"""The guesses that could still beat a total, as a heap with the most promising on top."""

from pegwise.solver.kernels.batches import batch_candidates, batch_family
from pegwise.solver.kernels.bounds import ESTIMATE, least_total
from pegwise.solver.kernels.jit import as_bool, as_int, inline, kernel
from pegwise.solver.kernels.symmetry import family_is_needed, symmetry_of
from pegwise.solver.kernels.weighing import bound_families, is_halted, slice_candidates, sum_weights
from pegwise.solver.native.tables import BATCH, BOUND_SHIFT, EVERY_GUESS, UNLIMITED, Memory, Scratch, Tables, Words
from pegwise.space.codes import Indices

# A row of the heap is (estimate and guess in one word, bound).
GUESS_BITS = 20


@inline
def _sink(heap: Words, count: int, row: int) -> None:
    key, bound = heap[row, 0], heap[row, 1]
    while 2 * row + 1 < count:
        child = 2 * row + 1
        child += child + 1 < count and heap[child + 1, 0] < heap[child, 0]
        if heap[child, 0] >= key:
            break
        heap[row, 0], heap[row, 1] = heap[child, 0], heap[child, 1]
        row = child
    heap[row, 0], heap[row, 1] = key, bound


@kernel
def keep_below(heap: Words, count: int, limit: int) -> int:
    """Drop the guesses whose bound has reached the limit, and put the rest in heap order."""
    kept = 0
    for row in range(count):
        heap[kept, 0], heap[kept, 1] = heap[row, 0], heap[row, 1]
        kept += heap[row, 1] < limit
    for row in range(kept // 2 - 1, -1, -1):
        _sink(heap, as_int(kept), row)
    return as_int(kept)


@inline
def pop(heap: Words, count: int) -> int:
    guess = heap[0, 0] & ((1 << GUESS_BITS) - 1)
    heap[0, 0], heap[0, 1] = heap[count - 1, 0], heap[count - 1, 1]
    _sink(heap, count - 1, as_int(0))
    return as_int(guess)


@inline
def _admit(heap: Words, count: int, width: int, key: int, bound: int) -> int:
    """Add a row. Short of every guess, the rows stay sorted and the worst falls off the end."""
    row = count
    while width < EVERY_GUESS and row and heap[row - 1, 0] > key:
        heap[row, 0], heap[row, 1] = heap[row - 1, 0], heap[row - 1, 1]
        row -= 1
    heap[row, 0], heap[row, 1] = key, bound
    return min(count + 1, width)


@inline
def _is_among(codes: Indices, guess: int) -> bool:
    low, high = 0, len(codes) - 1
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if codes[middle] < guess else (low, middle)
    return bool(codes[low] == guess)


@inline
def _worst_key(heap: Words, count: int, width: int) -> int:
    return as_int(heap[count - 1, 0] if count == width else UNLIMITED)


@inline
def _list_batch(
    scratch: Scratch, memory: Memory, codes: Indices, weighed: int, can_win: bool, limit: int, heap: Words, count: int
) -> int:
    """Add the batch's guesses that could beat the limit. A family's candidates are in the list already."""
    size, weights = len(codes), memory.weights
    for place in range(weighed):
        weight, guess = scratch.scores[place] - (weights[0, 1] if can_win else 0), as_int(scratch.batch[place])
        key, bound = (weight & ESTIMATE) << GUESS_BITS | guess, size + (weight >> BOUND_SHIFT)
        # Any split lowers the bound, so this leaves out just the guesses that tell nothing.
        promising = bound < min(limit, size + least_total(weights, size)) and key < _worst_key(
            heap, count, memory.width
        )
        if promising and (can_win or not _is_among(codes, guess)):
            count = _admit(heap, count, memory.width, key, bound)
    return count


@kernel
def shortlist(
    tables: Tables, scratch: Scratch, memory: Memory, codes: Indices, depth: int, limit: int, heap: Words
) -> int:
    """Fill the heap with the guesses whose bound is below the limit: the most promising, up to the width."""
    size, count = len(codes), as_int(0)
    slice_candidates(tables, scratch, codes)
    bound_families(tables, scratch, size, memory.weights, as_bool(False))
    symmetry = symmetry_of(tables, scratch, codes, depth)
    for start in range(0, size, BATCH):
        if not is_halted(scratch):
            weighed = batch_candidates(tables, scratch, codes[start : start + BATCH], symmetry)
            sum_weights(tables, scratch, weighed, codes, memory.weights)
            count = _list_batch(scratch, memory, codes, weighed, as_bool(True), limit, heap, count)
    for family in range(len(tables.families)):
        bound = scratch.bounds[family]
        if size + (bound >> BOUND_SHIFT) >= limit or (bound & ESTIMATE) << GUESS_BITS > _worst_key(
            heap, count, memory.width
        ):
            continue
        if family_is_needed(tables, family, symmetry.fresh, symmetry.dead) and not is_halted(scratch):
            weighed = batch_family(tables, scratch, family, depth, symmetry)
            sum_weights(tables, scratch, weighed, codes, memory.weights)
            count = _list_batch(scratch, memory, codes, weighed, as_bool(False), limit, heap, count)
    return keep_below(heap, count, limit)
