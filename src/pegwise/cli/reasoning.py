"""`explain` and `puzzle`."""

import sys
from collections.abc import Iterable

import click
from rich.text import Text

from pegwise.cli import options
from pegwise.cli.helping import NO_CODE_FITS, palette_of, read_file
from pegwise.cli.output import out, print_json, show_code, show_turn
from pegwise.coach.explaining import explain_reading
from pegwise.coach.puzzling import DEFAULT_LEVEL, make_puzzle
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import Rules
from pegwise.reasoner.steps import Step
from pegwise.transcripts.offers import read_transcript
from pegwise.words import plural


@options.game_file
@options.rules_or_by_colours
@options.colours
@options.notation
@options.as_json
def explain(file: str | None, rules: str | None, colours: str | None, notation: str | None, as_json: bool) -> None:
    """Show what a game's rows make certain, step by step.

    FILE has one row a line. With -, it is read from standard input.
    """
    palette = palette_of(rules, colours)
    result = explain_reading(palette, read_transcript(palette, read_file(file), notation))
    if as_json:
        print_json(result)
    else:
        for row, turn in enumerate(result.turns, 1):
            out.print(show_turn(palette, row, turn))
        _print_steps(result.steps)
        left = f"{plural(result.candidates, palette.rules.noun)} left."
        out.print(result.clash.text if result.clash else result.note or f"That is all that is certain. {left}")
        if result.advice:
            out.print(result.advice.text)
    if not result.candidates:
        sys.exit(NO_CODE_FITS)


@options.rules
@click.option("--level", default=DEFAULT_LEVEL, help="From 1, for a child, to 5.")
@click.option("--seed", type=int, help="The same seed gives the same puzzle.", show_default="random")
@click.option("--solution", is_flag=True, help="Show the steps and the answer too.")
@options.as_json
def puzzle(rules: str, level: int, seed: int | None, solution: bool, as_json: bool) -> None:
    """Make a puzzle: rows that only one code fits."""
    made = make_puzzle(rules, level, seed)
    palette = Palette.of(Rules.parse(rules))
    if as_json:
        return print_json(made)
    out.print(f"Only one {palette.rules.noun} fits these rows ({palette.rules.description}; level {level}).")
    for row, turn in enumerate(made.turns, 1):
        reply = palette.rules.kind.describe_reply(turn.black, turn.white)
        out.print(Text.assemble(f"{row}. ", show_code(palette, turn.guess), f": {reply}"))
    if not solution:
        return out.print(
            f"For the answer: pegwise puzzle --rules {made.rules} --level {level} --seed {made.seed} --solution"
        )
    _print_steps(made.steps)
    return out.print(Text.assemble("The answer is ", show_code(palette, made.secret), "."))


def _print_steps(steps: Iterable[Step]) -> None:
    for number, step in enumerate((step for step in steps if step.shown), 1):
        out.print(Text.assemble((f"Step {number}, {step.title.lower()}. ", "bold"), step.text))
