"""Writing to the terminal."""

import dataclasses
import json
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.text import Text

from pegwise.game.notation.palette import Palette
from pegwise.space.turns import Turn
from pegwise.words import plural

# With markup off, a user's text stays text.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)

_INK = {
    "red": "red1",
    "blue": "dodger_blue1",
    "green": "green3",
    "yellow": "gold1",
    "orange": "dark_orange",
    "purple": "medium_purple1",
    "cyan": "cyan2",
    "magenta": "magenta1",
    "tan": "tan",
}


def complain(message: str) -> None:
    err.print(Text.assemble(("Error: ", "bold red"), message))


def print_json(result: Any) -> None:
    print(json.dumps(result, default=dataclasses.asdict))


def show_code(palette: Palette, code: str) -> Text:
    if not palette.rules.has_colours:
        return Text(code, "bold")
    names = Text(" ").join(Text(palette.name(symbol), _INK.get(palette.name(symbol), "")) for symbol in code)
    return Text.assemble((code, "bold"), " (", names, ")")


def show_turn(palette: Palette, row: int, turn: Turn) -> Text:
    reply = palette.rules.kind.describe_reply(turn.black, turn.white)
    marks = f" ({' '.join(turn.marks)})" if turn.marks else ""
    left = "" if turn.clue.wins else f"; {plural(turn.after, palette.rules.noun)} left"
    return Text.assemble(f"{row}. ", show_code(palette, turn.guess), f": {reply}{marks}{left}")


def print_notes(notes: Iterable[str | Text | None]) -> None:
    for note in filter(None, notes):
        out.print(Text.assemble("   ", note))
