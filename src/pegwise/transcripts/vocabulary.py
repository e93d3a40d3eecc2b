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


_EDGE = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_CAPTURING_BRACKET = re.compile(r"\((?![?\]])")


def _words(entry: str | dict[str, str]) -> str:
    pattern = "|".join(entry.values()) if isinstance(entry, dict) else entry
    pattern = _CAPTURING_BRACKET.sub("(?:", pattern.replace("\n", "")).replace("~", f"{_LETTER}*")
    return f"{_EDGE}(?:{pattern}){_EDGE}"


def _by_name(table: str, *others: str) -> str:
    named = "|".join([*(f"(?P<{name}>{_words(entry)})" for name, entry in _DATA[table].items()), *others])
    return rf"(?![\s,:;-])(?:{named})"


INITIALS: list[str] = _DATA["initials"]
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six")

# These are compiled when first used, which keeps `import pegwise` quick.
LEAD = _words(_DATA["lead"])
NOISE = _words(_DATA["noise"])
BLACK = _words(_DATA["reply"]["black"])
WIN = _words(_DATA["reply"]["win"])
COLOUR = _words(_DATA["reply"]["filler"]["colour"])
GAME = _words(_DATA["titles"]["game"])
MONTH = _words(_DATA["titles"]["month"])
WEEKDAY = _words(_DATA["titles"]["weekday"])
FIRST = _words(_DATA["titles"]["first"])
SWAPPED = _words(_DATA["titles"]["swapped"])
COLUMNS = _by_name("columns")
KINDS = _by_name("kinds")
KNOWN = "|".join(["game", LEAD, *map(_words, _DATA["reply"].values())])
COLOUR_NAMES = _by_name("colours")
_UNKNOWN = rf"(?P<unknown>{_LETTER}+|[\w\u2600-\u2bff\U0001f000-\U0001faff])"
_REPLY = _by_name("reply", "(?P<count>[0-9]+)", "(?P<plus>[+])", _UNKNOWN)


class Word(NamedTuple):
    role: str
    text: str

    @property
    def label(self) -> str:
        """An initial's letter, and any other word's role."""
        return self.text if self.role == "initial" else self.role


@lru_cache(256)
def words_of(text: str) -> tuple[Word, ...]:
    """A number in words is a `count` in digits, and a run of one pair's letters is an `initial` for each."""
    words = []
    for found in re.finditer(_REPLY, text):
        role = str(found.lastgroup)
        word = found[0]
        if role == "unknown" and _are_initials(word):
            words += [Word("initial", letter) for letter in word]
        else:
            words.append(Word("count", str(NUMBERS.index(role))) if role in NUMBERS else Word(role, word))
    return tuple(words)


def _are_initials(word: str) -> bool:
    pairs = _DATA["pins"] if len(word) > 1 else INITIALS
    return any(set(word) <= set(pair) for pair in pairs)


def roles_in(text: str) -> set[str]:
    return {word.role for word in words_of(text)}


def has_words_of(text: str, languages: tuple[str, ...]) -> bool:
    """Whether a tidy text names a colour, a pin, a reply of nothing or a guess in one of these languages."""
    replies = [_DATA["reply"][role] for role in ("black", "white", "zero")]
    entries = [*_DATA["colours"].values(), *replies, _DATA["lead"]]
    patterns = [entry[language] for entry in entries for language in languages if language in entry]
    return bool(re.search(_words("|".join(patterns)), text))


def in_english(palette: Palette, line: str) -> str:
    """Colours by their English names, unless the board calls them otherwise."""
    return re.sub(COLOUR_NAMES, lambda found: found[0] if found[0] in palette.names else f" {found.lastgroup} ", line)
