"""Scoring a guess against a secret."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

Mark = Literal["green", "yellow", "gray"]
Pin = Literal["black", "white"]

_MARKS: dict[Pin | None, Mark] = {"black": "green", "white": "yellow", None: "gray"}


@dataclass(frozen=True, slots=True)
class Clue:
    """A guess and its reply. On easy the reply includes a mark for each peg."""

    guess: str
    black: int
    white: int
    marks: tuple[Mark, ...] | None = None

    @property
    def wins(self) -> bool:
        return self.black == len(self.guess)

    def fits(self, code: str) -> bool:
        """Whether this code, as the secret, would have given this reply."""
        given = answer(code, self.guess, easy=self.marks is not None)
        return (given.black, given.white, given.marks) == (self.black, self.white, self.marks)


@dataclass(frozen=True, slots=True)
class Score:
    """A reply, with the pin that each peg of the guess earned and the hole (from 0) that it matched."""

    black: int
    white: int
    pins: tuple[Pin | None, ...]
    matches: tuple[int | None, ...]


def answer(secret: str, guess: str, *, easy: bool = False) -> Clue:
    """The clue that the secret gives to this guess."""
    black = 0
    shared = 0
    unmatched = secret
    for hidden, played in zip(secret, guess, strict=True):
        black += hidden == played
        if played in unmatched:
            shared += 1
            unmatched = unmatched.replace(played, "", 1)
    return Clue(guess, black, shared - black, _marks(secret, guess) if easy else None)


def clue_of_marks(guess: str, marks: Sequence[Mark]) -> Clue:
    """Which copy of a repeated symbol is yellow tells nothing, so the yellows go to the leftmost, as ours do."""
    ordered = list(marks)
    for symbol in set(guess):
        holes = [hole for hole, peg in enumerate(guess) if peg == symbol and marks[hole] != "green"]
        yellows = sum(marks[hole] == "yellow" for hole in holes)
        for place, hole in enumerate(holes):
            ordered[hole] = "yellow" if place < yellows else "gray"
    return Clue(guess, marks.count("green"), marks.count("yellow"), tuple(ordered))


def first_contradicted(clues: Iterable[Clue], guess: str) -> int | None:
    """The first row, from 1, that would have had another reply if this guess were the secret."""
    return next((row for row, clue in enumerate(clues, 1) if not clue.fits(guess)), None)


def _marks(secret: str, guess: str) -> tuple[Mark, ...]:
    return tuple(_MARKS[pin] for pin in match_pegs(secret, guess).pins)


def _pin_of(hole: int, match: int | None) -> Pin | None:
    if match is None:
        return None
    return "black" if match == hole else "white"


def match_pegs(secret: str, guess: str) -> Score:
    """Pair each peg of the guess with at most one of the secret: exact matches first, then from the left."""
    holes = range(len(secret))
    matches = [hole if secret[hole] == guess[hole] else None for hole in holes]
    for hole in holes:
        if matches[hole] is None:
            matches[hole] = next((h for h in holes if secret[h] == guess[hole] and h not in matches), None)
    pins = tuple(_pin_of(hole, match) for hole, match in enumerate(matches))
    return Score(pins.count("black"), pins.count("white"), pins, tuple(matches))
