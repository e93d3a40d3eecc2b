"""A strategy against one secret, step by step."""

from dataclasses import dataclass

from pegwise.arguments import check_arguments
from pegwise.coach.advice import advise
from pegwise.coach.splits import Group
from pegwise.game.kinds import Difficulty
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.game.scoring import answer
from pegwise.game.state import GameState
from pegwise.solver.positions.setups import DEFAULT_POOL, Pool, Setup
from pegwise.solver.strategies.shipped import DEFAULT_STRATEGY, AnyStrategy, parse_strategy
from pegwise.space.turns import Turn


@dataclass(frozen=True)
class CrackTurn(Turn):
    worst_case: int
    possible: bool
    groups: tuple[Group, ...]
    reason: str
    why_probe: str | None


@dataclass(frozen=True)
class Crack:
    rules: str
    strategy: str
    secret: str
    turns: tuple[CrackTurn, ...]
    pool: Pool = DEFAULT_POOL


@check_arguments
def crack(
    secret: str,
    rules: Rules | str = DEFAULT_RULES,
    strategy: AnyStrategy = DEFAULT_STRATEGY,
    *,
    difficulty: Difficulty = "normal",
    pool: Pool = DEFAULT_POOL,
) -> Crack:
    """Find the secret from its replies alone. Raises PegwiseError for bad input."""
    game = GameState.start(rules, secret, difficulty)
    strategy = parse_strategy(strategy)
    position = strategy.start(Setup.parse(game.rules, difficulty, pool))
    turns: list[CrackTurn] = []
    while not (turns and turns[-1].clue.wins):
        advice = advise(position, strategy)
        split = advice.split
        clue = answer(game.secret, split.guess, easy=position.setup.easy)
        before = len(position)
        position = position.after(clue)
        turn = (clue.guess, clue.black, clue.white, before, len(position), clue.marks)
        why = (split.worst_case, split.possible, split.groups, advice.reason, advice.why_probe)
        turns.append(CrackTurn(*turn, *why, rules=game.rules))
    return Crack(game.rules.name, strategy.name, game.secret, tuple(turns), position.setup.pool)
