"""Telling a title from a faulty row. When in doubt it is a row, and is refused: none is ever skipped."""

import re
from itertools import pairwise

from pegwise.game.errors import PegwiseError
from pegwise.game.notation.headers import names_white_first
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.replies import is_reply_word, label_of
from pegwise.game.notation.rows import ROW_WORDS
from pegwise.game.notation.text import Token, tokenize

_DATE_OR_TIME = re.compile(
    r"(?<![0-9])(?:(?:19|20)[0-9]{2}([-/.])[01][0-9]\1[0-3][0-9](?:t(?=[0-9]))?"
    r"|[0-3]?[0-9]([-/.])[0-3]?[0-9]\2(?:20)?[2-9][0-9](?![0-9])"
    r"|[0-2]?[0-9]:[0-5][0-9](?::[0-5][0-9])?(?![0-9]))"
)
_NAME_OF_THE_GAME = re.compile(r"^1a2b\b(?=\D*$)|\bbulls? ?(?:and|&|-) ?cows?\b|\bcows? ?(?:and|&|-) ?bulls?\b")
_YEAR = re.compile(r"20[2-9][0-9]")


def could_be_title(palette: Palette, line: str) -> bool:
    """Raises PegwiseError for a line that may be changing the order of the counts."""
    line = _NAME_OF_THE_GAME.sub(" title ", _DATE_OR_TIME.sub(" ", line))
    tokens, tail = tokenize(line)
    if names_white_first(line) and "white" not in palette.names and not any(map(_is_count, tokens)):
        raise PegwiseError(
            "transcript-invalid", "This looks like a header, but its columns are unclear. Try: guess, white, black."
        )
    if not any(token.kind != "sign" or palette.is_name(token.text) for token in tokens):
        return True
    return not (
        _is_all_game_talk(palette, tokens)
        or _starts_with_code(palette, tokens)
        or _holds_counts(tokens)
        or any(_is_code_with_reply(palette, tokens[start:], tail, start) for start in range(len(tokens)))
    )


def _is_spelt(palette: Palette, token: Token) -> bool:
    return token.kind == "digits" or all(letter in palette.spellings for letter in token.text)


def _is_count(token: Token) -> bool:
    return token.kind == "digits" and len(token.text) == 1


def _is_all_game_talk(palette: Palette, tokens: list[Token]) -> bool:
    if len(tokens) == 2 and tokens[0].text in ROW_WORDS and len(tokens[1].text) < palette.rules.pegs - 1:
        return False  # "Round 2"
    return all(
        token.kind != "word"
        or token.text in ROW_WORDS
        or palette.is_name(token.text)
        or _is_spelt(palette, token)
        or is_reply_word(token.text)
        for token in tokens
    )


def _starts_with_code(palette: Palette, tokens: list[Token]) -> bool:
    first = tokens[0]
    if first.kind == "digits" and len(first.text) <= 2 and tokens[1:] and tokens[1].gap.strip() in (".", ")"):
        return _symbols_in(palette, tokens[1]) > 0
    word_follows = len(tokens) > 1 and tokens[1].kind == "word" and not tokens[1].gap.strip()
    if word_follows and (first.kind == "word" or _YEAR.fullmatch(first.text)):
        return False
    return len(first.text) >= palette.rules.pegs and _is_spelt(palette, first)


def _holds_counts(tokens: list[Token]) -> bool:
    if len(tokens) > 2 and _is_count(tokens[-1]) and _is_count(tokens[-2]):
        return True
    return any(_is_count(count) and label_of(label.text) for count, label in pairwise(tokens))


def _symbols_in(palette: Palette, token: Token) -> int:
    """How many pegs a token looks like, allowing a word one slip."""
    if palette.is_name(token.text):
        return 1
    if token.kind == "digits":
        return len(token.text)
    slips = sum(letter not in palette.spellings and letter not in "cmt" for letter in token.text)
    return len(token.text) if slips <= 1 and 2 < len(token.text) <= palette.rules.pegs + 1 else 0


def _is_code_with_reply(palette: Palette, tokens: list[Token], tail: str, start: int) -> bool:
    """Whether nearly a whole code comes first, and something like a reply soon after."""
    if start and len(tokens[0].text) == 3 and tokens[0].kind == "word" and not palette.is_name(tokens[0].text):
        return False  # Short words in a sentence are often spelt in colours' letters.
    symbols, rest = 0, list(tokens)
    while symbols < max(palette.rules.pegs - 1, 2):
        more = _symbols_in(palette, rest.pop(0)) if rest else 0
        if not more:
            return False
        symbols += more
    if not start and len(tokens) - len(rest) > 1:
        return True  # It opens with a code spelt out peg by peg.
    if not rest:
        return "-" in tail
    return any(_is_count(token) or (token.text != "a" and is_reply_word(token.text)) for token in rest[:3])
