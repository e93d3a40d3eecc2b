"""`crack` and `review`."""

from typing import cast

import click
from rich.text import Text

from pegwise.cli import options
from pegwise.cli.output import out, print_json, print_notes, show_code, show_turn
from pegwise.cli.plugins import load_strategy, strategy_option
from pegwise.cli.waiting import load_solver, warn_if_long
from pegwise.coach import cracking
from pegwise.coach.reviewing import Review, replay, review_game
from pegwise.game.kinds import Difficulty
from pegwise.game.notation.palette import Palette
from pegwise.game.state import GameState
from pegwise.solver.positions.setups import Setup
from pegwise.words import plural


@options.secret
@options.rules
@strategy_option
@options.pool
@options.difficulty
@options.as_json
def crack(secret: str, rules: str, strategy: str, pool: str, difficulty: str, as_json: bool) -> None:
    """Crack a code from its replies alone, explaining each step.

    A code is written in digits, or in colours by number, letter or name.
    """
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


@options.secret
@click.argument("guesses", nargs=-1, required=True)
@options.rules
@options.difficulty
@options.hard
@options.as_json
def review(secret: str, guesses: tuple[str, ...], rules: str, difficulty: str, hard: bool, as_json: bool) -> None:
    """Compare each guess of a game with perfect play.

    A code is written in digits, or in colours by number, letter or name.
    """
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
