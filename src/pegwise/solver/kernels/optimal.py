"""Branch and bound for the least total of guesses over a set of candidates."""

from pegwise.solver.kernels.bounds import FEW_CODES, bound_one_move_ahead, fewest_repeats, least_total
from pegwise.solver.kernels.jit import as_int, kernel
from pegwise.solver.kernels.memo import BOUND, GUESS, SOLVED, STAGE, entry_for
from pegwise.solver.kernels.replies import note_guess, note_reply, split
from pegwise.solver.kernels.shortlist import keep_below, pop, shortlist
from pegwise.solver.kernels.weighing import halt, is_halted
from pegwise.solver.native.tables import EVERY_GUESS, NO_GUESS, Memory, Scratch, Tables, Words
from pegwise.space.codes import Indices

# The columns of a group, after the three that `split` fills.
_START, _SIZE, _REPLY, _BOUND, _SOLVED = range(5)
# Up to this size, the guess with the best bound is tried before any list is made. It usually leaves a short one.
_SMALL = 100


@kernel
def _bound_groups(
    tables: Tables, scratch: Scratch, memory: Memory, stack: Indices, groups: Words, depth: int, room: int
) -> int:
    """Bound every group, by ever dearer means, until their sum leaves no room. Returns the sum."""
    total = 0
    for row in range(len(groups)):
        groups[row, _BOUND] = least_total(memory.weights, groups[row, _SIZE])
        groups[row, _SOLVED] = groups[row, _SIZE] <= 2
        total += groups[row, _BOUND]
    for row in range(len(groups)):
        start, size = groups[row, _START], groups[row, _SIZE]
        if total < room and 2 < size <= FEW_CODES:
            repeated = fewest_repeats(tables, scratch, stack[start : start + size])
            bound = max(groups[row, _BOUND], 2 * size - (repeated == 0))
            total += bound - groups[row, _BOUND]
            groups[row, _BOUND], groups[row, _SOLVED] = bound, repeated < 2
    for row in range(len(groups) - 1, -1, -1):
        start, size = groups[row, _START], groups[row, _SIZE]
        if total < room and not groups[row, _SOLVED] and (memory.width == EVERY_GUESS or size <= _SMALL):
            codes = stack[start : start + size]
            note_reply(scratch, depth - 1, groups[row, _REPLY])
            entry = bound_one_move_ahead(tables, scratch, memory, codes, depth)
            total += memory.store[entry + BOUND] - groups[row, _BOUND]
            groups[row, _BOUND] = memory.store[entry + BOUND]
            groups[row, _SOLVED] = memory.store[entry + STAGE] == SOLVED
    return as_int(total)


@kernel
def search(
    tables: Tables,
    scratch: Scratch,
    memory: Memory,
    codes: Indices,
    depth: int,
    limit: int,
    stack: Indices,
    groups: Words,
    heap: Words,
) -> tuple[int, int]:
    """(total, guess) if the least total is below the limit; else (a bound at or above the limit, NO_GUESS).

    Short of every guess, only `width` are tried in each position, and the total is of the best
    play found. Once the scratch is halted the result means nothing. The last three arguments
    are stacks: each level uses the front and hands on the rest.
    """
    size, store = len(codes), memory.store
    if size <= 2:
        return 2 * size - 1, as_int(codes[0]) if 2 * size - 1 < limit else NO_GUESS
    if size <= _SMALL:
        entry = bound_one_move_ahead(tables, scratch, memory, codes, depth)
    else:
        entry = entry_for(tables, scratch, memory, codes, depth)
    floor, guess = max(as_int(store[entry + BOUND]), size), as_int(store[entry + GUESS])
    if floor >= limit:
        return floor, NO_GUESS
    if store[entry + STAGE] == SOLVED:
        return floor, guess
    most_groups, most_listed = min(size, len(scratch.cells)), min(memory.width, len(tables.spots))
    if size > len(stack) or most_groups >= len(groups) or most_listed >= len(heap) or depth + 1 >= len(scratch.played):
        halt(scratch)
    best, listed, has_list, has_first_try = NO_GUESS, 0, False, size <= _SMALL
    while floor < limit and not is_halted(scratch):
        if not has_first_try:
            if not has_list:
                listed, has_list = shortlist(tables, scratch, memory, codes, depth, limit, heap), True
            if not listed:
                break
            guess = pop(heap, listed)
            listed -= 1
        has_first_try = False
        note_guess(tables, scratch, depth, guess)
        scratch.work[0] -= 20 + size // 2
        count = split(tables, scratch, guess, codes, stack, groups)
        total = size + _bound_groups(tables, scratch, memory, stack, groups[:count], depth + 1, limit - size)
        # Small groups first: they raise the total cheaply, which leaves the large ones a tight limit.
        for row in range(count):
            if total < limit and not groups[row, _SOLVED]:
                start, others = groups[row, _START], total - groups[row, _BOUND]
                group = stack[start : start + groups[row, _SIZE]]
                note_reply(scratch, depth, groups[row, _REPLY])
                found, _ = search(
                    tables,
                    scratch,
                    memory,
                    group,
                    depth + 1,
                    limit - others,
                    stack[size:],
                    groups[count:],
                    heap[listed:],
                )
                total = others + found
        if total < limit:
            limit, best = total, guess
            if listed:
                listed = keep_below(heap, listed, limit)
    if not is_halted(scratch):
        entry = entry_for(tables, scratch, memory, codes, depth)
        store[entry + BOUND] = limit
        if best != NO_GUESS:
            store[entry + GUESS], store[entry + STAGE] = best, SOLVED
    return limit, best
