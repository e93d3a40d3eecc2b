"""Lower bounds on the total of a set of candidates, from looking one move ahead."""

from pegwise.solver.kernels.batches import batch_candidates, batch_family
from pegwise.solver.kernels.jit import as_bool, as_int, inline, kernel
from pegwise.solver.kernels.memo import BOUND, BOUNDED, GUESS, NEW, SOLVED, STAGE, entry_for
from pegwise.solver.kernels.replies import reply_of
from pegwise.solver.kernels.symmetry import Symmetry, family_is_needed, loose_symbols
from pegwise.solver.kernels.weighing import bound_families, is_halted, slice_candidates, sum_weights
from pegwise.solver.native.tables import BATCH, BOUND_SHIFT, UNLIMITED, Memory, Scratch, Tables, Words
from pegwise.space.codes import Indices

ESTIMATE = (1 << BOUND_SHIFT) - 1
# Up to this size, scoring the candidates pair by pair is quicker than a look in the memo.
FEW_CODES = 10


@inline
def least_total(weights: Words, size: int) -> int:
    return as_int(weights[0, size] >> BOUND_SHIFT)


@inline
def _codes_beyond(tables: Tables, scratch: Scratch, guess: int, codes: Indices, per_group: int) -> int:
    """How many codes the guess's groups hold beyond so many each."""
    beyond = 0
    for place in range(len(codes)):
        reply = scratch.replies[place] = reply_of(tables, guess, codes[place])
        scratch.cells[reply] += 1
        beyond += scratch.cells[reply] > per_group
    for place in range(len(codes)):
        scratch.cells[scratch.replies[place]] = 0
    return beyond


@kernel
def fewest_repeats(tables: Tables, scratch: Scratch, codes: Indices) -> int:
    """For a few codes: the fewest repeated replies that one of them gives the others, up to 2.

    With none the total is 2n - 1. With one it is 2n, which a guess that cannot win never beats.
    With more it is at least 2n.
    """
    fewest = 2
    for guess in codes:
        seen = repeated = 0
        if tables.easy:
            repeated = _codes_beyond(tables, scratch, guess, codes, as_int(1))
        else:
            for code in codes:
                reply = reply_of(tables, guess, code)
                repeated += seen >> reply & 1
                seen |= 1 << reply
        fewest = min(fewest, repeated)
        if not fewest:
            break
    scratch.work[0] -= len(codes) * len(codes) // 6 + 3
    return fewest


@inline
def _lightest(scratch: Scratch, count: int, credit: int, weight: int, guess: int) -> tuple[int, int]:
    for place in range(count):
        if scratch.scores[place] - credit < weight:
            weight, guess = scratch.scores[place] - credit, as_int(scratch.batch[place])
    return weight, guess


@kernel
def bound_one_move_ahead(tables: Tables, scratch: Scratch, memory: Memory, codes: Indices, depth: int) -> int:
    """The memo's entry for the codes, with at least the bound that the most promising guess gives."""
    store, weights = memory.store, memory.weights
    entry = entry_for(tables, scratch, memory, codes, depth)
    size = len(codes)
    scratch.work[0] -= 10 + size // 4
    if store[entry + STAGE] != NEW:
        return entry
    slice_candidates(tables, scratch, codes)
    # Among so few codes, testing a guess for symmetry costs as much as weighing it.
    no_symmetry = Symmetry(as_int(0), as_int(0), as_int(0))
    weight, guess = as_int(UNLIMITED), as_int(0)
    for start in range(0, size, BATCH):
        count = batch_candidates(tables, scratch, codes[start : start + BATCH], no_symmetry)
        sum_weights(tables, scratch, count, codes, weights)
        # The group of the winning reply needs no further guess.
        weight, guess = _lightest(scratch, count, weights[0, 1], weight, guess)
    if weight >> BOUND_SHIFT > size:
        fresh, dead = loose_symbols(tables, scratch, codes, depth)
        bound_families(tables, scratch, size, weights, as_bool(False))
        for family in range(len(tables.families)):
            if scratch.bounds[family] < weight & ~ESTIMATE and family_is_needed(tables, family, fresh, dead):
                count = batch_family(tables, scratch, family, depth, no_symmetry)
                sum_weights(tables, scratch, count, codes, weights)
                weight, guess = _lightest(scratch, count, as_int(0), weight, guess)
                if is_halted(scratch):
                    return entry
    store[entry + BOUND], store[entry + GUESS] = size + (weight >> BOUND_SHIFT), guess
    # Groups of one or two codes take just what their bounds say, so then the guess reaches the least bound.
    reached = not _codes_beyond(tables, scratch, guess, codes, as_int(2))
    store[entry + STAGE] = SOLVED if reached else BOUNDED
    return entry
