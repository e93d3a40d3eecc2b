"""Guesses and replies as the numbers that the kernels use. `native/tables.py` defines them."""

import numpy as np
from numpy.typing import NDArray

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, Mark
from pegwise.solver.native.tables import EVERY_HOLE, FIELD, REPLY_BASE, SYMBOLS, Tables, Words

Replies = NDArray[np.uint16]

_MARKS: tuple[Mark, ...] = ("gray", "yellow", "green")


def flags_of(rules: Rules, guess: str) -> tuple[int, int]:
    """The spots and tallies of any guess, in the pool or not."""
    spots = tallies = 0
    for hole, symbol in enumerate(guess):
        number = rules.symbols.index(symbol)
        spots |= 1 << (FIELD * hole + number)
        tallies |= 1 << (FIELD * guess.count(symbol, 0, hole) + number)
    return spots, tallies


def reply_number(clue: Clue) -> int:
    if clue.marks is None:
        return REPLY_BASE * (clue.black + clue.white) + clue.black
    return int("".join(str(_MARKS.index(mark)) for mark in clue.marks), 3)


def clue_from(guess: str, number: int, easy: bool) -> Clue:
    if not easy:
        pins, black = divmod(number, REPLY_BASE)
        return Clue(guess, black, pins - black)
    marks = tuple(_MARKS[number // 3**place % 3] for place in reversed(range(len(guess))))
    return Clue(guess, marks.count("green"), marks.count("yellow"), marks)


def reply_numbers(tables: Tables, spots: Words | int, tallies: Words | int, secrets: NDArray[np.uint32]) -> Replies:
    """The secrets' replies to the guess with these flags, or to each of a column of guesses."""
    hidden = tables.spots[secrets]
    if not tables.easy:
        pins = np.bitwise_count(tables.tallies[secrets] & tallies)
        black = np.bitwise_count(hidden & spots)
        return np.asarray(pins * np.uint8(REPLY_BASE) + black, np.uint16)
    unmatched = hidden & ~spots
    replies = np.zeros(unmatched.shape, np.uint16)
    for hole in range(tables.pegs):
        green = hidden & (spots & SYMBOLS << FIELD * hole) != 0
        elsewhere = np.where(green, 0, unmatched & (spots >> FIELD * hole & SYMBOLS) * EVERY_HOLE)
        unmatched ^= elsewhere & -elsewhere
        replies = replies * np.uint16(3) + green * np.uint16(2) + (elsewhere != 0)
    return replies
