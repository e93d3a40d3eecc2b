"""The sizes of many guesses' groups at once, in plain NumPy and with no shortcut."""

from collections.abc import Iterator

import numpy as np

from pegwise.solver.native.tables import REPLY_BASE, Tables, Words
from pegwise.solver.positions.encoding import reply_numbers
from pegwise.space.codes import Indices

_PAIRS_AT_ONCE = 1 << 18


def reply_span(tables: Tables) -> int:
    """One more than the highest reply number."""
    return int(3**tables.pegs) if tables.easy else (REPLY_BASE + 1) * tables.pegs + 1


def group_sizes(tables: Tables, guesses: Indices, candidates: Indices) -> Words:
    """A row for each guess, largest group first, so that equal splits are equal rows."""
    span = reply_span(tables)

    def blocks() -> Iterator[Words]:
        step = max(_PAIRS_AT_ONCE // max(len(candidates), span), 1)
        for start in range(0, len(guesses), step):
            some = guesses[start : start + step, None]
            replies = reply_numbers(tables, tables.spots[some], tables.tallies[some], candidates)
            cells = np.bincount((replies + span * np.arange(len(some))[:, None]).ravel(), minlength=span * len(some))
            yield np.sort(cells.reshape(-1, span))[:, : -len(candidates) - 1 : -1]

    sizes = np.concatenate(list(blocks()))
    return np.ascontiguousarray(sizes[:, : np.count_nonzero(sizes.max(axis=0))])
