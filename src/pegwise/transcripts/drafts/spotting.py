"""Finding what looks like a guess, wherever it stands in a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from pegwise.game.kinds import BLANK
from pegwise.game.notation.palette import Palette
from pegwise.transcripts.drafts.plain_lines import PlainLine
from pegwise.transcripts.vocabulary import COLOUR_NAMES

Style = Literal["digits", "letters", "names"]

_LATIN_WORD = r"_*[a-zß-öø-ÿ][a-zß-öø-ÿ_]*"
_OTHER_WORD = r"[^\W\d_a-z\u3040-\u9fff\uac00-\ud7af]+"
_PICTURE = r"[\u2600-\u2bff\U0001f000-\U0001faff]"
_DIGITS = r"[0-9_]+(?![a-z_])|[0-9]+"
_PIECE = rf"{COLOUR_NAMES}|(?P<digits>{_DIGITS})|(?P<word>{_LATIN_WORD}|{_OTHER_WORD}|{_PICTURE})"
_GAP_IN_A_GUESS = re.compile(r"""[\s,;|/.、"'\[\]()-]{0,6}""")
_SPACES_AND_QUOTES = re.compile(r"""[\s"']""")
_LETTER = re.compile(r"[^\W\d_]")
# As in "1,260 left" and "3.1415".
_WITHIN_A_NUMBER = re.compile(
    r"(?<![0-9],)(?<![0-9])[0-9]{1,3},(?=[0-9]{3} [^\W\d]{4})|(?<![0-9.])[0-9]\.(?=[0-9]{4,}\s*$)"
)
_COUNTS_IN_A_REPLY = 2


class Piece(NamedTuple):
    """One symbol or several, between two places in a line."""

    start: int
    end: int
    symbols: str
    style: Style


def _piece(palette: Palette, line: PlainLine, found: re.Match[str]) -> Piece | None:
    start, end = found.span()
    text, kind = found[0], str(found.lastgroup)
    spellings = palette.spellings
    if kind == "digits":
        # A reply may be typed straight after a guess, as in 12341A2B.
        is_glued = len(text) == palette.rules.pegs + 1 and _LETTER.match(line.plain, end)
        text = text[:-1] if is_glued else text
        return Piece(start, start + len(text), "".join(spellings.get(char, "?") for char in text), "digits")
    name = text if text in spellings else kind
    if name in spellings and name != "word":
        return Piece(start, end, spellings[name], "letters" if len(text) == 1 and text.isascii() else "names")
    # "Rory" is spelt in colours' letters, but it is a name.
    if palette.names and set(text) <= set(spellings) and not line.as_written(start, end).istitle():
        return Piece(start, end, "".join(spellings[char] for char in text), "letters")
    return None


def _pieces(palette: Palette, line: PlainLine) -> Iterator[Piece]:
    fractions = {found.end() for found in _WITHIN_A_NUMBER.finditer(line.plain)}
    for found in re.finditer(_PIECE, line.plain):
        if found.start() not in fractions and (piece := _piece(palette, line, found)):
            yield piece


def _gap(line: PlainLine, first: Piece, second: Piece) -> str | None:
    """What stands between two symbols of one guess, or None if they are of none. Between names a comma is optional."""
    gap = line.plain[first.end : second.start]
    are_alike = first.style == second.style or BLANK in first.symbols + second.symbols
    if not are_alike or len(first.symbols + second.symbols) > 2 or not _GAP_IN_A_GUESS.fullmatch(gap):
        return None
    signs = _SPACES_AND_QUOTES.sub("", gap)
    return signs if second.style == "digits" else signs.strip(",、")


def _even_runs(line: PlainLine, pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Of single symbols, written alike and parted alike. Two runs may share a symbol."""
    for gap, pairs in groupby(pairwise(pieces), lambda pair: _gap(line, *pair)):
        run = list(pairs)
        if gap is not None:
            yield [run[0][0], *(second for _first, second in run)]


def _in_a_run(palette: Palette, run: list[Piece]) -> Iterator[Piece]:
    pegs = palette.rules.pegs
    symbols = "".join(piece.symbols for piece in run)
    is_of_digits = run[0].style == "digits"
    if not is_of_digits and len(set(symbols)) == len(symbols) > pegs + 1:
        return  # A list of the board's colours.
    stride = pegs + _COUNTS_IN_A_REPLY * is_of_digits
    is_numbered = is_of_digits and len(run) == stride + 1
    for first in range(is_numbered, len(run) - pegs + 1, stride):
        yield Piece(run[first].start, run[first + pegs - 1].end, symbols[first : first + pegs], run[first].style)


def guesses_in(palette: Palette, line: PlainLine) -> list[Piece]:
    """In order, and none overlapping."""
    pieces = list(_pieces(palette, line))
    whole = [piece for piece in pieces if len(piece.symbols) == palette.rules.pegs]
    spread = [guess for run in _even_runs(line, pieces) for guess in _in_a_run(palette, run)]
    guesses: list[Piece] = []
    for guess in sorted([*whole, *spread]):
        is_free = not guesses or guesses[-1].end <= guess.start
        if is_free and palette.rules.guesses.allows(guess.symbols):
            guesses.append(guess)
    return guesses
