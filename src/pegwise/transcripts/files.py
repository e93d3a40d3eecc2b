"""From bytes to lines."""

import re
from collections.abc import Iterator

from pegwise.errors import PegwiseError
from pegwise.words import N_, _

MAX_BYTES = 64 * 1024
LONGEST_LINE = 1000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ANY_MESS = 100.0
_STRAY_ZEROS = 1 / 8
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_OPEN_CELL = re.compile(r'[,;\t]"[^"]*$')
_CONTROL_CHARACTER = re.compile("[\0-\b\x0e-\x19\x1b-\x1f]")
_PRINTABLE_ASCII = re.compile("[\t\r\n -~]")
_NOT_TEXT = N_("This is not plain text. Save the game as text or CSV.")


def every_line(data: str | bytes) -> dict[int, str]:
    """The lines of a text in any common encoding, by their numbers."""
    size = len(data if isinstance(data, bytes) else data[: MAX_BYTES + 1].encode(errors="replace"))
    if size > MAX_BYTES:
        raise PegwiseError("transcript-too-long", _("This text is over 64 KiB, far more than any game."))
    text = _decode(data) if isinstance(data, bytes) else data
    return dict(enumerate(_LINE_END.split(text), 1))


def numbered_lines(data: str | bytes) -> dict[int, str]:
    """For the strict reader. A quoted cell with a line break in it stays in its row."""
    numbered = iter(every_line(data).items())
    return {number: _checked(number, _with_its_cell(number, line, numbered)) for number, line in numbered}


def count_lines(text: str) -> int:
    """How many are not blank. Nothing is read."""
    return sum(1 for line in _LINE_END.split(text) if line.strip())


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Only files need it.

    # Its own ranking is made for prose: to it pins are a mess, and it would rather read ⚫ as âš«.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False)
    if not matches:
        raise PegwiseError("transcript-invalid", _(_NOT_TEXT), 1)
    return max(map(str, matches), key=_plainness)


def _plainness(text: str) -> tuple[bool, float]:
    """Any game has digits, spaces or line ends. A wrong encoding hides or dilutes them, or puts zeros between."""
    return text.count("\0") <= _STRAY_ZEROS * len(text), len(_PRINTABLE_ASCII.findall(text)) / max(len(text), 1)


def _with_its_cell(number: int, line: str, following: Iterator[tuple[int, str]]) -> str:
    """Takes from `following` the lines up to the end of a quoted cell that this one leaves open."""
    if not (line.count('"') % 2 and _OPEN_CELL.search(line)):
        return line
    parts = [line]
    for _number, part in following:
        parts.append(part)
        if part.count('"') % 2:
            return " ".join(parts)
    if len(parts) > 1:
        raise PegwiseError("transcript-invalid", _("A quotation mark here is never closed."), number)
    return line


def _checked(number: int, line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise PegwiseError("transcript-invalid", _("This line is far too long for a row or a title."), number)
    if _CONTROL_CHARACTER.search(line):
        raise PegwiseError("transcript-invalid", _(_NOT_TEXT), number)
    return line
