"""Reading a code."""

import re

from pegwise.game.errors import PegwiseError
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import Token, tidy, tokenize
from pegwise.game.rules import BLANK, Rules
from pegwise.game.words import plural, quote

_LONGEST_CODE_TEXT = 200
_BARE_ROW_NUMBER = "A row number needs a full stop or a colon after it."


def parse_guess(rules: Rules, text: str, palette: Palette | None = None) -> str:
    """A guess in its standard form. Raises PegwiseError, with the cause, if it is not one."""
    return _parse(rules, text, palette, "guess-invalid")


def parse_secret(rules: Rules, text: str, palette: Palette | None = None) -> str:
    """As `parse_guess`, but with repeats off a secret may not repeat a colour."""
    code = _parse(rules, text, palette, "secret-invalid")
    if not rules.is_code(code):
        name = (palette or Palette.of(rules)).name(_first_repeat(code))
        raise PegwiseError("secret-invalid", f"Repeats are off, but this code has {name} more than once.")
    return code


def _parse(rules: Rules, text: str, palette: Palette | None, kind: str) -> str:
    if len(text) == rules.pegs and not text.strip(rules.symbols):
        return _checked(rules, text, kind)
    if len(text) > _LONGEST_CODE_TEXT:
        raise PegwiseError(kind, f"{quote(text)} is far too long for a {rules.noun}.")
    palette = palette or Palette.of(rules)
    tokens, _ = tokenize(tidy(text))
    return _checked(rules, "".join(_symbols(palette, token, kind) for token in tokens), kind)


def _checked(rules: Rules, code: str, kind: str) -> str:
    if len(code) != rules.pegs:
        unit = "digit" if rules.digits else "peg"
        fault = f"A {rules.noun} has {plural(rules.pegs, unit)}, but this has {len(code)}."
        if rules.digits and len(code) == rules.pegs - 1 and "0" not in code:
            fault += " If it starts with 0, that 0 is needed too."
        raise PegwiseError(kind, fault)
    if rules.digits and not rules.is_code(code):
        raise PegwiseError(kind, f"The digit {_first_repeat(code)} is repeated. All digits must differ.")
    return code


def _first_repeat(code: str) -> str:
    return next(symbol for symbol in code if code.count(symbol) > 1)


def _symbols(palette: Palette, token: Token, kind: str = "guess-invalid") -> str:
    parts = [token.text] if palette.is_name(token.text) else list(token.text)
    unknown = [part for part in parts if part not in palette.spellings]
    if unknown:
        mostly_symbols = token.kind == "digits" or 2 * len(set(unknown)) <= len(parts) <= 6
        raise PegwiseError(kind, palette.why_not(unknown[0] if mostly_symbols else token.text))
    return "".join(palette.spellings[part] for part in parts)


def take_guess(palette: Palette, tokens: list[Token]) -> tuple[str, list[Token]]:
    """The guess that a row starts with, and the tokens after it.

    Its symbols must be written alike, and grouped and separated evenly. Otherwise a short guess would borrow
    from its reply: `234,1,0`, where a spreadsheet dropped a 0, would pass for the guess 2341 with the reply 0.
    """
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
                    raise PegwiseError("guess-invalid", _BARE_ROW_NUMBER)
                break
            starts.append(rest[0])
        symbols = _symbols(palette, rest.pop(0))
        groups.append(groups.pop() + symbols if touching else symbols)
    even = len({len(group) for group in groups}) <= 1
    if not even and len(groups[0]) == 1 and len(groups[1]) == pegs and tokens[0].kind == "digits":
        raise PegwiseError("guess-invalid", _BARE_ROW_NUMBER)
    return _checked(palette.rules, "".join(groups) if even else groups[0], "guess-invalid"), rest


def _continues(palette: Palette, earlier: list[Token], token: Token) -> bool:
    """Whether a token is written as the guess's earlier ones are. A comma may come and go."""
    pegs = [peg for peg in (*earlier, token) if palette.spellings.get(peg.text) != BLANK]
    gaps = {re.sub(r"""[\s"']""", "", peg.gap).removeprefix(",") for peg in (*earlier, token)[1:]}
    return len({peg.kind == "digits" for peg in pegs}) <= 1 and len(gaps) <= 1


def resembles_code(palette: Palette, token: Token) -> bool:
    """Whether a word could be a code with slips in it, or one in another board's colours."""
    if token.kind != "word":
        return False
    if sum(token.text.count(name) for name in palette.names) >= 2:
        return True
    initials = sum(letter in palette.spellings or letter in "kwcm" for letter in token.text)
    return bool(palette.names) and abs(len(token.text) - palette.rules.pegs) <= 1 and 2 * initials >= len(token.text)


def _unglue(palette: Palette, tokens: list[Token]) -> list[Token]:
    """Part a guess from a reply typed straight after it, where the reply cannot be more of the guess."""
    if not tokens or palette.is_name(tokens[0].text):
        return list(tokens)
    first, *rest = tokens
    guess, extra = first.text[: palette.rules.pegs], first.text[palette.rules.pegs :]
    if first.kind == "digits":
        glued = len(extra) == 1 and bool(rest) and not rest[0].gap
    else:
        glued = not rest and any(letter not in palette.spellings for letter in extra)
    if not glued:
        return list(tokens)
    return [Token(first.kind, guess, first.gap), Token(first.kind, extra, ""), *rest]
