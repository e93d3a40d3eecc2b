"""Make the book of daily puzzles: `python -m tools.puzzle_book`.

A released book is frozen, so this never overwrites one. Another reasoner would pick other puzzles.
"""

import json
import sys
from collections.abc import Sequence
from itertools import count

from pegwise import PegwiseError, Rules, explain, make_puzzle
from pegwise.game.daily_puzzle import BOOK, SORTS, VERSION, Draws, disguised, write_rows
from pegwise.game.scoring import Clue
from pegwise.reasoner.puzzles import LEVELS

PUZZLES_ON_A_SHELF = 64
# Fewer are hardly a puzzle, and more do not fit a small phone.
ROWS = range(3, 7)
DISGUISES_TRIED = 3


def keeps_its_level(rules: Rules, clues: Sequence[Clue], level: int) -> bool:
    """The reasoner takes the first step that it finds, so in a disguise it may go another way."""
    for attempt in range(DISGUISES_TRIED):
        solution = explain(disguised(rules, clues, Draws("book", str(attempt))), rules)
        if not solution.complete or max(step.level for step in solution.steps) != level:
            return False
    return True


def shelf(rules: Rules, level: int) -> list[str]:
    found: set[str] = set()
    seeds = count()
    while len(found) < PUZZLES_ON_A_SHELF:
        try:
            clues = [turn.clue for turn in make_puzzle(rules, level, next(seeds)).turns]
        except PegwiseError:
            continue
        if len(clues) in ROWS and keeps_its_level(rules, clues, level):
            found.add(write_rows(clues))
    return sorted(found)


def main() -> None:
    if BOOK.exists():
        sys.exit(f"{BOOK.name} is frozen: another book would change every day's puzzle.")
    puzzles = {sort: {level: shelf(Rules.parse(sort), level) for level in LEVELS} for sort in SORTS}
    BOOK.write_text(json.dumps({"format": VERSION, "puzzles": puzzles}, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
