"""The strategies that ship, and a strategy's tree over every secret."""

import time
from collections.abc import Callable

import numpy as np

from pegwise.arguments import check_arguments
from pegwise.errors import PegwiseError
from pegwise.game.kinds import Difficulty
from pegwise.game.notation.codes import parse_guess, parse_secret
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.solver.native.machine import warm_up
from pegwise.solver.native.threads import Threads
from pegwise.solver.positions.setups import DEFAULT_POOL, Pool, Setup
from pegwise.solver.positions.tree import Tree
from pegwise.solver.search.logarithms import logarithms
from pegwise.solver.search.measures import TYPICAL_TOTAL, LargestGroup, SumOf
from pegwise.solver.strategies.custom import Function, custom_strategy
from pegwise.solver.strategies.methods import BestWithinBudget, Greedy, Lowest, Proof, Strategy
from pegwise.words import N_, _, one_of, quote

PROVED = N_("It is proved to finish in the fewest guesses on average. At worst it leaves {worst} of {options}.")
_SHIPPED = (
    Greedy(
        "knuth",
        N_("Knuth’s method"),
        N_("Knuth’s method makes the worst case as small as it can be."),
        N_("Whatever the reply, it leaves at most {worst} of the {options} codes. No guess has a smaller worst case."),
        ("worst", "average"),
        LargestGroup(),
    ),
    Greedy(
        "expected-size",
        N_("Smallest average"),
        N_("This strategy leaves the fewest codes on average."),
        N_("On average it leaves {average} of the {options} codes. No guess leaves fewer."),
        ("average",),
        SumOf(lambda sizes: sizes * sizes),
    ),
    Greedy(
        "most-parts",
        N_("Most parts"),
        N_("This strategy goes for the most different replies."),
        N_("It can get {replies} different replies. No guess can get more."),
        ("replies",),
        SumOf(lambda sizes: -np.minimum(sizes, 1)),
    ),
    Greedy(
        "entropy",
        N_("Most information"),
        N_("This strategy goes for the reply that tells the most."),
        N_("No guess’s reply tells more, on average. At worst it leaves {worst} of the {options} codes."),
        ("worst", "average"),
        SumOf(lambda sizes: sizes * logarithms(sizes)),
    ),
    Proof(
        "optimal",
        N_("Proved play"),
        N_("This strategy proves which guess finishes soonest on average."),
        PROVED,
        ("worst", "average"),
        TYPICAL_TOTAL,
    ),
    BestWithinBudget(
        "best",
        N_("Best play"),
        N_("Best play looks ahead to the end, for the fewest guesses on average."),
        N_("Of the guesses looked into, it finishes soonest on average. At worst it leaves {worst} of {options}."),
        ("worst", "average"),
        TYPICAL_TOTAL,
    ),
)
_BASELINE = Lowest(
    "first",
    "First that fits",
    "",
    N_("It is the lowest code that fits. At worst it leaves {worst} of the {options} codes."),
    ("worst", "average"),
)
STRATEGIES: dict[str, Strategy] = {strategy.name: strategy for strategy in (*_SHIPPED, _BASELINE)}
# Those that the pages offer, and that have guarantees.
BOUNDED_STRATEGIES = tuple(strategy.name for strategy in _SHIPPED if strategy.is_bounded)
DEFAULT_STRATEGY = "knuth"

AnyStrategy = str | Function | Strategy


def parse_strategy(strategy: AnyStrategy) -> Strategy:
    if isinstance(strategy, Strategy):
        return strategy
    if not isinstance(strategy, str):
        return custom_strategy(strategy)
    if (tidy := strategy.strip().lower()) not in STRATEGIES:
        fault = _(
            "There is no strategy named {name}. Choose {choices}.", name=quote(strategy), choices=one_of(STRATEGIES)
        )
        raise PegwiseError("strategy-invalid", fault)
    return STRATEGIES[tidy]


def parse_opening(setup: Setup, text: str) -> str:
    return (parse_secret if setup.pool == "codes" else parse_guess)(setup.rules, text)


@check_arguments
def build_tree(
    rules: Rules | str = DEFAULT_RULES,
    strategy: AnyStrategy = DEFAULT_STRATEGY,
    opening: str | None = None,
    threads: int | None = None,
    *,
    difficulty: Difficulty = "normal",
    progress: Callable[[int], None] | None = None,
    pool: Pool = DEFAULT_POOL,
) -> Tree:
    """Play a strategy against every secret. `progress` is told of each batch of secrets done.

    Raises PegwiseError for bad input, and for a proof that would not end.
    """
    setup = Setup.parse(rules, difficulty, pool)
    strategy = parse_strategy(strategy)
    opening = None if opening is None else parse_opening(setup, opening)
    strategy.tree_seconds(setup)  # Refuses one that would not end.
    with Threads(threads) as running:
        if strategy.runs_kernels:
            warm_up()
        began = time.perf_counter()
        nodes, proved = strategy.grow(strategy.start(setup), running, progress or (lambda done: None), opening)
    return Tree(setup.rules, strategy.name, proved, time.perf_counter() - began, setup.easy, nodes, setup.pool)
