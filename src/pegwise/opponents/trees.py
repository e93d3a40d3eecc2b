"""Master's proved best trees, for the rules that a duel offers first. `make trees` writes them.

A tree has a guess for each run of replies, such as `0211` for 0 black and 2 white, then 1 and 1. It leaves out the
positions with one or two codes left, where the lowest is as good as any.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pegwise.game.modes import DUEL_RULES
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.solver.strategies.shipped import build_tree
from pegwise.space.codes import space_of

TREES = Path(__file__).with_name("trees.json")


@cache
def _trees() -> dict[str, dict[str, str]]:
    trees: dict[str, dict[str, str]] = json.loads(TREES.read_bytes())
    return trees


def tree_guess(rules: Rules, clues: Sequence[Clue]) -> str | None:
    """After the tree's own guesses. None if these rules have no tree."""
    if rules.name not in _trees():
        return None
    replies = "".join(f"{clue.black}{clue.white}" for clue in clues)
    space = space_of(rules)
    return _trees()[rules.name].get(replies) or space.spell(space.indices(space.candidates(clues)))[0]


def _entries(rules: Rules, node: dict[str, Any], clues: tuple[Clue, ...] = ()) -> Iterator[tuple[str, str]]:
    if space_of(rules).candidates(clues).bit_count() <= 2:
        return
    yield "".join(f"{clue.black}{clue.white}" for clue in clues), node["guess"]
    for reply, following in node["next"].items():
        black, white = map(int, reply.split(","))
        yield from _entries(rules, following, (*clues, Clue(node["guess"], black, white)))


def _proved_tree(rules: Rules) -> dict[str, str]:
    return dict(_entries(rules, build_tree(rules, "optimal", pool="any").to_dict()["tree"]))


if __name__ == "__main__":
    lines = (f'"{name}":{json.dumps(_proved_tree(Rules.parse(name)), separators=(",", ":"))}' for name in DUEL_RULES)
    TREES.write_text("{\n" + ",\n".join(lines) + "\n}\n")
