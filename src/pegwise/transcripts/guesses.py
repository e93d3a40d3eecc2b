"""Finding where a row's guess ends and its reply begins."""

import re

from pegwise.errors import PegwiseError
from pegwise.game.kinds import BLANK
from pegwise.game.notation.codes import check_code, symbols_of
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import Token
from pegwise.transcripts.vocabulary import words_of
from pegwise.words import N_, _

_ENDS_A_GUESS = re.compile(" ?[:|=] ")
_BARE_ROW_NUMBER = N_("A row number needs a full stop or a colon after it.")


def take_guess(palette: Palette, tokens: list[Token], whole: bool = False) -> tuple[str, list[Token]]:
    """The guess that a row starts with, and the tokens after it. With `whole`, they are all the guess.

    Its symbols must be written alike, and grouped and separated evenly. Otherwise a short guess would borrow
    from its reply: `234,1,0`, where a spreadsheet dropped a 0, would pass for the guess 2341 with the reply 0.
    """
    if whole:
        code = "".join(symbols_of(palette, token) for token in tokens)
        return check_code(palette, palette.rules.guesses, code, "guess-invalid"), []
    pegs, rest = palette.rules.pegs, _unglue(palette, tokens)
    groups: list[str] = []
    starts: list[Token] = []
    while rest and sum(map(len, groups)) < pegs:
        touching = bool(groups) and not rest[0].gap
        if groups and not touching and len(groups[0]) > 1 and pegs % len(groups[0]):
            break
        if groups and rest[0].kind == "digits" and rest[1:] and rest[1].kind == "word" and not rest[1].gap:
            break  # The count of a reply such as 1b.
        if not touching:
            if not _continues(palette, starts, rest[0]):
                if len(groups) == 1 and len(groups[0]) < min(pegs, 3) and starts[0].kind == "digits" != rest[0].kind:
                    raise PegwiseError("guess-invalid", _(_BARE_ROW_NUMBER))
                break
            starts.append(rest[0])
        symbols = symbols_of(palette, rest.pop(0))
        groups.append(groups.pop() + symbols if touching else symbols)
    even = len({len(group) for group in groups}) <= 1
    if not even and len(groups[0]) == 1 and len(groups[1]) == pegs and tokens[0].kind == "digits":
        raise PegwiseError("guess-invalid", _(_BARE_ROW_NUMBER))
    guess = check_code(palette, palette.rules.guesses, "".join(groups) if even else groups[0], "guess-invalid")
    _check_the_join(palette, starts, rest)
    # Our own commands follow a guess with its colours, in brackets.
    is_echo = len(rest) > pegs and " ".join(token.text for token in rest[:pegs]) == palette.spell(guess)
    return guess, rest[pegs:] if is_echo and "(" in rest[0].gap else rest


def _is_label(token: Token) -> bool:
    return [word.role for word in words_of(token.text)] in (["black"], ["white"], ["initial"])


def _continues(palette: Palette, earlier: list[Token], token: Token) -> bool:
    """Whether a token is written as the guess's earlier ones are. Between names, a comma may come and go."""
    pegs = [peg for peg in (*earlier, token) if palette.spellings.get(peg.text) != BLANK]
    optional = "" if token.kind == "digits" else ","
    gaps = {re.sub(r"""[\s"']""", "", peg.gap).removeprefix(optional) for peg in (*earlier, token)[1:]}
    is_pin = token.kind == "sign" and _is_label(token) and {peg.kind for peg in earlier} == {"word"}
    is_count = len(earlier) > 1 and earlier[-1].gap == "-" != token.gap and token.gap.endswith("-")
    return len({peg.kind == "digits" for peg in pegs}) <= 1 and len(gaps) <= 1 and not is_pin and not is_count


def _check_the_join(palette: Palette, starts: list[Token], rest: list[Token]) -> None:
    """Refuse a row whose punctuation puts the end of the guess elsewhere than its count of pegs does."""
    if not rest:
        return
    first, by_peg = rest[0], len(starts) == palette.rules.pegs
    if first.text == BLANK and palette.rules.blanks and first.gap == (starts[-1].gap if by_peg else ""):
        raise PegwiseError("guess-invalid", _("This guess has a blank too many."))
    if not by_peg:
        return
    if len(rest) == 1:
        if first.text == "0" and starts[-1].kind == "digits" and first.gap in {"-", "/"} - {starts[-1].gap}:
            raise PegwiseError("guess-invalid", _("This guess is short: its last digit is part of the reply."))
        return
    before_the_end = first.gap == starts[-1].gap != rest[1].gap and _ENDS_A_GUESS.fullmatch(rest[1].gap)
    labels_a_count = _is_label(first) and (rest[1].kind == "digits" or rest[1].text == "none")
    if before_the_end and first.text in palette.spellings and not labels_a_count:
        raise PegwiseError("guess-invalid", _("This guess is one too long."))


def _unglue(palette: Palette, tokens: list[Token]) -> list[Token]:
    """Part a guess from a reply typed straight after it, where the reply cannot be more of the guess."""
    if not tokens or palette.is_name(tokens[0].text):
        return list(tokens)
    first, *rest = tokens
    guess, extra = first.text[: palette.rules.pegs], first.text[palette.rules.pegs :]
    if first.kind == "digits":
        glued = len(extra) == 1 and bool(rest) and not rest[0].gap
    else:
        glued = not rest and set(guess) <= set(palette.spellings) and not set(extra) <= set(palette.spellings)
    if not glued:
        return list(tokens)
    return [Token(first.kind, guess, first.gap), Token(first.kind, extra, ""), *rest]
