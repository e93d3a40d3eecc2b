"""A text's lines, in one spelling for searching, with the way back to the writer's own."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from pegwise.game.notation.text import tidy
from pegwise.transcripts.lines.stamps import without_stamps


@lru_cache(maxsize=4096)
def _tidy_character(character: str) -> str:
    return str(unicodedata.decimal(character)) if character.isdecimal() else tidy(character)


@dataclass(frozen=True, slots=True)
class PlainLine:
    """`plain` is tidy, with spaces for a chat's dates and times. `sources` has the place in `raw` of each character."""

    number: int
    raw: str
    plain: str
    sources: tuple[int, ...]
    is_stamped: bool

    @classmethod
    def of(cls, number: int, raw: str) -> "PlainLine":
        pieces = [_tidy_character(character) for character in raw]
        sources = (place for place, piece in enumerate(pieces) for _ in piece)
        whole = "".join(pieces)
        plain = without_stamps(whole)
        return cls(number, raw, plain, (*sources, len(raw)), plain != whole)

    def as_written(self, start: int = 0, end: int | None = None) -> str:
        """From and to places in `plain`."""
        return self.raw[self.sources[start] : self.sources[len(self.plain) if end is None else end]]
