"""A header that names the columns of a game's rows, and the rows under it."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from pegwise.game.notation.palette import Palette
from pegwise.game.rules import Rules
from pegwise.transcripts.lines import holds_code
from pegwise.transcripts.replies import refuse
from pegwise.transcripts.vocabulary import BLACK, COLUMNS, FIRST, words_of
from pegwise.words import N_, quote

_DELIMITERS = "\t;,|"
_FIELD = re.compile(r"""[^\s,;:|"']+""")
_NAME = re.compile(
    r"guess (?:#|no)(?=\W+(?:guess|code|colo|pegs|digits))|(?:my|your|the) guess"
    r"|(?:wrong|right|correct|well) \w+|(?:black|white) (?:pin|peg)s?|[^\s,;:|/()\"'>=&-]+"
)
# Programs write whitePegs, numCows and w_count.
_DRESS = re.compile(r"^(?:num|n(?=[_bcw].)|#)[ _]?(?=.)|(?<=.)[ _]?(?:count|pins?|pegs?)$")
CELL_MISSING = N_("The header names two counts, but this row has fewer. Is a cell missing?")
_SIGNS = {"+": "black", "-": "white"}
_ALSO_UNDER = {"black": "bka", "white": "wcb", "b": ["black"], "w": ["white"], "c": ["white"]}


@dataclass(frozen=True, slots=True)
class Header:
    """A column is `number`, `guess`, `reply`, `other`, or the word for the count that it holds."""

    names: tuple[str, ...]
    columns: tuple[str, ...]
    delimiter: str | None

    @property
    def counts(self) -> list[str]:
        return _counts_among(self.columns)

    @property
    def order(self) -> str | None:
        return order_in(re.sub("right|red", "black", " ".join(self.counts or self.names)))


def _counts_among(columns: Iterable[str]) -> list[str]:
    return [column for column in columns if column not in ("number", "guess", "reply", "other")]


def cells_of(line: str, delimiter: str) -> list[str]:
    if delimiter == "|" and (framed := re.fullmatch(r"\s*\|(.*)\|\s*", line)):
        line = framed[1]
    return [cell.strip(" '\"*`") for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def order_in(text: str) -> str | None:
    """The order in which a text names the two counts, or says that they come."""
    labels = [word.text if word.role == "initial" else word.role for word in words_of(text)]
    sides = {"a": "black", "b": "white"} if {"a", "b"} <= set(labels) else {"b": "black", "w": "white", "c": "white"}
    named = [side for label in labels if (side := sides.get(label, label)) in ("black", "white")]
    return f"{named[0]}-first" if len(set(named)) == 2 or (named and re.search(FIRST, text)) else None


def may_name_columns(title: str, row: str) -> bool:
    """Whether a title could be a header in words that we do not know: it names one count, or is divided as the row."""
    divided = [names for sign in _DELIMITERS if len(names := cells_of(title, sign)) == len(cells_of(row, sign))]
    names_one = re.search(rf"{BLACK}|guess .*\b(white|cows)\b|^\W*guess \w+ \w+\W*$", title)
    return bool(names_one) or any(sum(name[:1].isalpha() for name in names) >= 3 for names in divided)


def read_header(palette: Palette, line: str) -> Header | None:
    """The header that this tidy line is, if it is one."""
    pegs, splits = palette.rules.pegs, [(cells_of(line, sign), sign) for sign in _DELIMITERS if sign in line]
    for cells, delimiter in splits + [(_NAME.findall(line), None)] * all(len(cells) < 3 for cells, _ in splits):
        names = [re.sub(r"\(0-[2-6]\)", "", name).strip(" .:") for name in cells]
        if pegs > 2 and names[:pegs] == list("abcdef"[:pegs]):  # A and B alone are the counts of 1A2B.
            names[:pegs] = ["code"] * pegs
        columns = _columns(names)
        odd = " ; ".join(name for name in names if not re.fullmatch(COLUMNS, name) and name not in ("r", "b"))
        is_row = "".join(filter(str.isdigit, names)) not in ("", "123456"[:pegs]) or re.search(
            r"\b[0-9]|[0-9][a-z]", odd
        )
        counts = len(_counts_among(columns))
        has_reply = counts == 2 or (not counts and "reply" in columns and len(columns) > 1)
        if is_row or "=" in line or not has_reply or holds_code(palette, odd, nearly="guess" not in columns):
            continue
        if "guess" not in columns:  # It is the last column that could be, or has no name.
            free = [place for place, column in enumerate(columns) if column in ("number", delimiter and "other")]
            free.sort(key=lambda place: (names[place] in ("try", "attempt", "number"), columns[place]))
            place = slice(free[-1], free[-1] + 1) if free else slice(0)
            columns[place], names[place] = ["guess"], [""]
        if delimiter or "other" not in columns[:-1]:  # Otherwise the line is a sentence.
            return Header(tuple(names), tuple(columns), delimiter)
    return None


def _columns(names: list[str]) -> list[str]:
    columns: list[str] = []
    for name in names:
        words = [word for word in words_of(_DRESS.sub("", _SIGNS.get(name, name))) if word.role != "filler"]
        roles = {word.role for word in words if len(words) == 1 or word.role not in ("right", "unknown")}
        if found := re.fullmatch(COLUMNS, name):
            column = str(found.lastgroup)
        elif roles in ({"black"}, {"white"}) or (len(words) == 1 and roles <= {"red", "right", "initial"}):
            column = words[0].text if roles == {"initial"} else roles.pop()
        elif not name and columns[-1:] in (["guess"], ["reply"]):
            column = columns[-1]  # One name may stand over a cell for each peg or pin.
        else:
            column = "reply" if order_in(name) else "other"
        columns.append("other" if column == "reply" and column in columns and name[-1:].isalpha() else column)
    # In "Guess, Code" and "Guess, Peg 1, ...", the first column numbers the rows.
    for place, (name, following) in enumerate(pairwise(names)):
        if name == "guess" and (following == "number" or (following and columns[place + 1] == "guess")):
            columns[place : place + 2] = "number", "guess"
    counts = sorted(_counts_among(columns), key=lambda column: (column not in ("black", "white"), len(column)))
    spare = {"reply", *counts[2:]} if len(counts) > 1 else set(counts) - {"black", "white"}
    return ["other" if column in spare else column for column in columns]


def arranged(palette: Palette, header: Header, line: str) -> tuple[str, str | None]:
    """A row's guess and its reply. One that has only these, in that order, may be written freely, as one text."""
    rules, columns, first = palette.rules, header.columns, header.columns.index("guess")
    cells = cells_of(line, header.delimiter) if header.delimiter and header.delimiter in line else []
    if any(cells[len(columns) :]) or set(columns[len(cells) :]) - {"other"}:
        fields, after = _FIELD.findall(line), columns[::-1].index("guess")
        is_plain = set(columns[:first]) <= {"number"} and not {"number", "other"} & set(columns[first:])
        if len(fields) < len(columns) and _counts_among(columns[:first]):
            raise refuse(rules, CELL_MISSING)
        if is_plain or len(fields) < len(columns):
            return re.sub(r"^\W*[0-9]{1,2}(?![0-9])", "", line) if columns[0] == "number" else line, None
        end = len(fields) - after
        cells = [*fields[:first], " ".join(fields[first:end]), *[""] * (columns.count("guess") - 1), *fields[end:]]
    guess, reply = "", " "
    for name, column, before, cell in zip(header.names, columns, ("", *columns), cells, strict=False):
        number = re.sub(r"^([0-9]+)[.,]0+$", r"\1", cell)
        if (name, column) == ("guess", "number") and not re.fullmatch(r"\W*[0-9]{0,2}\W*", number):
            raise refuse(rules, N_("Two columns could hold the guess. Name only one of them so."))
        if (before, column) == ("reply", "other") and re.fullmatch(r"[0-9] ?(white|cow|[wcb])s?|[bw⚫⚪]+", cell):
            raise refuse(rules, N_("{text} may be part of the reply. Keep a reply in one cell."), text=quote(cell))
        guess += f" {number}" * (column == "guess")
        reply += _count(rules, column, number) if column in header.counts else f" {cell}" * (column == "reply")
    return guess, reply


def _count(rules: Rules, column: str, cell: str) -> str:
    if not cell:
        raise refuse(rules, N_("A column of counts is empty. If there were none, write 0."))
    words = words_of(cell)
    numbers = [word.text for word in words if word.role == "count"]
    labels = {word.text if word.role == "initial" else word.role for word in words} - {"count", "plus", "filler"}
    if len(numbers) > 1 or labels - {column, *_ALSO_UNDER.get(column, ())}:
        raise refuse(rules, N_("{text} is not a count for this column."), text=quote(cell))
    return f"{column} {numbers[0] if numbers else len(words)}, "
