"""What stands before a row's guess: its number, or words such as "Guess"."""

import re
from dataclasses import replace

from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import Token, text_of, tokenize
from pegwise.transcripts.lines.codes import holds_code
from pegwise.transcripts.lines.frames import Line
from pegwise.transcripts.vocabulary import LEAD

_ONE_OF_SO_MANY = " #?[0-9]+(?:/| of )[0-9]+(?=[:.)])"  # Guess 1 of 10:
_LEAD = re.compile(rf"(?:[^\w#+]*{LEAD}(?:{_ONE_OF_SO_MANY})?)+")
_NUMBER_IN_A_COLUMN = re.compile(r"\W*([0-9]{1,3})[\s,;|]+(?=\S)")


def after_lead(palette: Palette, text: str) -> str:
    """A row from its guess on."""
    rest = _without_words(text)
    tokens, tail = tokenize(rest)
    numbering = _count_numbering(palette.rules.pegs, tokens, tail, has_words=rest != text)
    return _without_words(text_of(tokens[numbering:]).removeprefix("#") + tail)


def _without_words(text: str) -> str:
    lead = _LEAD.match(text)
    return text[lead.end() :] if lead else text


def _count_numbering(pegs: int, tokens: list[Token], tail: str, has_words: bool) -> int:
    """How many of the first tokens number the row."""
    kinds = [token.kind for token in tokens[:2]]
    if kinds[1:] == ["digits"] and tokens[0].text == "#":
        return 2
    if kinds[:1] != ["digits"]:
        return 0
    rest = tokens[1:] or [Token("sign", "", tail)]
    return 1 if _is_row_number(pegs, tokens[0], rest, has_words) else 0


def _is_row_number(pegs: int, number: Token, rest: list[Token], has_words: bool) -> bool:
    """It must be set apart from the guess, and not look like the guess's first symbols."""
    first = rest[0]
    is_listed = len(number.text) <= 2 and (has_words or first.gap.startswith((". ", ") ")))
    if not is_listed and len(number.text) >= min(pegs, 3):
        return False
    if _is_written_alike(number, first):
        goes_on_evenly = len(rest) > 1 and rest[1].gap == first.gap
        if goes_on_evenly or (pegs == 2 and not is_listed):
            return False
    return bool(first.gap.strip()) or (has_words and len(first.text) in (0, pegs))


def _is_written_alike(number: Token, following: Token) -> bool:
    return (following.kind == "digits" or following.text == "_") and len(following.text) <= len(number.text)


def without_number_column(palette: Palette, lines: list[Line]) -> dict[int, Line]:
    """By their numbers, the lines with codes, less a first column that counts up. Empty if there is none."""
    coded = [line for line in lines if holds_code(palette, line.text)]
    starts = [found for line in coded if (found := _NUMBER_IN_A_COLUMN.match(line.text))]
    counts_up = [int(found[1]) for found in starts] == list(range(1, len(coded) + 1))
    is_column = len(starts) > 1 or any("\t" in found[0] for found in starts)
    if not (counts_up and is_column):
        return {}
    return {
        line.number: replace(line, text=line.text[found.end() :]) for line, found in zip(coded, starts, strict=True)
    }
