"""The rows under a header."""

import re

from pegwise.game.rules import Rules
from pegwise.transcripts.refusals import refuse
from pegwise.transcripts.tokens.headers import Header, cells_of, counts_among
from pegwise.transcripts.vocabulary import words_of
from pegwise.words import N_, quote

CELL_MISSING = N_("The header names two counts, but this row has fewer. Is a cell missing?")

_FIELD = re.compile(r"""[^\s,;:|"']+""")
_LEADING_ROW_NUMBER = re.compile(r"^\W*[0-9]{1,2}(?![0-9])")
_ROW_NUMBER_OR_NOTHING = re.compile(r"\W*[0-9]{0,2}\W*")
_WHOLE_NUMBER_WITH_DECIMALS = re.compile(r"^([0-9]+)[.,]0+$")
_MORE_OF_A_REPLY = re.compile("[0-9] ?(white|cow|[wcb])s?|[bw⚫⚪]+")
_ALSO_UNDER = {"black": "bka", "white": "wcb", "b": ["black"], "w": ["white"], "c": ["white"]}


def cells_under(rules: Rules, header: Header, line: str) -> list[str] | None:
    """A row's cells, by column. None for one written freely, as it may be if it has only a guess and then a reply."""
    columns = header.columns
    cells = cells_of(line, header.delimiter) if header.delimiter and header.delimiter in line else []
    has_too_many = any(cells[len(columns) :])
    has_too_few = bool(set(columns[len(cells) :]) - {"other"})
    return _cells_by_spaces(rules, columns, line) if has_too_many or has_too_few else cells


def _cells_by_spaces(rules: Rules, columns: tuple[str, ...], line: str) -> list[str] | None:
    """Each column takes one field, and the guess takes those that are left."""
    fields = _FIELD.findall(line)
    first = columns.index("guess")
    if len(fields) < len(columns):
        if counts_among(columns[:first]):
            raise refuse(rules, CELL_MISSING)
        return None
    if set(columns[:first]) <= {"number"} and {"number", "other"}.isdisjoint(columns[first:]):
        return None
    end = len(fields) - columns[::-1].index("guess")
    unused = [""] * (columns.count("guess") - 1)
    return [*fields[:first], " ".join(fields[first:end]), *unused, *fields[end:]]


def without_row_number(header: Header, line: str) -> str:
    return _LEADING_ROW_NUMBER.sub("", line) if header.columns[0] == "number" else line


def guess_and_reply(rules: Rules, header: Header, cells: list[str]) -> tuple[str, str]:
    guess = ""
    reply = " "
    for place, (column, cell) in enumerate(zip(header.columns, cells, strict=False)):
        number = _WHOLE_NUMBER_WITH_DECIMALS.sub(r"\1", cell)
        if column == "guess":
            guess += f" {number}"
        elif column == "reply":
            reply += f" {cell}"
        elif column in header.counts:
            reply += _count(rules, column, number)
        else:
            _check_unread(rules, header, place, number)
    return guess, reply


def _check_unread(rules: Rules, header: Header, place: int, cell: str) -> None:
    if header.names[place] == "guess" and not _ROW_NUMBER_OR_NOTHING.fullmatch(cell):
        raise refuse(rules, N_("Two columns could hold the guess. Name only one of them so."))
    follows_the_reply = header.columns[: place + 1][-2:] == ("reply", "other")
    if follows_the_reply and _MORE_OF_A_REPLY.fullmatch(cell):
        raise refuse(rules, N_("{text} may be part of the reply. Keep a reply in one cell."), text=quote(cell))


def _count(rules: Rules, column: str, cell: str) -> str:
    if not cell:
        raise refuse(rules, N_("A column of counts is empty. If there were none, write 0."))
    words = words_of(cell)
    numbers = [word.text for word in words if word.role == "count"]
    labels = {word.label for word in words} - {"count", "plus", "filler"}
    if len(numbers) > 1 or labels - {column, *_ALSO_UNDER.get(column, ())}:
        raise refuse(rules, N_("{text} is not a count for this column."), text=quote(cell))
    return f"{column} {numbers[0] if numbers else len(words)}, "
