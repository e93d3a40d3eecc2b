"""Scoring one pair at a time, and sorting candidates by their replies."""

from pegwise.solver.kernels.jit import as_index, as_int, inline, kernel, popcount
from pegwise.solver.native.tables import EVERY_HOLE, FIELD, REPLY_BASE, REPLY_BITS, SYMBOLS, Scratch, Tables, Words
from pegwise.space.codes import Indices

_REPLY = (1 << REPLY_BITS) - 1


@inline
def reply_of(tables: Tables, guess: int, secret: int) -> int:
    """The reply number."""
    spots = tables.spots[guess]
    exact = spots & tables.spots[secret]
    if not tables.easy:
        return REPLY_BASE * popcount(tables.tallies[guess] & tables.tallies[secret]) + popcount(exact)
    unmatched, reply = tables.spots[secret] ^ exact, 0
    for _ in range(tables.pegs):
        elsewhere = unmatched & ((spots ^ exact) & SYMBOLS) * EVERY_HOLE
        unmatched ^= elsewhere & -elsewhere
        reply = 3 * reply + 2 * (exact & SYMBOLS != 0) + (elsewhere != 0)
        exact >>= FIELD
        spots >>= FIELD
    return reply


@inline
def note_guess(tables: Tables, scratch: Scratch, turn: int, guess: int) -> None:
    scratch.played[turn], scratch.turns[turn] = tables.spots[guess], guess << REPLY_BITS


@inline
def note_reply(scratch: Scratch, turn: int, reply: int) -> None:
    scratch.turns[turn] = scratch.turns[turn] & ~_REPLY | reply


@inline
def fits_every_turn(tables: Tables, scratch: Scratch, code: int, depth: int) -> bool:
    turn = 0
    while turn < depth and reply_of(tables, scratch.turns[turn] >> REPLY_BITS, code) == scratch.turns[turn] & _REPLY:
        turn += 1
    return turn == depth


@kernel
def split(tables: Tables, scratch: Scratch, guess: int, codes: Indices, out: Indices, groups: Words) -> int:
    """Write the codes, bar the guess itself, to `out` by reply, in order within each group.

    Fills a row of `groups` with (start, size, reply) for each, smallest first, and returns their number.
    """
    cells, keys, replies = scratch.cells, scratch.scores, scratch.replies
    count = 0
    for place in range(len(codes)):
        reply = reply_of(tables, as_index(guess), codes[place])
        replies[place] = keys[as_index(count)] = reply
        count += (cells[as_index(reply)] == 0) & (codes[place] != guess)
        cells[as_index(reply)] += codes[place] != guess
    for group in range(count):
        keys[group] |= cells[as_index(keys[group])] << REPLY_BITS
    # Counting the smaller keys sorts so few faster than any method that branches.
    for group in range(count):
        key, rank, start = keys[group], 0, 0
        for other in range(count):
            rank += keys[other] < key
            start += (keys[other] >> REPLY_BITS) * (keys[other] < key)
        groups[rank, 0], groups[rank, 1], groups[rank, 2] = start, key >> REPLY_BITS, key & _REPLY
        cells[key & _REPLY] = start
    for place in range(len(codes)):
        if codes[place] != guess:
            out[as_index(cells[replies[place]])] = codes[place]
            cells[replies[place]] += 1
    for group in range(count):
        cells[keys[group] & _REPLY] = 0
    return as_int(count)
