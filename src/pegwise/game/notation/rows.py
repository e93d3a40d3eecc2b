"""Reading one row: perhaps a number, then a guess and its reply."""

import re

from pegwise.game.errors import PegwiseError
from pegwise.game.notation.codes import parse_guess, take_guess
from pegwise.game.notation.headers import Column, Header, cells_of
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.replies import Written, read_reply
from pegwise.game.notation.text import Token, tokenize
from pegwise.game.words import quote

ROW_WORDS = {"guess", "row", "turn", "try", "move", "attempt", "round", "step", "no", "#"}
_SPREADSHEET_ZEROS = re.compile(r"^([0-9]+)[.,]0+$")
_FIELD = re.compile(r"[\s,;:|]*([^\s,;:|]+)")


def is_empty(palette: Palette, line: str, header: Header | None) -> bool:
    """Whether a tidy line holds nothing but separators, a rule across the page, or a row's number."""
    tokens, tail = tokenize(line)
    if len(tokens) == 1 and tokens[0].kind == "digits" and len(tokens[0].text) < min(palette.rules.pegs, 3):
        numbered = header is not None and header.columns[0] == "number"
        return numbered or tail.strip() in (".", ")", ":")
    rule = "+─━═│┼" + "_" * (len(tokens) != palette.rules.pegs or not palette.rules.blanks)
    return all(token.text in rule for token in tokens)


def read_row(palette: Palette, line: str, header: Header | None) -> tuple[str, Written]:
    """The guess and the reply in a tidy line. Raises PegwiseError."""
    if header is None:
        return _read_freely(palette, line, white_first=False)
    if header.delimiter and header.delimiter in line:
        cells, width = cells_of(line, header.delimiter), len(header.columns)
        wanted = max(place for place, column in enumerate(header.columns) if column != "other") + 1
        if len(cells) >= wanted and not any(cells[width:]):
            return _read_cells(palette, header, cells)
    return _read_in_order(palette, header, line)


def _read_cells(palette: Palette, header: Header, cells: list[str]) -> tuple[str, Written]:
    def under(wanted: Column) -> list[str]:
        found = [cell for column, cell in zip(header.columns, cells, strict=False) if column == wanted]
        return [_SPREADSHEET_ZEROS.sub(r"\1", cell) if wanted != "reply" else cell for cell in found]

    guess = parse_guess(palette.rules, " ".join(under("guess")), palette)
    if "reply" in header.columns:
        return guess, read_reply(palette.rules, *tokenize(" " + under("reply")[0]), header.white_first)
    return guess, Written({side: _count(palette, under(side)[0], side) for side in ("black", "white")})


def _count(palette: Palette, cell: str, side: str) -> int:
    if re.fullmatch("[+-]?[0-9]{1,6}", cell) and (side == "white" or cell[0] != "-"):
        return abs(int(cell))
    if not cell:
        raise PegwiseError("reply-invalid", f"The column of {side} pins is empty. If there were none, write 0.")
    counts = read_reply(palette.rules, *tokenize(cell)).counts
    if len(counts) > 1 or not set(counts) <= {side, "b"}:
        raise PegwiseError("reply-invalid", f"{quote(cell)} is not a count of {side} pins.")
    return sum(counts.values())


def _read_in_order(palette: Palette, header: Header, line: str) -> tuple[str, Written]:
    """A row that is not divided as its header is. Each column before the guess takes one field."""
    moved = ""
    for column in header.columns[: header.columns.index("guess")]:
        if field := _FIELD.match(line):
            line = line[field.end() :]
            moved += f" {field[1]}" if column in ("black", "white", "reply") else ""
    if header.columns[-1] == "number":
        line = re.sub(r"[\s,;:|]+[0-9]+\W*$", "", line)
    tokens, tail = tokenize(line)
    guess, rest = take_guess(palette, _without_number(palette, tokens) if header.columns[0] == "guess" else tokens)
    before, dash = tokenize(moved)
    return guess, read_reply(palette.rules, before + rest, dash + tail, header.white_first)


def _read_freely(palette: Palette, line: str, white_first: bool) -> tuple[str, Written]:
    tokens, tail = tokenize(line)
    guess, rest = take_guess(palette, _without_number(palette, tokens))
    return guess, read_reply(palette.rules, rest, tail, white_first)


def _without_number(palette: Palette, tokens: list[Token]) -> list[Token]:
    """Drop a row's number. Punctuation must follow it, and it must not look like the guess's first symbols."""
    named = 0
    while named < min(len(tokens), 2) and tokens[named].text in ROW_WORDS:
        named += 1
    marked = any(token.text == "#" for token in tokens[:named])
    tokens = tokens[named:]
    if len(tokens) < 2 or tokens[0].kind != "digits":
        return tokens
    number, first, *rest = tokens
    if marked:
        return tokens[1:]
    could_be_code = len(number.text) >= min(palette.rules.pegs, 3)
    as_in_a_list = len(number.text) <= 2 and (named or first.gap[:2] in (". ", ") "))
    first_of_many = (first.kind == "digits" or first.text == "_") and len(first.text) <= len(number.text)
    whole_pair = palette.rules.pegs == 2 and not as_in_a_list
    evenly_spaced = first_of_many and (whole_pair or (bool(rest) and rest[0].gap == first.gap))
    is_number = first.gap.strip() and not evenly_spaced and (as_in_a_list or not could_be_code)
    return tokens[1:] if is_number else tokens
