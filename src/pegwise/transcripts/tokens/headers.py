"""A header that names the columns of a game's rows."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from pegwise.game.notation.palette import Palette
from pegwise.transcripts.lines.codes import holds_code
from pegwise.transcripts.vocabulary import BLACK, COLUMNS, FIRST, words_of

_DELIMITERS = "\t;,|"
_FRAMED_IN_BARS = re.compile(r"\s*\|(.*)\|\s*")
_GUESS_NUMBER = r"guess (?:#|no)(?=\W+(?:guess|code|colo|pegs|digits))"
_TWO_WORDS = r"(?:my|your|the) guess|(?:wrong|right|correct|well) \w+|(?:black|white) (?:pin|peg)s?"
_ONE_WORD = r"[^\s,;:|/()\"'>=&-]+"
_NAME_BETWEEN_SPACES = re.compile(f"{_GUESS_NUMBER}|{_TWO_WORDS}|{_ONE_WORD}")
# Programs write whitePegs, numCows and w_count.
_AFFIX = re.compile(r"^(?:num|n(?=[_bcw].)|#)[ _]?(?=.)|(?<=.)[ _]?(?:count|pins?|pegs?)$")
_RANGE_OF_COUNTS = re.compile(r"\(0-[2-6]\)")
_NUMBER_OR_COUNT = re.compile(r"\b[0-9]|[0-9][a-z]")
_OTHER_NAME_OF_BLACK = re.compile("right|red")
_NAMES_ONE_COUNT = re.compile(rf"{BLACK}|guess .*\b(white|cows)\b")
_GUESS_AND_TWO_WORDS = re.compile(r"\W*guess \w+ \w+\W*")
_SIGNS = {"+": "black", "-": "white"}


@dataclass(frozen=True, slots=True)
class Header:
    """A column is `number`, `guess`, `reply`, `other`, or the word for the count that it holds."""

    names: tuple[str, ...]
    columns: tuple[str, ...]
    delimiter: str | None

    @property
    def counts(self) -> list[str]:
        return counts_among(self.columns)

    @property
    def order(self) -> str | None:
        return order_in(_OTHER_NAME_OF_BLACK.sub("black", " ".join(self.counts or self.names)))


def counts_among(columns: Iterable[str]) -> list[str]:
    return [column for column in columns if column not in ("number", "guess", "reply", "other")]


def cells_of(line: str, delimiter: str) -> list[str]:
    if delimiter == "|" and (framed := _FRAMED_IN_BARS.fullmatch(line)):
        line = framed[1]
    return [cell.strip(" '\"*`") for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def order_in(text: str) -> str | None:
    """The order in which a text names the two counts, or says that they come."""
    labels = [word.label for word in words_of(text)]
    sides = {"a": "black", "b": "white"} if {"a", "b"} <= set(labels) else {"b": "black", "w": "white", "c": "white"}
    named = [side for label in labels if (side := sides.get(label, label)) in ("black", "white")]
    is_ordered = len(set(named)) == 2 or (named and re.search(FIRST, text))
    return f"{named[0]}-first" if is_ordered else None


def may_name_columns(title: str, row: str) -> bool:
    """Whether a title could be a header in words that we do not know: it names one count, or is divided as the row."""
    if _NAMES_ONE_COUNT.search(title) or _GUESS_AND_TWO_WORDS.fullmatch(title):
        return True
    divided = [names for sign in _DELIMITERS if len(names := cells_of(title, sign)) == len(cells_of(row, sign))]
    return any(sum(name[:1].isalpha() for name in names) >= 3 for names in divided)


def read_header(palette: Palette, line: str) -> Header | None:
    """The header that this tidy line is, if it is one."""
    if "=" in line:  # A legend.
        return None
    splits: list[tuple[list[str], str | None]] = [(cells_of(line, sign), sign) for sign in _DELIMITERS if sign in line]
    if all(len(cells) < 3 for cells, _delimiter in splits):
        splits.append((_NAME_BETWEEN_SPACES.findall(line), None))
    return next(filter(None, (_header_of(palette, cells, delimiter) for cells, delimiter in splits)), None)


def _header_of(palette: Palette, cells: list[str], delimiter: str | None) -> Header | None:
    names = _names(cells, palette.rules.pegs)
    columns = _columns(names)
    if not _has_reply(columns) or _is_row(palette, names, columns):
        return None
    if "guess" not in columns:
        place = _place_of_the_guess(names, columns, delimiter)
        columns[place] = ["guess"]
        names[place] = [""]
    is_sentence = not delimiter and "other" in columns[:-1]
    return None if is_sentence else Header(tuple(names), tuple(columns), delimiter)


def _names(cells: list[str], pegs: int) -> list[str]:
    names = [_RANGE_OF_COUNTS.sub("", cell).strip(" .:") for cell in cells]
    if pegs > 2 and names[:pegs] == list("abcdef"[:pegs]):  # A and B alone are the counts of 1A2B.
        names[:pegs] = ["code"] * pegs
    return names


def _has_reply(columns: list[str]) -> bool:
    counts = len(counts_among(columns))
    return counts == 2 or (not counts and "reply" in columns and len(columns) > 1)


def _is_row(palette: Palette, names: list[str], columns: list[str]) -> bool:
    """A header has no digits but those that number the places, and no code."""
    digits = "".join(filter(str.isdigit, names))
    if digits not in ("", "123456"[: palette.rules.pegs]):
        return True
    odd = " ; ".join(name for name in names if not re.fullmatch(COLUMNS, name) and name not in ("r", "b"))
    return bool(_NUMBER_OR_COUNT.search(odd)) or holds_code(palette, odd, nearly="guess" not in columns)


def _place_of_the_guess(names: list[str], columns: list[str], delimiter: str | None) -> slice:
    """Where no column is named so, it is the last that could be, or else a first one with no name."""
    could_be = ("number", "other") if delimiter else ("number",)
    free = [place for place, column in enumerate(columns) if column in could_be]
    free.sort(key=lambda place: (names[place] in ("try", "attempt", "number"), columns[place]))
    return slice(free[-1], free[-1] + 1) if free else slice(0)


def _columns(names: list[str]) -> list[str]:
    columns: list[str] = []
    for name in names:
        # One name may stand over a cell for each peg or pin.
        goes_on = not name and columns[-1:] in (["guess"], ["reply"])
        column = columns[-1] if goes_on else _column(name)
        is_second_reply = column == "reply" and column in columns and name[-1:].isalpha()
        columns.append("other" if is_second_reply else column)
    return _without_spare_counts(_with_row_numbers(names, columns))


def _column(name: str) -> str:
    if found := re.fullmatch(COLUMNS, name):
        return str(found.lastgroup)
    words = [word for word in words_of(_AFFIX.sub("", _SIGNS.get(name, name))) if word.role != "filler"]
    if len(words) == 1 and words[0].role in ("red", "right", "initial"):
        return words[0].label
    roles = {word.role for word in words} - {"right", "unknown"}
    if roles in ({"black"}, {"white"}):
        return roles.pop()
    return "reply" if order_in(name) else "other"


def _with_row_numbers(names: list[str], columns: list[str]) -> list[str]:
    """In "Guess, Code" and "Guess, Peg 1, ...", the first column numbers the rows."""
    columns = list(columns)
    for place, (name, following) in enumerate(pairwise(names)):
        is_guess_next = following == "number" or (following and columns[place + 1] == "guess")
        if name == "guess" and is_guess_next:
            columns[place : place + 2] = ["number", "guess"]
    return columns


def _without_spare_counts(columns: list[str]) -> list[str]:
    """The two plainest counts are the reply. One alone is a count only if it is black or white."""
    counts = sorted(counts_among(columns), key=lambda column: (column not in ("black", "white"), len(column)))
    spare = {"reply", *counts[2:]} if len(counts) > 1 else set(counts) - {"black", "white"}
    return ["other" if column in spare else column for column in columns]
