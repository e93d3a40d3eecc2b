"""What the search has learnt about each set of candidates.

An entry holds its whole set, and a look-up compares every code, so a collision of hashes
cannot pass for a proof. When the memo is full it starts again, so an entry's place is good
only until the next look-up. Where probes must fit, the pool depends on the turns so far, so they
are a part of the key.
"""

from pegwise.solver.kernels.jit import as_int, inline, kernel
from pegwise.solver.native.tables import Memory, Scratch, Tables
from pegwise.space.codes import Indices

# An entry's fields, followed by its codes and turns.
SIZE, TURNS, BOUND, GUESS, STAGE, HEADER = range(6)
# How much is known: nothing, a bound from one move's look ahead, or the total itself.
NEW, BOUNDED, SOLVED = range(3)
# The store's first two words.
_END, _ENTRIES = range(2)
_MIXER = 0x2545F4914F6CDD1D


@inline
def _holds(store: Indices, start: int, words: Indices) -> bool:
    place = 0
    while place < len(words) and store[start + place] == words[place]:
        place += 1
    return place == len(words)


@kernel
def entry_for(tables: Tables, scratch: Scratch, memory: Memory, codes: Indices, depth: int) -> int:
    """The place in the store of the entry for these codes, made if need be. The memory starts as zeros."""
    slots, store, turns = memory.slots, memory.store, scratch.turns[: depth if tables.probes_must_fit else 0]
    end, length = max(as_int(store[_END]), 2), HEADER + len(codes) + len(turns)
    if end + length > len(store) or 2 * store[_ENTRIES] >= len(slots):
        for slot in range(len(slots)):
            slots[slot] = 0
        end, store[_ENTRIES] = 2, 0
    digest = 0
    for code in codes:
        digest = (digest + code + 1) * _MIXER
    for turn in turns:
        digest = (digest + turn + 1) * _MIXER
    slot = (digest >> 36) & (len(slots) - 1)
    while slots[slot]:
        entry = as_int(slots[slot])
        alike = store[entry + SIZE] == len(codes) and store[entry + TURNS] == len(turns)
        if alike and _holds(store, entry + HEADER, codes) and _holds(store, entry + HEADER + len(codes), turns):
            return entry
        slot = (slot + 1) & (len(slots) - 1)
    slots[slot] = end
    store[end + SIZE], store[end + TURNS], store[end + BOUND], store[end + STAGE] = len(codes), len(turns), 0, NEW
    for place in range(len(codes)):
        store[end + HEADER + place] = codes[place]
    for place in range(len(turns)):
        store[end + HEADER + len(codes) + place] = turns[place]
    store[_END] = end + length
    store[_ENTRIES] += 1
    return end
