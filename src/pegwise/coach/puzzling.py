"""Making a clue puzzle."""

import random
import secrets
from dataclasses import dataclass

from pegwise.arguments import check_arguments
from pegwise.errors import PegwiseError
from pegwise.game.notebook import Notebook
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.reasoner.puzzles import LEVELS, find_puzzle
from pegwise.reasoner.steps import Step
from pegwise.space.turns import Turn, count_turns
from pegwise.words import _

DEFAULT_LEVEL = 2
SEEDS = 10**9
_MOST_ATTEMPTS = 600
_ATTEMPTS_TIMES_CODES = 20_000_000


@dataclass(frozen=True)
class Puzzle:
    """Only the `secret` fits the `turns`, and each of them is needed. The hardest of the `steps` has this `level`."""

    rules: str
    level: int
    seed: int
    turns: tuple[Turn, ...]
    secret: str
    steps: tuple[Step, ...]
    notebook: Notebook


def random_seed() -> int:
    return secrets.randbelow(SEEDS)


@check_arguments
def make_puzzle(rules: Rules | str = DEFAULT_RULES, level: int = DEFAULT_LEVEL, seed: int | None = None) -> Puzzle:
    """Within a release, a seed always gives the same puzzle. Raises PegwiseError if none of the level is found."""
    rules = Rules.parse(rules)
    seed = random_seed() if seed is None else seed
    if level not in LEVELS:
        raise PegwiseError("level-invalid", _("A level is from 1 to 5, not {level}.", level=level))
    attempts = min(_ATTEMPTS_TIMES_CODES // rules.codes, _MOST_ATTEMPTS)
    found = find_puzzle(rules, level, random.Random(f"{rules} {level} {seed}"), attempts)
    if not found:
        fault = _("No puzzle of level {level} was found for these rules. Try another level, seed or size.", level=level)
        raise PegwiseError("puzzle-unavailable", fault)
    secret, clues, steps, notebook = found
    return Puzzle(rules.name, level, seed, count_turns(rules, clues), secret, steps, notebook)
