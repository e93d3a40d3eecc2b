"""Replies with a mark for each place: 🟩🟨⬛⬛, or the same in words."""

from pegwise.game.notation.text import Token, text_of, tokenize
from pegwise.game.scoring import Mark

# Among coloured squares these are gray. By themselves they are pins.
PLAIN_SQUARES = frozenset("⬛⬜")
_WORDS: dict[str, Mark] = {"green": "green", "yellow": "yellow", "gray": "gray", "grey": "gray"}
_USUAL: dict[str, Mark] = {"🟩": "green", "🟨": "yellow", "⬛": "gray", "⬜": "gray"}
_HIGH_CONTRAST: dict[str, Mark] = {"🟧": "green", "🟦": "yellow", "⬛": "gray", "⬜": "gray"}
_SIGNS = {*_WORDS, *_USUAL, *_HIGH_CONTRAST}


def split_marks(text: str) -> tuple[str, tuple[str, ...]]:
    """The text before the run of marks that ends it, and their signs. A run is evenly spaced, and has a colour."""
    tokens = tokenize(text)[0]
    start = len(tokens)
    while start and tokens[start - 1].text in _SIGNS:
        start -= 1
    run = tokens[start:]
    signs = tuple(token.text for token in run)
    if set(signs) <= PLAIN_SQUARES or not _is_even(run):
        return text, ()
    return text_of(tokens[:start]), signs


def _is_even(run: list[Token]) -> bool:
    gaps = {token.gap.strip() or token.gap[:1] for token in run[1:]}
    return len(gaps) <= 1 and len({token.kind for token in run}) == 1


def marks_of(signs: tuple[str, ...], used: frozenset[str]) -> tuple[Mark, ...] | None:
    """What signs mean in a text with all those `used`. 🟧 is green only beside 🟦: some apps make it yellow."""
    is_high_contrast = used - PLAIN_SQUARES == {"🟧", "🟦"}
    meanings = _HIGH_CONTRAST if is_high_contrast else _USUAL | _WORDS
    return tuple(meanings[sign] for sign in signs) if set(signs) <= set(meanings) else None
