"""Guesses and replies as the numbers that the kernels use."""

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, Mark
from pegwise.solver.tables import FIELD

_MARKS: tuple[Mark, ...] = ("gray", "yellow", "green")


def flags_of(rules: Rules, guess: str) -> tuple[int, int]:
    """The spots and tallies of any guess, a code or not."""
    spots = tallies = 0
    for hole, symbol in enumerate(guess):
        number = rules.symbols.index(symbol)
        spots |= 1 << (FIELD * hole + number)
        tallies |= 1 << (FIELD * guess.count(symbol, 0, hole) + number)
    return spots, tallies


def reply_number(clue: Clue) -> int:
    """A reply as one byte: the marks in base 3 on easy, else the pins and the black pins in base 7."""
    if clue.marks is None:
        return 7 * (clue.black + clue.white) + clue.black
    return int("".join(str(_MARKS.index(mark)) for mark in clue.marks), 3)


def clue_from(guess: str, number: int, easy: bool) -> Clue:
    if not easy:
        pins, black = divmod(number, 7)
        return Clue(guess, black, pins - black)
    marks = tuple(_MARKS[number // 3**place % 3] for place in reversed(range(len(guess))))
    return Clue(guess, marks.count("green"), marks.count("yellow"), marks)
