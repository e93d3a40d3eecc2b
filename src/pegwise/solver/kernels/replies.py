"""Scoring one pair at a time, and sorting candidates by their replies."""

from pegwise.solver.kernels.jit import as_int, inline, inner, popcount
from pegwise.solver.tables import FIELD, REPLIES, Tables, Words
from pegwise.space.codes import Indices

SYMBOLS = (1 << FIELD) - 1


@inline
def reply_of(tables: Tables, guess: int, secret: int) -> int:
    """The reply, numbered as `position.reply_number` does."""
    spots = tables.spots[guess]
    exact = spots & tables.spots[secret]
    if not tables.easy:
        return 7 * popcount(tables.tallies[guess] & tables.tallies[secret]) + popcount(exact)
    digits = tables.tallies[secret]
    reply = 0
    for _ in range(tables.pegs):
        reply = 3 * reply + popcount(exact & SYMBOLS) + popcount(spots & digits)
        exact >>= FIELD
        spots >>= FIELD
    return reply


@inner
def split(tables: Tables, cells: Words, guess: int, codes: Indices, out: Indices, groups: Words) -> int:
    """Write the codes, bar the guess itself, to `out` by reply, in order within each group.

    Fills a row of `groups` with (start, size, reply) for each, smallest first, and returns their number.
    """
    count = 0
    for code in codes:
        if code != guess:
            reply = reply_of(tables, guess, code)
            groups[count, 2] = reply
            count += cells[reply] == 0
            cells[reply] += 1
    for group in range(count):
        groups[group, 1] = cells[groups[group, 2]] * REPLIES + groups[group, 2]
        place = group
        while place and groups[place - 1, 1] > groups[place, 1]:
            groups[place - 1, 1], groups[place, 1] = groups[place, 1], groups[place - 1, 1]
            place -= 1
    start = 0
    for group in range(count):
        size, reply = groups[group, 1] // REPLIES, groups[group, 1] % REPLIES
        groups[group, 0], groups[group, 1], groups[group, 2] = start, size, reply
        cells[reply] = start
        start += size
    for code in codes:
        if code != guess:
            reply = reply_of(tables, guess, code)
            out[cells[reply]] = code
            cells[reply] += 1
    for group in range(count):
        cells[groups[group, 2]] = 0
    return as_int(count)
