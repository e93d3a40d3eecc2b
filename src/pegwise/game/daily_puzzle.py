"""The daily puzzle: one from a frozen book, in a disguise that the day decides.

The book and the method are frozen together, as version 1: a day's puzzle never changes. So nothing here may depend
on the reasoner, or on `random`. `docs/formats.md` describes both.
"""

import hmac
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import TypeVar

from pegwise.game.daily import DEFAULT_SEED, FIRST_DAY
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue

VERSION = 1
BOOK = Path(__file__).with_name(f"puzzle-book-{VERSION}.json")
# From the first day on, in turn. Three and seven share no factor, so each sort comes on every day of the week.
SORTS = ("4x6", "digits4", "digits3")
# From Monday.
LEVELS_OF_THE_WEEK = (1, 2, 2, 3, 3, 4, 5)

Item = TypeVar("Item")


@dataclass(frozen=True)
class DayPuzzle:
    rules: Rules
    level: int
    clues: tuple[Clue, ...]


class Draws:
    """Choices that a key and a text decide. They are the digits of one HMAC, each in the base that it needs."""

    def __init__(self, key: str, text: str) -> None:
        self._left = int.from_bytes(hmac.digest(key.encode(), text.encode(), "sha256"), "big")

    def below(self, count: int) -> int:
        self._left, drawn = divmod(self._left, count)
        return drawn

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        waiting = list(items)
        return [waiting.pop(self.below(len(waiting))) for _ in items]


def write_rows(clues: Sequence[Clue]) -> str:
    """As in the book and in a puzzle's link: each guess with its black and white pins, and dots between."""
    return ".".join(f"{clue.guess}{clue.black}{clue.white}" for clue in clues)


def read_rows(text: str) -> tuple[Clue, ...]:
    return tuple(Clue(row[:-2], int(row[-2]), int(row[-1])) for row in text.split("."))


@cache
def read_book() -> dict[str, dict[str, list[str]]]:
    """Each puzzle's rows, by sort and level."""
    puzzles: dict[str, dict[str, list[str]]] = json.loads(BOOK.read_text(encoding="utf-8"))["puzzles"]
    return puzzles


def disguised(rules: Rules, clues: Sequence[Clue], draws: Draws) -> tuple[Clue, ...]:
    """With other symbols, places and order of rows. No reply changes, and so neither does the reasoning."""
    labels = dict(zip(rules.symbols, draws.shuffled(rules.symbols), strict=True))
    holes = draws.shuffled(range(rules.pegs))
    return tuple(
        Clue("".join(labels[clue.guess[hole]] for hole in holes), clue.black, clue.white)
        for clue in draws.shuffled(clues)
    )


def daily_puzzle(day: date, seed: str = DEFAULT_SEED) -> DayPuzzle:
    rules = Rules.parse(SORTS[(day - FIRST_DAY).days % len(SORTS)])
    level = LEVELS_OF_THE_WEEK[day.weekday()]
    shelf = read_book()[rules.name][str(level)]
    draws = Draws(seed, f"puzzle{VERSION}|{day.isoformat()}")
    clues = read_rows(shelf[draws.below(len(shelf))])
    return DayPuzzle(rules, level, disguised(rules, clues, draws))
