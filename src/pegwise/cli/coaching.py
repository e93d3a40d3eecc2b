"""`crack` and `review`."""

from typing import Annotated, cast

import typer
from rich.text import Text

from pegwise.cli.options import AsJson, DifficultyName, Hard, PoolName, RulesName, Secret
from pegwise.cli.output import out, print_json, print_notes, show_code, show_turn
from pegwise.cli.plugins import StrategyName, load_strategy
from pegwise.cli.waiting import load_solver, warn_if_long
from pegwise.coach import cracking
from pegwise.coach.reviewing import Review, replay, review_game
from pegwise.game.kinds import Difficulty
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import DEFAULT_RULES
from pegwise.game.state import GameState
from pegwise.solver.positions.setups import DEFAULT_POOL, Setup
from pegwise.solver.strategies.shipped import DEFAULT_STRATEGY
from pegwise.words import plural


def crack(
    secret: Secret,
    rules: RulesName = DEFAULT_RULES,
    strategy: StrategyName = DEFAULT_STRATEGY,
    pool: PoolName = DEFAULT_POOL,
    difficulty: DifficultyName = "normal",
    as_json: AsJson = False,
) -> None:
    """Crack a code from its replies alone, explaining each step."""
    game = GameState.start(rules, secret, cast(Difficulty, difficulty))
    chosen = load_strategy(strategy)
    setup = Setup.parse(game.rules, game.difficulty, pool)
    warn_if_long(chosen.move_seconds(setup, game.rules.codes))
    load_solver(chosen)
    result = cracking.crack(game.secret, game.rules, chosen, difficulty=game.difficulty, pool=setup.pool)
    if as_json:
        return print_json(result)
    for row, turn in enumerate(result.turns, 1):
        out.print(show_turn(Palette.of(game.rules), row, turn))
        print_notes([turn.reason, turn.why_probe])
    return out.print(f"Cracked in {plural(len(result.turns), 'guess')}.")


def review(
    secret: Secret,
    guesses: Annotated[list[str], typer.Argument(help="The guesses, in order.")],
    rules: RulesName = DEFAULT_RULES,
    difficulty: DifficultyName = "normal",
    hard: Hard = False,
    as_json: AsJson = False,
) -> None:
    """Compare each guess of a game with perfect play."""
    game = replay(secret, guesses, rules, cast(Difficulty, difficulty), hard)
    load_solver()
    result = review_game(game)
    if as_json:
        print_json(result)
    else:
        print_review(Palette.of(game.rules), result)


def print_review(palette: Palette, result: Review) -> None:
    for row, turn in enumerate(result.turns, 1):
        out.print(show_turn(palette, row, turn))
        best = turn.why_best and Text.assemble("Best: ", show_code(palette, turn.best_guess), f". {turn.why_best}")
        grade = f"{turn.grade.capitalize()}{'' if turn.exact else ' (estimate)'}. {turn.comment}"
        overlooked = turn.overlooked and f"Overlooked: {turn.overlooked.text} {turn.slip}"
        print_notes([grade, overlooked or turn.why_impossible, best, turn.luck_comment])
    out.print(result.summary + ("" if result.exact else " (estimate)"), style="bold")
    skill = "" if result.skill is None else f"Skill {result.skill}. "
    coach = plural(len(result.coach_guesses), "guess")
    out.print(f"{skill}Luck: {result.luck_word.lower()}. The coach takes {coach}.")
    if result.lesson:
        out.print(result.lesson.text)
    if result.pool == "fitting":
        out.print("On hard, perfect play too has only the guesses that fit.")
