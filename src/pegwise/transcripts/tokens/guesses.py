"""Finding where a row's guess ends and its reply begins."""

import re

from pegwise.errors import PegwiseError
from pegwise.game.kinds import BLANK
from pegwise.game.notation.codes import check_code, symbols_of
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import Token, text_of
from pegwise.transcripts.tokens.marks import split_marks
from pegwise.transcripts.vocabulary import words_of
from pegwise.words import N_, _

_ENDS_A_GUESS = re.compile(" ?[:|=] ")
_SPACES_AND_QUOTES = re.compile(r"""[\s"']""")
_BARE_ROW_NUMBER = N_("A row number needs a full stop or a colon after it.")


def whole_guess(palette: Palette, tokens: list[Token]) -> str:
    """The guess that all these tokens spell, as those of a table's cell do."""
    return _checked(palette, "".join(symbols_of(palette, token) for token in tokens))


def take_guess(palette: Palette, tokens: list[Token]) -> tuple[str, list[Token]]:
    """The guess that a row starts with, and the tokens after it.

    Its symbols must be written alike, and grouped and separated evenly. Otherwise a short guess would borrow
    from its reply: `234,1,0`, where a spreadsheet dropped a 0, would pass for the guess 2341 with the reply 0.
    """
    rest = _unglue(palette, tokens)
    groups: list[str] = []
    starts: list[Token] = []
    while rest and not _is_at_the_end(palette.rules.pegs, groups, rest):
        if groups and not rest[0].gap:
            groups[-1] += symbols_of(palette, rest.pop(0))
        elif _continues(palette, starts, rest[0]):
            starts.append(rest[0])
            groups.append(symbols_of(palette, rest.pop(0)))
        else:
            _check_for_a_row_number(palette.rules.pegs, groups, starts[0], rest[0])
            break
    guess = _join(palette, groups, starts)
    if rest:
        _check_the_join(palette, starts, rest)
    return guess, _without_echo(palette, guess, rest)


def _checked(palette: Palette, code: str) -> str:
    return check_code(palette, palette.rules.guesses, code, "guess-invalid")


def _is_at_the_end(pegs: int, groups: list[str], rest: list[Token]) -> bool:
    if not groups:
        return False
    is_full = sum(map(len, groups)) >= pegs
    cannot_be_even = bool(rest[0].gap) and pegs % len(groups[0]) > 0
    is_a_count = [token.kind for token in rest[:2]] == ["digits", "word"] and not rest[1].gap  # As in 1b.
    return is_full or cannot_be_even or is_a_count


def _check_for_a_row_number(pegs: int, groups: list[str], first: Token, following: Token) -> None:
    is_short_number = len(groups) == 1 and len(groups[0]) < min(pegs, 3) and first.kind == "digits"
    if is_short_number and following.kind != "digits":
        raise PegwiseError("guess-invalid", _(_BARE_ROW_NUMBER))


def _join(palette: Palette, groups: list[str], starts: list[Token]) -> str:
    sizes = [len(group) for group in groups]
    if len(set(sizes)) <= 1:
        return _checked(palette, "".join(groups))
    if sizes[:2] == [1, palette.rules.pegs] and starts[0].kind == "digits":
        raise PegwiseError("guess-invalid", _(_BARE_ROW_NUMBER))
    return _checked(palette, groups[0])


def _without_echo(palette: Palette, guess: str, rest: list[Token]) -> list[Token]:
    """Our own commands follow a guess with its colours, in brackets."""
    echo = rest[: palette.rules.pegs]
    is_echo = " ".join(token.text for token in echo) == palette.spell(guess) and "(" in echo[0].gap
    return rest[len(echo) :] if is_echo else rest


def _is_label(token: Token) -> bool:
    return [word.role for word in words_of(token.text)] in (["black"], ["white"], ["initial"])


def _continues(palette: Palette, earlier: list[Token], token: Token) -> bool:
    """Whether a token is written as the guess's earlier ones are."""
    is_pin = token.kind == "sign" and _is_label(token) and {peg.kind for peg in earlier} == {"word"}
    is_count = len(earlier) > 1 and earlier[-1].gap == "-" != token.gap and token.gap.endswith("-")
    return _are_alike(palette, [*earlier, token]) and not is_pin and not is_count


def _are_alike(palette: Palette, tokens: list[Token]) -> bool:
    """All digits or none, with the same gaps. Between names, a comma may come and go."""
    are_digits = {token.kind == "digits" for token in tokens if palette.spellings.get(token.text) != BLANK}
    optional = "" if tokens[-1].kind == "digits" else ","
    gaps = {_SPACES_AND_QUOTES.sub("", token.gap).removeprefix(optional) for token in tokens[1:]}
    return len(are_digits) <= 1 and len(gaps) <= 1


def _check_the_join(palette: Palette, starts: list[Token], rest: list[Token]) -> None:
    """Refuse a row whose punctuation puts the end of the guess elsewhere than its count of pegs does."""
    last = starts[-1]
    following = rest[0]
    is_by_peg = len(starts) == palette.rules.pegs
    if following.text == BLANK and palette.rules.blanks and following.gap == (last.gap if is_by_peg else ""):
        raise PegwiseError("guess-invalid", _("This guess has a blank too many."))
    if _runs_into_marks(last, rest):
        raise PegwiseError("guess-invalid", _("It is unclear where the guess ends and its marks begin."))
    if is_by_peg and _borrows_a_count(last, rest):
        raise PegwiseError("guess-invalid", _("This guess is short: its last digit is part of the reply."))
    if is_by_peg and _has_a_peg_more(palette, last, rest):
        raise PegwiseError("guess-invalid", _("This guess is one too long."))


def _runs_into_marks(last: Token, rest: list[Token]) -> bool:
    """As in 🟥🟦🟩🟨🟩🟨⬛⬛."""
    return last.kind == rest[0].kind == "sign" and not rest[0].gap and bool(split_marks(text_of(rest))[1])


def _borrows_a_count(last: Token, rest: list[Token]) -> bool:
    """As in `1 1 3 1-0`."""
    is_a_lone_zero = [token.text for token in rest] == ["0"]
    return is_a_lone_zero and last.kind == "digits" and rest[0].gap in {"-", "/"} - {last.gap}


def _has_a_peg_more(palette: Palette, last: Token, rest: list[Token]) -> bool:
    """As in `R R G Y B: W`, but not in `R R G Y B: 1`."""
    if len(rest) < 2 or rest[0].text not in palette.spellings:
        return False
    extra, following = rest[:2]
    is_before_the_end = extra.gap == last.gap != following.gap and bool(_ENDS_A_GUESS.fullmatch(following.gap))
    labels_a_count = _is_label(extra) and (following.kind == "digits" or following.text == "none")
    return is_before_the_end and not labels_a_count


def _unglue(palette: Palette, tokens: list[Token]) -> list[Token]:
    """Part a guess from a reply typed straight after it, where the reply cannot be more of the guess."""
    if not tokens or palette.is_name(tokens[0].text):
        return list(tokens)
    first, *rest = tokens
    guess = first.text[: palette.rules.pegs]
    extra = first.text[palette.rules.pegs :]
    if first.kind == "digits":
        is_glued = len(extra) == 1 and bool(rest) and not rest[0].gap
    else:
        is_glued = not rest and set(guess) <= set(palette.spellings) and not set(extra) <= set(palette.spellings)
    if not is_glued:
        return list(tokens)
    return [Token(first.kind, guess, first.gap), Token(first.kind, extra, ""), *rest]
