"""Loading the kernels, which the first run on a machine has to compile."""

from functools import cache

import numpy as np

from pegwise.game.rules import Rules
from pegwise.solver.cache import cache_folder
from pegwise.solver.greedy import greedy_nodes, pick_share
from pegwise.solver.lookahead import Searcher
from pegwise.solver.position import Position
from pegwise.solver.tables import UNLIMITED


def must_compile(look_ahead: bool) -> bool:
    """Whether warming up will take many seconds, as far as the cache's files tell."""
    folder = cache_folder()
    return folder is None or not any(folder.glob(f"*/{'optimal.search' if look_ahead else 'greedy.grow'}*.nbc"))


@cache
def warm_up(look_ahead: bool = True) -> None:
    """Run each kernel once on a tiny game. One set of machine code serves every rule set."""
    position, stop = Position.start(Rules(2, 3)), np.zeros(1, np.uint8)
    pick_share(position, "knuth", stop, UNLIMITED)
    greedy_nodes(position, "knuth", stop)
    if look_ahead:
        Searcher(position).value(position)
