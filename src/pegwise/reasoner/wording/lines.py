"""What players read: short lines, in which a page draws each symbol as a peg or a digit.

While a sentence is put together, a symbol stands in it as one private character.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pegwise.game.notation.palette import Palette
from pegwise.reasoner.facts import Fact
from pegwise.words import sentences

MOST_WORDS = 20
_MOST_SENTENCES = 3
_PRIVATE = 0xE000
_PICTURE = "[\ue000-\ue07f]"


@dataclass(frozen=True)
class Picture:
    symbol: str


Parts = tuple[str | Picture, ...]


@dataclass(frozen=True)
class Peg:
    """In a row from 1, at a hole from 0."""

    row: int
    hole: int


@dataclass(frozen=True)
class Line:
    """It points at its `rows`, and in them at its `pegs`. In a supposition, `supposed` is all that holds by then.

    One that `concludes` gives the facts of its step. A link of a supposition is brief, and `because` has its whole
    argument, for whoever asks.
    """

    parts: Parts
    rows: tuple[int, ...] = ()
    pegs: tuple[Peg, ...] = ()
    supposed: tuple[Fact, ...] = ()
    concludes: bool = False
    because: tuple[Parts, ...] = ()


def drawn(symbols: str) -> str:
    return "".join(chr(_PRIVATE + ord(symbol)) for symbol in symbols)


def _symbols(pictures: str) -> str:
    return "".join(chr(ord(picture) - _PRIVATE) for picture in pictures)


def parts_of(*said: str | None) -> Parts:
    """Of whole sentences, each of which gets its capital."""
    text = sentences(*(sentence[0].upper() + sentence[1:] for sentence in said if sentence))
    pieces = re.split(f"({_PICTURE})", text)
    return tuple(Picture(_symbols(piece)) if place % 2 else piece for place, piece in enumerate(pieces) if piece)


def _joined(parts: Parts) -> str:
    return "".join(drawn(part.symbol) if isinstance(part, Picture) else part for part in parts)


def spelled(palette: Palette, parts: Parts) -> str:
    """With the colours' names, for a terminal or a screen reader."""
    text = _joined(parts)

    def name(pictures: re.Match[str]) -> str:
        names = palette.spell(_symbols(pictures[0]))
        begins_a_sentence = not pictures.start() or text[: pictures.start()].endswith(". ")
        return names[0].upper() + names[1:] if begins_a_sentence else names

    return re.sub(f"{_PICTURE}+", name, text)


def text_of(palette: Palette, lines: Iterable[Line]) -> str:
    return sentences(*(spelled(palette, line.parts) for line in lines))


def words_in(parts: Parts) -> int:
    """A picture counts as one, and so does a sign that stands alone. Punctuation does not."""
    spaced = re.sub(f"{_PICTURE}[,.:]?", " x ", _joined(parts))
    return len(spaced.split())


def _room_taken(said: Sequence[str]) -> int:
    """A comma after a picture stands apart, and takes room too."""
    return len(re.sub(_PICTURE, " x ", " ".join(said)).split())


def in_lines(said: Iterable[str | None]) -> Iterator[Parts]:
    """As few lines as stay short, broken only between sentences."""
    line: list[str] = []
    for sentence in filter(None, said):
        if line and (len(line) == _MOST_SENTENCES or _room_taken([*line, sentence]) > MOST_WORDS):
            yield parts_of(*line)
            line = []
        line.append(sentence)
    if line:
        yield parts_of(*line)
