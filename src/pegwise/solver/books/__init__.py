"""The shipped books: values of positions that take too long to search while a player waits.

A book maps a position's canonical key to `[guess, total, proved]`, with the guess written in the
canonical view. Below each entry is every position of its tree, except those in which one
candidate tells all the others apart. `make books` writes them.
"""

import gzip
import json
from functools import cache, lru_cache
from pathlib import Path

from pegwise.game.rules import BULLS_AND_COWS, CLASSIC, STANDARD_RULES, Rules
from pegwise.solver.positions.encoding import clue_from
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.search.lookahead import Value

BOOK_FORMAT = 1
FOLDER = Path(__file__).parent
GUARANTEES_FILE = "guarantees.json"
# For the computer's play, for reviews, and for the best-known games' reviews on easy and on hard.
_SETUPS = (
    *(Setup(rules, pool=pool) for pool in ("codes", "any") for rules in STANDARD_RULES),
    *(Setup(rules, easy=True) for rules in (CLASSIC, BULLS_AND_COWS)),
    *(Setup(rules, pool="fitting") for rules in (CLASSIC, BULLS_AND_COWS, Rules.parse("5x8"))),
)
SETUPS = {setup.name: setup for setup in reversed(_SETUPS)}

Entries = dict[str, tuple[str, int, int]]


@lru_cache(maxsize=4)
def entries_of(name: str) -> Entries:
    path = FOLDER / f"{name}.json.gz"
    if not path.exists():
        return {}
    entries: Entries = json.loads(gzip.decompress(path.read_bytes()))["positions"]
    return entries


def position_at(start: Position, key: str) -> Position:
    for turn in key.split():
        guess, number = turn.split(":")
        start = start.after(clue_from(guess, int(number), start.setup.easy))
    return start


def book_value(position: Position) -> Value | None:
    entries = entries_of(position.setup.name)
    if not entries or position.is_mixed or position.canonical.key not in entries:
        return None
    guess, total, proved = entries[position.canonical.key]
    return Value(total, position.canonical.views[0].real(position.rules, guess), bool(proved))


def opening_total(entries: Entries, start: Position, opening: str) -> int:
    """The guesses that a book needs over every secret, after this opening."""
    total = len(start)
    for group in start.open_groups(opening).values():
        entry = entries.get(group.canonical.key)
        total += entry[1] if entry else 2 * len(group) - 1
    return total


@cache
def _guarantees() -> dict[str, dict[str, dict[str, int]]]:
    table: dict[str, dict[str, dict[str, int]]] = json.loads((FOLDER / GUARANTEES_FILE).read_bytes())["rules"]
    return table


def guarantees_of(rules: Rules) -> dict[str, dict[str, int]]:
    """Each strategy's `worst` and `total` over every secret, for the rules that the pages offer."""
    return _guarantees().get(rules.name, {})
