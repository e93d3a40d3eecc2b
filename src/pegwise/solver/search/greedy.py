"""Looking one move ahead, by a measure."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pegwise.solver.native import frames
from pegwise.solver.native.machine import run
from pegwise.solver.native.tables import MAX_LEVELS, REPLIES, UNLIMITED, Bytes, Words
from pegwise.solver.native.threads import Threads
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.tree import join_nodes
from pegwise.solver.search.lookahead import OutOfWorkError
from pegwise.solver.search.measures import Measure, weights_for

# Below this many pairs, handing out shares costs more than it saves.
_PAIRS_WORTH_SHARING = 20_000_000


class Pick(NamedTuple):
    """The least of these is the best guess. If the work ran out, it is only the best so far."""

    weight: int
    rank: int
    guess: str
    complete: bool


def pick_share(
    position: Position, measure: Measure, stop: Bytes, work: int, share: int = 0, shares: int = 1, probes: bool = True
) -> Pick:
    """The best in one share of the guesses."""
    tables = position.tables if probes else position.tables.without_probes()
    scratch = position.scratch(stop, work)
    weights = weights_for(measure, tables, len(position))
    depth = len(position.clues)
    weight, rank = run(
        frames.Pick(tables, scratch, position.candidates, depth, weights, measure.takes_largest, share, shares)
    )
    return Pick(weight, rank, position.spell(rank % len(tables.spots)), bool(scratch.work[0] >= 0))


def greedy_guess(
    position: Position, measure: Measure, threads: Threads, work: int = UNLIMITED, probes: bool = True
) -> str | None:
    """The measure's choice, or None if that is more work than allowed. Without probes, it is a candidate."""
    # Under a budget the shares are fixed, so that whether it suffices does not depend on the threads.
    shares = threads.count if work == UNLIMITED else 4
    if len(position) * position.setup.pattern.count < _PAIRS_WORTH_SHARING:
        picks = [pick_share(position, measure, threads.stop, work, probes=probes)]
    else:
        weights_for(measure, position.tables, len(position))  # Cached here once, not by every thread.
        picks = list(
            threads.map(
                lambda share: pick_share(position, measure, threads.stop, work // shares, share, shares, probes),
                range(shares),
            )
        )
    return min(picks).guess if all(pick.complete for pick in picks) else None


def greedy_nodes(position: Position, measure: Measure, stop: Bytes) -> Words:
    """The whole tree below a position, on the calling thread."""
    tables = position.tables
    scratch = position.scratch(stop, UNLIMITED)
    codes = np.tile(position.candidates, 2)
    pending = np.empty((min(len(position), MAX_LEVELS * REPLIES) + 2, 4), np.int64)
    nodes = np.empty((2 * len(position), 4), np.int64)
    weights = weights_for(measure, tables, len(position))
    depth = len(position.clues)
    count, complete = run(frames.Grow(tables, scratch, codes, depth, weights, measure.takes_largest, pending, nodes))
    if not complete:
        raise OutOfWorkError
    return nodes[:count]


def greedy_tree(
    position: Position, measure: Measure, threads: Threads, advance: Callable[[int], None], opening: str | None = None
) -> Words:
    """The whole tree. All threads share each large position; then each takes whole small ones."""
    small = max(position.rules.codes // (8 * threads.count), 64)
    leaves: list[Position] = []

    def expand(at: Position, guess: str | None = None) -> Callable[[dict[Position, Words]], Words]:
        if guess is None and len(at) <= small:
            leaves.append(at)
            return lambda grown: grown[at]
        chosen = guess or greedy_guess(at, measure, threads)
        assert chosen is not None
        groups = at.split(chosen)
        below = {clue: expand(group) for clue, group in groups.items() if not clue.wins}
        advance(len(groups) - len(below))
        return lambda grown: join_nodes(at, chosen, {clue: build(grown) for clue, build in below.items()})

    assemble = expand(position, opening)
    leaves.sort(key=len, reverse=True)
    grown = {}
    for leaf, nodes in zip(
        leaves, threads.map(lambda at: greedy_nodes(at, measure, threads.stop), leaves), strict=True
    ):
        grown[leaf] = nodes
        advance(len(leaf))
    return assemble(grown)
