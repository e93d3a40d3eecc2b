"""A strategy played against every secret."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from pegwise.game.patterns import Pattern
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.solver.native.tables import Words
from pegwise.solver.positions.encoding import clue_from, reply_number
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import DEFAULT_POOL, Pool, Setup

TREE_FORMAT = 1
# The columns of a node. Nodes are rows in preorder, which a million secrets can afford.
_LEVEL, _REPLY, _GUESS, _WINS = range(4)


@dataclass(frozen=True)
class Tree:
    """`histogram` counts the secrets found in one guess, in two, and so on.

    `proved` says that no strategy with this pool has a lower total; with a chosen opening, none that opens so.
    """

    rules: Rules
    strategy: str
    proved: bool
    seconds: float = field(compare=False)
    easy: bool
    _nodes: Words = field(repr=False, compare=False)
    pool: Pool = DEFAULT_POOL

    @cached_property
    def _pattern(self) -> Pattern:
        return Setup(self.rules, self.easy, self.pool).pattern

    @cached_property
    def histogram(self) -> tuple[int, ...]:
        return tuple(np.bincount(self._nodes[self._nodes[:, _WINS] == 1, _LEVEL]).tolist())

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in enumerate(self.histogram, 1))

    @property
    def average(self) -> float:
        return self.total / self.rules.codes

    @property
    def worst(self) -> int:
        return len(self.histogram)

    @property
    def opening(self) -> str:
        return self._pattern.code_at(int(self._nodes[0, _GUESS]))

    def _steps(self) -> Iterator[tuple[int, str, str, bool]]:
        """Each node's level, the reply that leads to it, its guess, and whether that can win."""
        labels = {}
        for number in np.unique(self._nodes[:, _REPLY]).tolist():
            clue = clue_from(self.opening, number, self.easy)
            labels[number] = ",".join(clue.marks or (str(clue.black), str(clue.white)))
        for start in range(0, len(self._nodes), 10_000):
            for level, reply, guess, wins in self._nodes[start : start + 10_000].tolist():
                yield level, labels[reply], self._pattern.code_at(guess), bool(wins)

    def to_dict(self) -> dict[str, Any]:
        """The stored format. A winning reply has no node."""
        path: list[dict[str, Any]] = []
        for level, reply, guess, _ in self._steps():
            node = {"guess": guess, "next": {}}
            if level:
                path[level - 1]["next"][reply] = node
            path[level:] = [node]
        return {"format": TREE_FORMAT, "rules": self.rules.name, "tree": path[0]}

    def json_text(self) -> Iterator[str]:
        """`to_dict` as JSON, piece by piece, so that a large tree is never held as objects."""
        yield f'{{"format":{TREE_FORMAT},"rules":"{self.rules}","tree":'
        open_nodes = 0
        for level, reply, guess, _ in self._steps():
            closing = "}}" * (open_nodes - level)
            key = f'{"," if closing else ""}"{reply}":' if level else ""
            yield f'{closing}{key}{{"guess":"{guess}","next":{{'
            open_nodes = level + 1
        yield "}}" * open_nodes + "}\n"

    def dot_text(self) -> Iterator[str]:
        """The tree for Graphviz, line by line. A guess that cannot win is dashed."""
        yield f'digraph "{self.rules} {self.strategy}" {{\n  rankdir=LR;\n  node [shape=box];\n'
        path: list[int] = []
        for number, (level, reply, guess, wins) in enumerate(self._steps()):
            yield f'  n{number} [label="{guess}"{"" if wins else ", style=dashed"}];\n'
            if level:
                yield f'  n{path[level - 1]} -> n{number} [label="{reply}"];\n'
            path[level:] = [number]
        yield "}\n"


def total_of(nodes: Words) -> int:
    return int(((nodes[:, _LEVEL] + 1) * nodes[:, _WINS]).sum())


def join_nodes(position: Position, guess: str, below: dict[Clue, Words]) -> Words:
    """The tree that plays this guess, and then the given tree for each reply."""
    index = position.setup.pattern.index_of(guess)
    for clue, nodes in below.items():
        nodes[:, _LEVEL] += 1
        nodes[0, _REPLY] = reply_number(clue)
    return np.concatenate([[(0, 0, index, index in position.candidates)], *below.values()], dtype=np.int64)


def walk(
    position: Position, choose: Callable[[Position], str], advance: Callable[[int], None] = lambda done: None
) -> Words:
    """The tree of a strategy that is asked for one guess at a time."""
    rows: list[tuple[int, int, int, bool]] = []
    waiting = [(position, 0, 0)]
    while waiting:
        at, level, reply = waiting.pop()
        if len(at) == 1 and not at.keeps_every_clue:
            index = int(at.candidates[0])
            groups = {}
            wins = True
        else:
            groups = at.split(guess := choose(at))
            index = at.setup.pattern.index_of(guess)
            wins = any(clue.wins for clue in groups)
        rows.append((level, reply, index, wins))
        advance(wins)
        waiting += [(group, level + 1, reply_number(clue)) for clue, group in reversed(groups.items()) if not clue.wins]
    return np.array(rows, np.int64)
