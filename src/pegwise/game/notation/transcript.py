"""Reading a whole game."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from pegwise.game.errors import PegwiseError
from pegwise.game.notation.codes import parse_guess
from pegwise.game.notation.headers import Header, read_header
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.replies import Side, Written, check_pins, settle
from pegwise.game.notation.rows import is_empty, read_row
from pegwise.game.notation.text import read_lines, tidy
from pegwise.game.notation.titles import could_be_title
from pegwise.game.scoring import Clue

_LONGEST_LINE = 1000
_OPEN_CELL = re.compile(r'[,;\t]"[^"]*$')
_AFTER_THE_WIN = "The row before this one won the game, so no row can follow it."


@dataclass(frozen=True, slots=True)
class Reading:
    """The clues of a text, the line that each came from, and the lines taken for titles or headers."""

    clues: tuple[Clue, ...]
    lines: tuple[int, ...]
    headings: tuple[int, ...]


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except PegwiseError as error:
        raise PegwiseError("transcript-invalid", error.detail, number) from None


def read_transcript(palette: Palette, data: str | bytes) -> Reading:
    """Every row of a text. Raises PegwiseError, naming the line, for one that is ambiguous or unreadable."""
    rows: dict[int, tuple[str, Written]] = {}
    headings: list[int] = []
    header: Header | None = None
    for number, raw in _joined(read_lines(data)):
        with _on_line(number):
            line = _checked(tidy(raw))
            if is_empty(palette, line, header):
                continue
            try:
                rows[number] = read_row(palette, line, header)
            except PegwiseError:
                found = read_header(line)
                if found and (not rows or found == header):
                    header = found
                elif rows or header or not could_be_title(palette, line):
                    raise
                headings.append(number)
    b_means = _meaning_of_b(palette, header, [written for _, written in rows.values()])
    clues: list[Clue] = []
    for number, (guess, written) in rows.items():
        with _on_line(number):
            if clues and clues[-1].wins:
                raise PegwiseError("game-over", _AFTER_THE_WIN)
            clues.append(Clue(guess, *settle(palette.rules, written, b_means)))
    return Reading(tuple(clues), tuple(rows), tuple(headings))


def _joined(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, where a spreadsheet's quoted cell with a line break in it stays in its row."""
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        while line.count('"') % 2 and _OPEN_CELL.search(line[:_LONGEST_LINE]) and (following := next(numbered, None)):
            line = f"{line} {following[1]}"
        if line.count('"') % 2 and line != lines[number - 1]:
            raise PegwiseError("transcript-invalid", "A quotation mark here is never closed.", number)
        yield number, line


def _checked(line: str) -> str:
    if len(line) > _LONGEST_LINE:
        raise PegwiseError("transcript-invalid", "This line is far too long for a row or a title.")
    if any(char < " " and char not in "\t\f\v" for char in line):
        raise PegwiseError("transcript-invalid", "This is not plain text. Save the game as text or CSV.")
    return line


def _meaning_of_b(palette: Palette, header: Header | None, replies: list[Written]) -> Side | None:
    """What the text as a whole says that B means. With colours and nothing to the contrary, it is black."""
    meanings = {source.b_means for source in (*replies, header) if source and source.b_means}
    if not meanings and not palette.rules.digits:
        return "black"
    return meanings.pop() if len(meanings) == 1 else None


def read_turns(palette: Palette, turns: Sequence[tuple[str, int, int]]) -> tuple[Clue, ...]:
    """Clues from (guess, black, white), checked as a transcript's rows are."""
    clues: list[Clue] = []
    for row, (guess, black, white) in enumerate(turns, 1):
        try:
            if clues and clues[-1].wins:
                raise PegwiseError("game-over", _AFTER_THE_WIN)
            clues.append(Clue(parse_guess(palette.rules, guess, palette), *check_pins(palette.rules, black, white)))
        except PegwiseError as error:
            raise PegwiseError(error.kind, f"Row {row}: {error.detail}") from None
    return tuple(clues)
