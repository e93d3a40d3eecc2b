"""From bytes to lines."""

import codecs
import re

from pegwise.errors import PegwiseError
from pegwise.words import _

MAX_BYTES = 64 * 1024
_LONGEST_LINE = 1000
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_OPEN_CELL = re.compile(r'[,;\t]"[^"]*$')


def numbered_lines(data: str | bytes) -> dict[int, str]:
    """The lines of a text in any common encoding. A quoted cell with a line break in it stays in its row."""
    size = len(data if isinstance(data, bytes) else data[: MAX_BYTES + 1].encode(errors="replace"))
    if size > MAX_BYTES:
        raise PegwiseError("transcript-too-long", _("This text is over 64 KiB, far more than any game."))
    text, lines = _decode(data) if isinstance(data, bytes) else data, {}
    numbered = enumerate(_LINE_END.split(text), 1)
    for number, line in numbered:
        parts, is_open = [line], bool(line.count('"') % 2 and _OPEN_CELL.search(line))
        while is_open and (following := next(numbered, None)):
            parts.append(following[1])
            is_open = not following[1].count('"') % 2
        lines[number] = " ".join(parts)
        if is_open and len(parts) > 1:
            raise PegwiseError("transcript-invalid", _("A quotation mark here is never closed."), number)
        if len(lines[number]) > _LONGEST_LINE:
            raise PegwiseError("transcript-invalid", _("This line is far too long for a row or a title."), number)
        if re.search("[\0-\b\x0e-\x19\x1b-\x1f]", lines[number]):
            raise PegwiseError("transcript-invalid", _("This is not plain text. Save the game as text or CSV."), number)
    return lines


def count_lines(text: str) -> int:
    """How many are not blank. Nothing is read."""
    return sum(1 for line in _LINE_END.split(text) if line.strip())


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", errors="replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if 8 * data.count(0) > len(data):  # UTF-16 with no mark. A stray zero byte is not that.
        zeros_first = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if zeros_first else "utf-16-le", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def every_line(data: str | bytes) -> dict[int, str]:
    size = len(data if isinstance(data, bytes) else data[: MAX_BYTES + 1].encode(errors="replace"))
    if size > MAX_BYTES:
        raise PegwiseError("transcript-too-long", _("This text is over 64 KiB, far more than any game."))
    return dict(enumerate(_LINE_END.split(_decode(data) if isinstance(data, bytes) else data), 1))
