"""The words of `vocabulary.toml`, and the role of each word in a text."""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from pegwise.game.notation.palette import Palette

_DATA = tomllib.loads((files(__package__) / "vocabulary.toml").read_text(encoding="utf-8"))
# The letters of scripts that put spaces between words.
_LETTER = "[a-zà-öø-ÿœа-яё]"


_TITLES = ("game", "month", "weekday", "first", "swapped")
_EDGE = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"


def _words(entry: str | dict[str, str]) -> str:
    pattern = "|".join(entry.values()) if isinstance(entry, dict) else entry
    pattern = re.sub(r"\((?![?\]])", "(?:", pattern.replace("\n", "")).replace("~", f"{_LETTER}*")
    return f"{_EDGE}(?:{pattern}){_EDGE}"


def _by_name(table: str, *others: str) -> str:
    named = "|".join([*(f"(?P<{name}>{_words(entry)})" for name, entry in _DATA[table].items()), *others])
    return rf"(?![\s,:;-])(?:{named})"


# These are compiled when first used, which keeps `import pegwise` quick.
INITIALS: list[str] = _DATA["initials"]
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six")
LEAD, NOISE, BLACK = _words(_DATA["lead"]), _words(_DATA["noise"]), _words(_DATA["reply"]["black"])
GAME, MONTH, WEEKDAY, FIRST, SWAPPED = (_words(_DATA["titles"][name]) for name in _TITLES)
COLUMNS, KINDS, _COLOURS = _by_name("columns"), _by_name("kinds"), _by_name("colours")
_REPLY = _by_name(
    "reply", "(?P<count>[0-9]+)", "(?P<plus>[+])", rf"(?P<unknown>{_LETTER}+|[\w\u2600-\u2bff\U0001f000-\U0001faff])"
)
KNOWN = "|".join(["game", LEAD, *map(_words, _DATA["reply"].values())])


class Word(NamedTuple):
    role: str
    text: str


@lru_cache(256)
def words_of(text: str) -> tuple[Word, ...]:
    """A number in words is a `count` in digits, and a run of one pair's letters is an `initial` for each."""
    words = []
    for found in re.finditer(_REPLY, text):
        role, word = str(found.lastgroup), found[0]
        if role == "unknown" and any(set(word) <= set(pair) for pair in (_DATA["pins"] if word[1:] else INITIALS)):
            words += [Word("initial", letter) for letter in word]
        else:
            words.append(Word("count", str(NUMBERS.index(role))) if role in NUMBERS else Word(role, word))
    return tuple(words)


def in_english(palette: Palette, line: str) -> str:
    """Colours by their English names, unless the board calls them otherwise."""
    return re.sub(_COLOURS, lambda found: found[0] if found[0] in palette.names else f" {found.lastgroup} ", line)


COLOUR_NAMES = _COLOURS
