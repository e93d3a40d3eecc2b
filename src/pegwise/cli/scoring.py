"""`score`."""

from typing import Annotated

import typer

from pegwise.cli.options import AsJson, RulesName, Secret
from pegwise.cli.output import out, print_json
from pegwise.coach import pins
from pegwise.game.rules import DEFAULT_RULES, Rules


def score(
    secret: Secret,
    guess: Annotated[str, typer.Argument(help="The guess.")],
    rules: RulesName = DEFAULT_RULES,
    as_json: AsJson = False,
) -> None:
    """Score a guess against a secret."""
    result = pins.score(secret, guess, rules)
    if as_json:
        print_json(result)
    else:
        out.print(Rules.parse(rules).kind.describe_reply(result.black, result.white))
