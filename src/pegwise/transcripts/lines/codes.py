"""Whether a code stands somewhere in a line."""

import re
from itertools import pairwise

from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import tokenize
from pegwise.transcripts.lines.stamps import YEAR
from pegwise.transcripts.vocabulary import KNOWN, words_of

_FIELD = re.compile(r"\w+")
_COMMA_IN_A_NUMBER = re.compile("(?<=[0-9]),(?=[0-9])")
_ONE_FIELD = re.compile(r"\W*\w+\W*")
_YEAR = re.compile(YEAR)
_CHARACTERS_AFTER_A_YEAR = 40

# For each character or word of a run, whether it is a symbol of the rules.
_Shape = list[bool]


def holds_code(palette: Palette, text: str, names: frozenset[str] = frozenset(), nearly: bool = False) -> bool:
    """Whether a code stands in a text; with `nearly`, also one with slips, a symbol too few or one too many."""
    pegs = palette.rules.pegs
    tokens = _without_legend(palette, [token.text for token in tokenize(text)[0]])
    fields = {*_fields(text, pegs), *tokens} - names
    shapes = _runs_of_tokens(palette, tokens)
    shapes += [_shape(palette, field) for field in fields if not _is_something_else(palette, field, text)]
    fewest_by_length = {pegs - 1: pegs // 2 + 1, pegs: pegs / 2, pegs + 1: (pegs + 1) / 2} if nearly else {pegs: pegs}
    return any(sum(shape) >= fewest_by_length[len(shape)] for shape in shapes if len(shape) in fewest_by_length)


def _without_legend(palette: Palette, tokens: list[str]) -> list[str]:
    """A list of the board's colours is no code."""
    named = [token for token in tokens if token in palette.names]
    is_legend = len(named) == len(set(named)) > palette.rules.pegs + 1
    return [token for token in tokens if token not in named] if is_legend else tokens


def _fields(text: str, pegs: int) -> list[str]:
    """Runs of letters and digits, and those that are two halves of a code, as in `RR BB`."""
    fields = _FIELD.findall(_COMMA_IN_A_NUMBER.sub("", text))
    halves = [first + second for first, second in pairwise(fields) if 1 < len(first) == len(second) < pegs - 1]
    return fields + halves


def _runs_of_tokens(palette: Palette, tokens: list[str]) -> list[_Shape]:
    is_peg = [token in palette.spellings or (len(token) == 1 and token.isdigit()) for token in tokens]
    return [is_peg[start : start + palette.rules.pegs] for start, starts in enumerate(is_peg) if starts]


def _shape(palette: Palette, field: str) -> _Shape:
    return [char.isdigit() or char in palette.spellings for char in field]


def _is_something_else(palette: Palette, field: str, text: str) -> bool:
    return palette.is_name(field) or bool(re.fullmatch(KNOWN, field)) or _is_year(palette, field, text)


def _is_year(palette: Palette, field: str, text: str) -> bool:
    """It stands among other words, it cannot be played, and what follows it is no reply."""
    if not _YEAR.fullmatch(field) or _ONE_FIELD.fullmatch(text):
        return False
    following = words_of(text.partition(field)[2][:_CHARACTERS_AFTER_A_YEAR])
    roles_after = [word.role for word in following if word.role != "filler"][:2]
    has_reply = bool(roles_after) and "unknown" not in roles_after
    return not has_reply and not _can_be_played(palette, field)


def _can_be_played(palette: Palette, digits: str) -> bool:
    code = "".join(palette.spellings.get(digit, "?") for digit in digits)
    return len(code) == palette.rules.pegs and palette.rules.guesses.allows(code)
