"""Weighing guesses against 64 candidates at a time.

The candidates are *sliced*: for each flag of `native/tables.py` there is a row of bits, one for each
candidate. Adding the rows of a guess's flags as columns of bits counts every candidate's
matches at once, and a popcount gives the size of a group.
"""

from pegwise.solver.kernels.jit import as_bool, as_index, as_int, inline, kernel, popcount, trailing_zeros
from pegwise.solver.kernels.replies import reply_of
from pegwise.solver.native.tables import REPLY_BASE, SLOTS, TALLY_SLOTS, UNLIMITED, Scratch, Tables, Words
from pegwise.space.codes import Indices

Rows = tuple[int, int, int, int, int, int]
ByCount = tuple[int, int, int, int, int, int, int]


@inline
def is_halted(scratch: Scratch) -> bool:
    return bool(scratch.work[0] < 0 or scratch.stop[0])


@inline
def halt(scratch: Scratch) -> None:
    """Overdraw the work, which ends every level of the search."""
    scratch.work[0] = -1


@inline
def words_for(size: int) -> int:
    return (size + 63) >> 6


@kernel
def slice_candidates(tables: Tables, scratch: Scratch, codes: Indices) -> None:
    words = words_for(len(codes))
    slices = scratch.slices
    for index in range(SLOTS * words):
        slices[index] = 0
    for place in range(len(codes)):
        spots, tallies = tables.spots[codes[place]], tables.tallies[codes[place]]
        word, bit = place >> 6, 1 << (place & 63)
        while spots:
            slices[trailing_zeros(spots) * words + word] |= bit
            slices[(TALLY_SLOTS + trailing_zeros(tallies)) * words + word] |= bit
            spots &= spots - 1
            tallies &= tallies - 1


@inline
def _rows(flags: int, first_slot: int, words: int) -> Rows:
    """Where the slices of a code's flags start."""
    second = flags & (flags - 1)
    third = second & (second - 1)
    fourth = third & (third - 1)
    fifth = fourth & (fourth - 1)
    return (
        (first_slot + trailing_zeros(flags)) * words,
        (first_slot + trailing_zeros(second)) * words,
        (first_slot + trailing_zeros(third)) * words,
        (first_slot + trailing_zeros(fourth)) * words,
        (first_slot + trailing_zeros(fifth)) * words,
        (first_slot + trailing_zeros(fifth & (fifth - 1))) * words,
    )


@inline
def _by_count(slices: Words, rows: Rows, word: int, pegs: int) -> ByCount:
    """For each count from 0 to 6, the candidates in one word that have so many of the flags."""
    a, b = slices[as_index(rows[0] + word)], slices[as_index(rows[1] + word)]
    c, d = slices[as_index(rows[2] + word)], slices[as_index(rows[3] + word)]
    e = slices[as_index(rows[4] + word)] if pegs > 4 else 0
    f = slices[as_index(rows[5] + word)] if pegs > 5 else 0
    odd_abc, carry_abc = a ^ b ^ c, (a & b) | (c & (a ^ b))
    odd_def, carry_def = d ^ e ^ f, (d & e) | (f & (d ^ e))
    ones, carry = odd_abc ^ odd_def, odd_abc & odd_def
    twos = carry_abc ^ carry_def ^ carry
    fours = (carry_abc & carry_def) | (carry & (carry_abc ^ carry_def))
    few = ~(twos | fours)
    if pegs == 4:
        return few & ~ones, few & ones, twos & ~ones, twos & ones, fours, 0, 0
    two_or_three = twos if pegs == 5 else twos & ~fours
    four = fours & ~ones if pegs == 5 else fours & ~(ones | twos)
    return (
        few & ~ones,
        few & ones,
        two_or_three & ~ones,
        two_or_three & ones,
        four,
        fours & ones,
        fours & twos,
    )


@inline
def _in_use(size: int, word: int) -> int:
    return -1 if size >= 64 * (word + 1) else (1 << (size & 63)) - 1


@inline
def _join(weight: int, more: int, largest: bool) -> int:
    return max(weight, more) if largest else weight + more


@inline
def _bound_families(
    tables: Tables, scratch: Scratch, size: int, weights: Words, largest: bool, pegs: int, words: int
) -> None:
    slices, top = scratch.slices, tables.pegs
    for family in range(len(tables.families)):
        rows = _rows(tables.families[family], as_int(TALLY_SLOTS), words)
        one = two = three = four = five = six = 0
        for word in range(words):
            totals = _by_count(slices, rows, word, pegs)
            one += popcount(totals[1])
            two += popcount(totals[2])
            three += popcount(totals[3])
            four += popcount(totals[4])
            five += popcount(totals[5])
            six += popcount(totals[6] if pegs == 6 else 0)
        sizes = (size - one - two - three - four - five - six, one, two, three, four, five, six)
        bound = 0
        for pins in range(pegs + 1):
            bound = _join(bound, weights[min(pins, top), as_index(sizes[pins])], largest)
        scratch.bounds[family] = bound


@kernel
def bound_families(tables: Tables, scratch: Scratch, size: int, weights: Words, largest: bool) -> None:
    """Bound the weight of each family's guesses that cannot win, from the numbers of pins that they share."""
    words = words_for(size)
    scratch.work[0] -= len(tables.families) * (words + 1) // 3
    if words == 1 and tables.pegs <= 4:
        _bound_families(tables, scratch, size, weights, largest, as_int(4), as_int(1))
    elif words == 1 and tables.pegs == 5:
        _bound_families(tables, scratch, size, weights, largest, as_int(5), as_int(1))
    else:
        _bound_families(tables, scratch, size, weights, largest, as_int(6), words)


@inline
def _total_family(scratch: Scratch, tallies: int, size: int, pegs: int, words: int) -> None:
    rows = _rows(tallies, as_int(TALLY_SLOTS), words)
    for word in range(words):
        totals = _by_count(scratch.slices, rows, word, pegs)
        for pins in range(pegs + 1):
            scratch.totals[as_index(REPLY_BASE * word + pins)] = totals[pins]
        scratch.totals[as_index(REPLY_BASE * word)] &= _in_use(size, word)


@inline
def _commonest_pins(scratch: Scratch, words: int) -> int:
    commonest, most = 0, 0
    for pins in range(1, 5):
        count = 0
        for word in range(words):
            count += popcount(scratch.totals[as_index(REPLY_BASE * word + pins)])
        if count > most:
            commonest, most = pins, count
    return commonest


@inline
def _likely_largest(scratch: Scratch, rows: Rows, pins: int, pegs: int, words: int) -> int:
    """The larger of the groups with these pins and no or one black: enough to reject most guesses."""
    none = one = 0
    for word in range(words):
        black = _by_count(scratch.slices, rows, word, pegs)
        none += popcount(black[0] & scratch.totals[as_index(REPLY_BASE * word + pins)])
        one += popcount(black[1] & scratch.totals[as_index(REPLY_BASE * word + pins)])
    return max(none, one)


@inline
def _weigh_one(scratch: Scratch, rows: Rows, weight_of: Words, largest: bool, pegs: int, words: int) -> int:
    cells, totals = scratch.cells, scratch.totals
    weight = 0
    for word in range(words - 1):
        black = _by_count(scratch.slices, rows, word, pegs)
        for pins in range(pegs + 1):
            for exact in range(pegs + 1):
                if exact <= pins and (pins, exact) != (pegs, pegs - 1):
                    cells[REPLY_BASE * pins + exact] += popcount(
                        totals[as_index(REPLY_BASE * word + pins)] & black[exact]
                    )
    black = _by_count(scratch.slices, rows, words - 1, pegs)
    for pins in range(pegs + 1):
        for exact in range(pegs + 1):
            if exact <= pins and (pins, exact) != (pegs, pegs - 1):
                size = popcount(totals[as_index(REPLY_BASE * (words - 1) + pins)] & black[exact])
                if words > 1:
                    size += cells[REPLY_BASE * pins + exact]
                    cells[REPLY_BASE * pins + exact] = 0
                weight = max(weight, size) if largest else weight + weight_of[as_index(size)]
    return weight


@inline
def _weigh_batch(
    tables: Tables,
    scratch: Scratch,
    count: int,
    size: int,
    weight_of: Words,
    largest: bool,
    limit: int,
    pegs: int,
    words: int,
) -> None:
    family = pins = 0
    for place in range(count):
        guess = scratch.batch[place]
        if tables.tallies[guess] != family:
            family = tables.tallies[guess]
            _total_family(scratch, family, size, pegs, words)
            if largest:
                pins = _commonest_pins(scratch, words)
        rows = _rows(tables.spots[guess], as_int(0), words)
        if largest:
            weight = _likely_largest(scratch, rows, pins, pegs, words)
            if weight <= limit:
                weight = _weigh_one(scratch, rows, weight_of, largest, pegs, words)
        else:
            weight = _weigh_one(scratch, rows, weight_of, largest, pegs, words)
        scratch.scores[place] = weight


@kernel
def _weigh_easy(tables: Tables, scratch: Scratch, count: int, codes: Indices, weight_of: Words, largest: bool) -> None:
    cells, replies = scratch.cells, scratch.replies
    for place in range(count):
        weight, guess = 0, scratch.batch[place]
        for index in range(len(codes)):
            replies[index] = reply_of(tables, guess, codes[index])
        for index in range(len(codes)):
            cells[replies[index]] += 1
        for index in range(len(codes)):
            size, cells[replies[index]] = cells[replies[index]], 0
            weight = max(weight, size) if largest else weight + weight_of[as_index(size)]
        scratch.scores[place] = weight


@kernel
def weigh_batch(
    tables: Tables, scratch: Scratch, count: int, codes: Indices, weights: Words, largest: bool, limit: int
) -> None:
    """Weigh the first `count` guesses of the batch against the sliced codes, into `scores`.

    A weight is the sum over the groups, or the largest group. A largest group over the limit may
    be given as any number over the limit.
    """
    size, weight_of = len(codes), weights[0]
    words = words_for(size)
    if tables.easy:
        scratch.work[0] -= count * (size + 2) * tables.pegs // 6 + 4
        _weigh_easy(tables, scratch, count, codes, weight_of, largest)
        return
    scratch.work[0] -= count * (words + (words > 1)) * max(tables.pegs - 2, 2) // 2 + 4
    if tables.pegs <= 4 and words == 1:
        _weigh_batch(tables, scratch, count, size, weight_of, largest, limit, as_int(4), as_int(1))
    elif tables.pegs <= 4:
        _weigh_batch(tables, scratch, count, size, weight_of, largest, limit, as_int(4), words)
    elif tables.pegs == 5 and words == 1:
        _weigh_batch(tables, scratch, count, size, weight_of, largest, limit, as_int(5), as_int(1))
    elif tables.pegs == 5:
        _weigh_batch(tables, scratch, count, size, weight_of, largest, limit, as_int(5), words)
    else:
        _weigh_batch(tables, scratch, count, size, weight_of, largest, limit, as_int(6), words)


@inline
def sum_weights(tables: Tables, scratch: Scratch, count: int, codes: Indices, weights: Words) -> None:
    weigh_batch(tables, scratch, count, codes, weights, as_bool(False), as_int(UNLIMITED))
