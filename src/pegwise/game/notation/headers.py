"""A header that names the columns of a game's rows."""

import csv
import re
from dataclasses import dataclass
from typing import Literal

from pegwise.game.notation.replies import Side, label_of
from pegwise.game.notation.text import tokenize

Column = Literal["number", "guess", "reply", "black", "white", "other"]

_NAMES: dict[str, Column] = {
    **dict.fromkeys(["#", "n", "no", "nr", "num", "row", "turn", "move", "round", "step", "index", "id"], "number"),
    **dict.fromkeys(["guess", "guesses", "code", "pegs", "colours", "colors", "digits", "combination"], "guess"),
    **dict.fromkeys(["reply", "result", "feedback", "answer", "response", "pins", "score", "clue", "hint"], "reply"),
}
# These name the guess if nothing else does, and otherwise the row.
_GUESS_OR_NUMBER = {"try", "attempt", "number"}
_PART_OF_GUESS = re.compile(r"(?:peg|hole|pos|position|slot|colou?r|digit|[pcdg]) ?[0-9]|[0-9]")
_TWO_WORD_NAME = re.compile(r"\b(?:(black|white) (?:pin|peg)s?|(?:my|your|the) (guess))\b")


@dataclass(frozen=True, slots=True)
class Header:
    columns: tuple[Column, ...]
    delimiter: str | None
    b_means: Side | None
    white_first: bool


def cells_of(line: str, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return line.split()
    line = line.strip().strip("|") if delimiter == "|" else line
    return [cell.strip(" '\"*`") for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def read_header(line: str) -> Header | None:
    """The header that this tidy line is, if it is one."""
    line = _TWO_WORD_NAME.sub(lambda found: found[1] or found[2], line)
    for delimiter in [sign for sign in "\t;,|" if sign in line]:
        if header := _header(cells_of(line, delimiter), delimiter):
            return header
    return _header(re.findall(r"[^\s,;:|/()\"'>=-]+", line), None)


def _header(names: list[str], delimiter: str | None) -> Header | None:
    names = [name.strip(".:") for name in names]
    b_means: Side = "white" if "a" in names else "black"
    columns = [_column(name, b_means) for name in names]
    if "guess" not in columns:
        vague = [place for place, name in enumerate(names) if name in _GUESS_OR_NUMBER]
        unknown = [place for place, column in enumerate(columns) if column == "other"]
        if vague or (len(unknown) == 1 and delimiter):
            columns[(vague or unknown)[-1]] = "guess"
        elif not unknown:
            columns.insert(columns[:1] == ["number"], "guess")
    has_counts = columns.count("black") == columns.count("white") == 1
    has_reply = "reply" in columns and "black" not in columns and "white" not in columns
    # Without a delimiter, words that name no column make the line a sentence.
    if "guess" not in columns or not (has_counts or has_reply) or (not delimiter and columns.count("other") > 1):
        return None
    if has_counts:
        columns = ["other" if column == "reply" else column for column in columns]
    if (not delimiter and "other" in columns[:-1]) or any(re.search("[0-9]{2}", name) for name in names):
        return None
    white_first = columns.index("white") < columns.index("black") if has_counts else names_white_first(" ".join(names))
    return Header(tuple(columns), delimiter, b_means if "b" in names else None, white_first)


def names_white_first(line: str) -> bool:
    labels = [label_of(token.text) for token in tokenize(line)[0] if len(token.text) > 1]
    return "white" in labels and "black" in labels and labels.index("white") < labels.index("black")


def _column(name: str, b_means: Side) -> Column:
    if name in _NAMES:
        return _NAMES[name]
    if name in _GUESS_OR_NUMBER or re.fullmatch(r"(?:guess|row|turn|try) ?(?:#|no|nr|number)", name):
        return "number"
    if _PART_OF_GUESS.fullmatch(name):
        return "guess"
    words = [token.text for token in tokenize(name)[0]]
    labels = {label_of(word) for word in words if len(word) > 1 or len(words) == 1 or not word.isascii()} - {None}
    if labels == {"black", "white"}:
        return "reply"
    label = labels.pop() if len(labels) == 1 else None
    return b_means if label == "b" else label or "other"
