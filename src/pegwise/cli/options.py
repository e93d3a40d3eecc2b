"""Options that several commands share."""

from typing import Annotated

import typer

from pegwise.game.rules import DEFAULT_RULES

Secret = Annotated[str, typer.Argument(help="The secret: digits, or colours by number, letter or name.")]
RulesName = Annotated[str, typer.Option("--rules", help="Such as 4x6, 5x8-unique-blanks or digits4-nolead.")]
PoolName = Annotated[str, typer.Option("--pool", help="The guesses to draw from: codes, any or fitting.")]
Hard = Annotated[bool, typer.Option("--hard", help="A guess must fit every earlier reply.")]
ThreadCount = Annotated[int | None, typer.Option("--threads", help="Threads to use.", show_default="every core")]
DifficultyName = Annotated[str, typer.Option("--difficulty", help="normal or easy; with digits also strict.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
GameFile = Annotated[str | None, typer.Argument(help="A game, one row a line; - for standard input.")]
RulesOrByColours = Annotated[
    str | None, typer.Option("--rules", help="Such as 4x6 or digits4.", show_default=DEFAULT_RULES)
]
Colours = Annotated[str | None, typer.Option("--colours", help="Your board's colours, such as red,blue,black,white.")]
NotationName = Annotated[
    str | None, typer.Option("--notation", help="Settles a text with two readings, such as white-first or from-0.")
]
