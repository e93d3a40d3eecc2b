"""Writing to the terminal."""

import dataclasses
import json
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TextIO

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.text import Text

from pegwise.cli.streams import reading
from pegwise.game.notation.palette import Palette
from pegwise.words import plural, without_controls

if TYPE_CHECKING:  # It would load NumPy.
    from pegwise.space.turns import Turn


class _PlainConsole(Console):
    """A user's text stays text: neither Rich's markup nor a terminal's escape codes work in it."""

    def __init__(self, stderr: bool = False) -> None:
        super().__init__(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=stderr)

    def render(self, renderable: RenderableType, options: ConsoleOptions | None = None) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            yield segment if segment.control else Segment(without_controls(segment.text), segment.style)


out = _PlainConsole()
err = _PlainConsole(stderr=True)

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


def show_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: TextIO | None = None,
    line: str | None = None,
) -> None:
    """As Python shows one. It may name a user's file."""
    err.print(warnings.formatwarning(message, category, filename, lineno, line), end="")


def ask(screen: Console, prompt: str, is_hidden: bool = False) -> str:
    """The user's next line. Raises EOFError if there is none."""
    with reading():
        return screen.input(prompt, password=is_hidden).strip()


def print_json(result: Any) -> None:
    print(json.dumps(result, default=dataclasses.asdict))


def show_code(palette: Palette, code: str) -> Text:
    if not palette.rules.has_colours:
        return Text(code, "bold")
    names = Text(" ").join(Text(palette.name(symbol), _INK.get(palette.name(symbol), "")) for symbol in code)
    return Text.assemble((code, "bold"), " (", names, ")")


def show_turn(palette: Palette, row: int, turn: "Turn") -> Text:
    reply = palette.rules.kind.describe_reply(turn.black, turn.white)
    marks = f" ({' '.join(turn.marks)})" if turn.marks else ""
    left = "" if turn.clue.wins else f"; {plural(turn.after, palette.rules.noun)} left"
    return Text.assemble(f"{row}. ", show_code(palette, turn.guess), f": {reply}{marks}{left}")


def print_notes(notes: Iterable[str | Text | None]) -> None:
    for note in filter(None, notes):
        out.print(Text.assemble("   ", note))
