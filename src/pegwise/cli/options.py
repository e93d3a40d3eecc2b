"""Options that several commands share."""

from typing import Annotated

import typer

from pegwise.solver.strategies import STRATEGIES

Secret = Annotated[str, typer.Argument(help="The secret: digits, or colours by number, letter or name.")]
RulesName = Annotated[str, typer.Option("--rules", help="Such as 4x6, 5x8-unique-blanks or digits4.")]
StrategyName = Annotated[str, typer.Option("--strategy", help=f"One of {', '.join(STRATEGIES)}.")]
DifficultyName = Annotated[str, typer.Option("--difficulty", help="For digits: normal, strict or easy.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
