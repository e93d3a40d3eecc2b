"""Clue puzzles: rows that only one code fits, with none to spare, and whose hardest step has a given level."""

import random
from collections.abc import Sequence

from pegwise.game.notation.palette import Palette
from pegwise.game.notebook import Notebook
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, answer
from pegwise.reasoner.atoms import Grid, Known, Row, grid_of
from pegwise.reasoner.chains import follow
from pegwise.reasoner.evidence import Evidence
from pegwise.reasoner.reasoning import Reasoner
from pegwise.reasoner.steps import Step, without_detours
from pegwise.space.codes import space_of

LEVELS = range(1, 6)
_MOST_ROWS = 8
_GUESSES_TRIED = 6
_MOST_SUPPOSITIONS = 3


def find_puzzle(
    rules: Rules, level: int, draw: random.Random, attempts: int
) -> tuple[str, list[Clue], tuple[Step, ...], Notebook] | None:
    """The secret, the rows, and the solution as steps and as marks."""
    grid = grid_of(rules)
    for _ in range(attempts):
        secret = rules.code_at(draw.randrange(rules.codes))
        clues = _telling_rows(grid, secret, level, draw) if level < 4 else _any_rows(rules, secret, draw)
        if not clues:
            continue
        evidence = Evidence(grid, _numbered(grid, clues))
        others = evidence.space.everything ^ 1 << rules.index_of(secret)
        clues = [clues[row - 1] for row in evidence.fewest(range(1, len(clues) + 1), others)]
        rows = _numbered(grid, clues)
        if level > 1 and _is_solved(grid, follow(grid, grid.given, rows, min(level - 1, 3))):
            continue
        if level > 3 and Evidence(grid, rows).yields_row_by_row(range(1, len(rows) + 1)):
            continue
        reasoner = Reasoner(Palette.of(rules), dict(enumerate(clues, 1)))
        steps = without_detours(list(reasoner.steps(_MOST_SUPPOSITIONS * (level > 3))))
        if reasoner.is_complete and max(step.level for step in steps) == level:
            return secret, clues, steps, reasoner.notebook()
    return None


def _numbered(grid: Grid, clues: Sequence[Clue]) -> list[Row]:
    return [grid.row(number, clue) for number, clue in enumerate(clues, 1)]


def _is_solved(grid: Grid, known: Known) -> bool:
    return (known.true & grid.cells).bit_count() == grid.pegs


def _a_clue(rules: Rules, secret: str, draw: random.Random) -> Clue:
    while (guess := rules.code_at(draw.randrange(rules.codes))) == secret:
        pass
    return answer(secret, guess)


def _telling_rows(grid: Grid, secret: str, level: int, draw: random.Random) -> list[Clue]:
    """Each is the one of a few that takes the techniques of this level furthest. Random rows are seldom so kind."""
    clues: list[Clue] = []
    known = grid.given
    while len(clues) < _MOST_ROWS:
        tried = [_a_clue(grid.rules, secret, draw) for _ in range(_GUESSES_TRIED // level)]
        outcomes = [(follow(grid, known, _numbered(grid, [*clues, clue]), level), clue) for clue in tried]
        known, clue = max(outcomes, key=lambda outcome: outcome[0].settled.bit_count())
        clues.append(clue)
        if _is_solved(grid, known):
            return clues
    return []


def _any_rows(rules: Rules, secret: str, draw: random.Random) -> list[Clue]:
    space, clues = space_of(rules), list[Clue]()
    codes = space.everything
    while codes.bit_count() > 1 and len(clues) < _MOST_ROWS:
        clues.append(_a_clue(rules, secret, draw))
        codes = space.fitting(clues[-1], codes)
    return clues if codes.bit_count() == 1 else []
