"""Makes the books: `python -m pegwise.solver.upkeep.make_books [BOOK ...]`.

Each position is searched as a task of its own and saved under `.book-progress/`, so a run that
is interrupted carries on where it stopped. Delete that folder to start from nothing.
"""

import gzip
import json
import sys
from pathlib import Path

from rich.console import Console
from rich.progress import track

from pegwise.game.rules import BULLS_AND_COWS, STANDARD_RULES, Rules
from pegwise.game.scoring import Clue
from pegwise.solver import books
from pegwise.solver.books import BOOK_FORMAT, GUARANTEES_FILE, SETUPS, Entries, opening_total
from pegwise.solver.native.tables import EVERY_GUESS
from pegwise.solver.native.threads import Threads
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.search.lookahead import Searcher
from pegwise.solver.search.optimal import openings
from pegwise.solver.strategies.shipped import BOUNDED_STRATEGIES, build_tree

PROGRESS = Path(".book-progress")
# How many guesses to try in each position: after any opening, and then after the best two.
# Books that are not listed are proved after every opening.
WIDTHS = {
    "5x6": (20, EVERY_GUESS),
    "5x6-blanks": (8, 32),
    "5x8": (4, 24),
    "5x8-fitting": (32, EVERY_GUESS),
    "5x8-blanks": (3, 12),
    "5x8-unique": (20, EVERY_GUESS),
    "5x8-unique-blanks": (8, 32),
    "5x6-unique-blanks-any": (12, 48),
    "5x8-unique-any": (12, 48),
    "5x8-unique-blanks-any": (4, 24),
}
# In Bulls and Cows, third-move positions of this size are booked too, whatever the second guess.
_SLOW_THIRD_MOVE = 100


def solve(position: Position, width: int, threads: Threads) -> Entries:
    """The entries for a position's whole tree."""
    searcher = Searcher(position, width, stop=threads.stop)
    entries: Entries = {}

    def visit(at: Position) -> int:
        value = searcher.value(at)
        if value.total == 2 * len(at) - 1:
            return int(value.total)
        if at.canonical.key not in entries:
            total = len(at) + sum(map(visit, at.open_groups(value.guess).values()))
            entries[at.canonical.key] = (
                at.canonical.views[0].shown(at.rules, value.guess),
                total,
                value.proved,
            )
        return entries[at.canonical.key][1]

    visit(position)
    return entries


class Maker:
    """One book in the making."""

    def __init__(self, setup: Setup, threads: Threads, progress: Path) -> None:
        self.start = Position.start(setup)
        self.name = setup.name
        self.entries: Entries = {}
        self._threads = threads
        self._progress = progress / self.name
        self._progress.mkdir(parents=True, exist_ok=True)

    def _solve_or_resume(self, position: Position, width: int) -> Entries:
        name = position.canonical.key.replace(":", "-").replace(" ", "+")
        path = self._progress / f"width{width}+{name}.json"
        if not path.exists():
            draft = path.with_suffix(".draft")
            draft.write_text(json.dumps(solve(position, width, self._threads)))
            draft.replace(path)
        saved = json.loads(path.read_text())
        return {key: (guess, total, int(proved)) for key, (guess, total, proved) in saved.items()}

    def add(self, positions: list[Position], width: int, label: str) -> None:
        """Search the positions, and keep each tree that beats the one in the book."""
        tasks = sorted({position.canonical.key: position for position in positions}.values(), key=len)[::-1]
        results = self._threads.map(lambda position: self._solve_or_resume(position, width), tasks)
        console = Console(stderr=True)
        shown = track(results, f"{self.name}: {label}", len(tasks), console=console)
        for position, found in zip(tasks, shown, strict=True):
            key = position.canonical.key
            if key in found and (key not in self.entries or found[key][1] <= self.entries[key][1]):
                below = f"{key} " if key else f"{found[key][0]}:"
                self.entries = {old: entry for old, entry in self.entries.items() if not old.startswith(below)}
                self.entries |= found

    def total_after(self, opening: str) -> int:
        return opening_total(self.entries, self.start, opening)

    def second_moves(self, guesses: list[str]) -> list[Position]:
        return [group for guess in guesses for group in self.start.open_groups(guess).values()]

    def make(self) -> Entries:
        narrow, wide = WIDTHS.get(self.name, (EVERY_GUESS, EVERY_GUESS))
        # A player may open with any legal guess, whatever the book's own pool.
        self.add(self.second_moves(openings(self.start.rules.guesses)), narrow, "every opening")
        ours = sorted(openings(self.start.setup.pattern), key=self.total_after)
        if wide < EVERY_GUESS:
            self.add(self.second_moves(ours[:2]), wide, "the best openings")
        best = min(ours, key=self.total_after)
        self.entries[""] = (best, self.total_after(best), int(narrow == EVERY_GUESS))
        if narrow < wide == EVERY_GUESS:
            self.add([self.start], EVERY_GUESS, "the proof")
        if self.name == BULLS_AND_COWS.name:
            self.add(self._third_moves(), EVERY_GUESS, "third moves")
        return self.entries

    def _third_moves(self) -> list[Position]:
        rules = self.start.rules
        found = []
        for second in self.second_moves(openings(rules.guesses)):
            kinds = {second.canonical.after(rules, Clue(code, 0, 0)).key: code for code in _codes(rules)}
            found += [group for guess in kinds.values() for group in second.open_groups(guess).values()]
        return [position for position in found if _SLOW_THIRD_MOVE <= len(position) < len(position.parent or ())]


def _codes(rules: Rules) -> list[str]:
    return [rules.code_at(index) for index in range(rules.codes)]


def write_book(setup: Setup, folder: Path, progress: Path) -> None:
    with Threads() as threads:
        entries = Maker(setup, threads, progress).make()
    book = {
        "format": BOOK_FORMAT,
        "rules": setup.rules.name,
        "easy": setup.easy,
        "pool": setup.pool,
        "positions": dict(sorted(entries.items())),
    }
    text = json.dumps(book, separators=(",", ":"))
    (folder / f"{setup.name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def write_guarantees() -> None:
    table: dict[str, dict[str, dict[str, int]]] = {}
    for rules in track(STANDARD_RULES, "guarantees", console=Console(stderr=True)):
        trees = {strategy: build_tree(rules, strategy) for strategy in BOUNDED_STRATEGIES}
        table[rules.name] = {name: {"worst": tree.worst, "total": tree.total} for name, tree in trees.items()}
    (books.FOLDER / GUARANTEES_FILE).write_text(json.dumps({"format": BOOK_FORMAT, "rules": table}, indent=1) + "\n")


def main(names: list[str]) -> None:
    for name in names or SETUPS:
        write_book(SETUPS[name], books.FOLDER, PROGRESS)
    write_guarantees()


if __name__ == "__main__":
    main(sys.argv[1:])
