"""From a line to its words, numbers and signs."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

# Normalising sorts each run of accents in quadratic time.
_NORMALISED_AT_ONCE = 256

# Byte order marks, zero-width and direction marks, emoji selectors, keycaps and DOS's end-of-file mark.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\u20e3\xad\x1a]")
_BARS = re.compile("[│┃║]")
_DASHES = re.compile("[\u2010-\u2015\u2212\u2796\u2500-\u257f]")
_ARROWS = re.compile("[-=]{1,3}>|[→⇒➡➔➜⟶]")
_TOKEN = re.compile(
    r"(?P<gap>[\s,;:.|/\\()\[\]{}<>=\"'`“”‘’«»„*!&、。~-]*)"
    r"(?:(?P<digits>[0-9]+)|(?P<word>[^\W\d_]+)|(?P<sign>.)|$)",
    re.DOTALL,
)


@dataclass(frozen=True, slots=True)
class Token:
    """A run of digits, a word or a single sign, with the spaces and punctuation before it."""

    kind: Literal["digits", "word", "sign"]
    text: str
    gap: str


def tidy(line: str) -> str:
    """One spelling for full-width letters, letter case, dashes, arrows and drawn boxes."""
    line = _INVISIBLE.sub("", line)
    pieces = (line[start : start + _NORMALISED_AT_ONCE] for start in range(0, len(line), _NORMALISED_AT_ONCE))
    line = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces).casefold()
    return _ARROWS.sub(":", _DASHES.sub("-", _BARS.sub("|", line)))


def tokenize(line: str) -> tuple[list[Token], str]:
    """The tokens of a tidy line, and the punctuation after the last one."""
    tokens: list[Token] = []
    for found in _TOKEN.finditer(line):
        kind = next((kind for kind in _KINDS if found[kind]), None)
        if kind is None:
            return tokens, found["gap"]
        token = Token(kind, found[kind], found["gap"])
        if tokens and _continues_a_word(tokens[-1], token):
            start = tokens.pop()
            token = Token("word", start.text + token.text, start.gap)
        tokens.append(token)
    return tokens, ""


def _continues_a_word(last: Token, token: Token) -> bool:
    """To `re` a combining mark is no letter, so it breaks a word at each."""
    return last.kind == "word" and not token.gap and (token.kind == "word" or is_combining(token.text[0]))


def is_combining(char: str) -> bool:
    """Whether it belongs to the letter before it, as an accent does, or a vowel sign of Hindi or Thai."""
    return unicodedata.category(char).startswith("M")


def is_word(text: str) -> bool:
    """Letters of any script, with their combining marks."""
    return text[:1].isalpha() and all(char.isalpha() or is_combining(char) for char in text)


def text_of(tokens: list[Token]) -> str:
    return "".join(token.gap + token.text for token in tokens)


_KINDS: tuple[Literal["digits", "word", "sign"], ...] = ("digits", "word", "sign")
