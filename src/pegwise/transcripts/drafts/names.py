"""People's names in a text: before a message, on a line of their own, or over a column."""

import re

from pegwise.game.notation.palette import Palette
from pegwise.transcripts.drafts.plain_lines import PlainLine
from pegwise.transcripts.drafts.wording import Words
from pegwise.transcripts.vocabulary import LEAD

_SPEAKER = re.compile(r"\W*([^\W\d][^:：\d]{0,23}?)\s*[:：]")
_NAME = re.compile(r"[^\W\d_]+(?:[ .'’-]{1,2}[^\W\d_]+){0,2}")
_BETWEEN_COLUMNS = re.compile(r"[\t|;,]| {2,}")


def _name_in(plain: str) -> str:
    """If that is all that a text holds, but for words such as "Guess"."""
    text = re.sub(LEAD, " ", plain).strip(" \t,;:|[]()<>-.#\"'0123456789")
    return text if _NAME.fullmatch(text) else ""


def name_before(before: Words) -> str:
    speaker = _SPEAKER.match(before.plain)
    return "" if before.names_a_reply else _name_in(speaker[1] if speaker else before.plain)


def message_of(palette: Palette, line: PlainLine) -> Words:
    """Without its sender's name."""
    speaker = _SPEAKER.match(line.plain)
    is_name = speaker and Words.of(palette, line, 0, speaker.end()).could_be_a_name
    return Words.of(palette, line, speaker.end() if speaker and is_name else 0)


def names_heading(palette: Palette, line: PlainLine, follows_a_reply: bool) -> list[str]:
    """Those of a line that holds nothing else. Before a reply has come, a lone word may be that reply."""
    words = Words.of(palette, line)
    if line.is_stamped:
        # Some chats give the name and the time a line of their own.
        name = _name_in(line.plain)
        return [name] if name and not words.is_telling and ":" not in line.plain else []
    cells = [cell.strip() for cell in _BETWEEN_COLUMNS.split(line.raw.strip().rstrip(":：")) if cell.strip()]
    are_names = all(cell.istitle() and cell.isalpha() for cell in cells) and words.could_be_a_name
    return [cell.lower() for cell in cells] if follows_a_reply and are_names else []
