"""`score`."""

import click

from pegwise.cli import options
from pegwise.cli.output import out, print_json
from pegwise.coach import pins
from pegwise.game.rules import Rules


@options.secret
@click.argument("guess")
@options.rules
@options.as_json
def score(secret: str, guess: str, rules: str, as_json: bool) -> None:
    """Score a guess against a secret.

    A code is written in digits, or in colours by number, letter or name.
    """
    result = pins.score(secret, guess, rules)
    if as_json:
        print_json(result)
    else:
        out.print(Rules.parse(rules).kind.describe_reply(result.black, result.white))
