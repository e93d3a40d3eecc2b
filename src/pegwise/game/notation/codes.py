"""Reading a code."""

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import Token, tidy, tokenize
from pegwise.game.patterns import Pattern
from pegwise.game.rules import Rules
from pegwise.words import _, quote

_LONGEST_CODE_TEXT = 200


def parse_guess(rules: Rules, text: str, palette: Palette | None = None) -> str:
    """A guess in its standard form. Raises PegwiseError, with the cause, if it is not one."""
    return _parse(rules, rules.guesses, text, palette, "guess-invalid")


def parse_secret(rules: Rules, text: str, palette: Palette | None = None) -> str:
    """As `parse_guess`, by the rules for a secret."""
    return _parse(rules, rules.secrets, text, palette, "secret-invalid")


def _parse(rules: Rules, pattern: Pattern, text: str, palette: Palette | None, kind: str) -> str:
    if len(text) == rules.pegs and pattern.allows(text):
        return text
    if len(text) > _LONGEST_CODE_TEXT:
        raise PegwiseError(kind, _("{text} is far too long.", text=quote(text)))
    palette = palette or Palette.of(rules)
    code = "".join(symbols_of(palette, token, kind) for token in tokenize(tidy(text))[0])
    return check_code(palette, pattern, code, kind)


def check_code(palette: Palette, pattern: Pattern, code: str, kind: str) -> str:
    """The code, which is made of the rules' symbols, if the pattern allows it. Raises PegwiseError."""
    rules = palette.rules
    if len(code) != rules.pegs:
        raise PegwiseError(kind, rules.kind.length_fault(rules, code))
    for place, (symbol, allowed) in enumerate(zip(code, pattern.holes, strict=True), 1):
        if symbol not in allowed:
            fault = _("These rules allow no {symbol} in place {place}.", symbol=palette.name(symbol), place=place)
            raise PegwiseError(kind, fault)
        if pattern.distinct and code.count(symbol) > 1:
            raise PegwiseError(kind, _(rules.kind.repeat_fault, symbol=palette.name(symbol)))
    return code


def symbols_of(palette: Palette, token: Token, kind: str = "guess-invalid") -> str:
    parts = [token.text] if palette.is_name(token.text) else list(token.text)
    unknown = [part for part in parts if part not in palette.spellings]
    if unknown:
        mostly_symbols = token.kind == "digits" or 2 * len(set(unknown)) <= len(parts) <= 6
        raise PegwiseError(kind, palette.why_not(unknown[0] if mostly_symbols else token.text))
    return "".join(palette.spellings[part] for part in parts)
