"""Reading a code."""

from pegwise.game.errors import PegwiseError
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.replies import label_of
from pegwise.game.notation.text import Token, tidy, tokenize
from pegwise.game.rules import Rules
from pegwise.game.words import plural, quote

_LONGEST_CODE_TEXT = 200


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
        return check_code(rules, text, kind)
    if len(text) > _LONGEST_CODE_TEXT:
        raise PegwiseError(kind, f"{quote(text)} is far too long for a {rules.noun}.")
    palette = palette or Palette.of(rules)
    tokens, _ = tokenize(tidy(text))
    return check_code(rules, "".join(symbols_of(palette, token, kind) for token in tokens), kind)


def check_code(rules: Rules, code: str, kind: str) -> str:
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


def symbols_of(palette: Palette, token: Token, kind: str = "guess-invalid") -> str:
    parts = [token.text] if palette.is_name(token.text) else list(token.text)
    unknown = [part for part in parts if part not in palette.spellings]
    if unknown:
        mostly_symbols = token.kind == "digits" or 2 * len(set(unknown)) <= len(parts) <= 6
        raise PegwiseError(kind, palette.why_not(unknown[0] if mostly_symbols else token.text))
    return "".join(palette.spellings[part] for part in parts)


def resembles_code(palette: Palette, token: Token) -> bool:
    """Whether a word could be a code with slips in it, or one in another board's colours."""
    if token.kind != "word" or token.text == "game" or label_of(token.text):
        return False
    if sum(token.text.count(name) for name in palette.names) >= 2:
        return True
    initials = sum(letter in palette.spellings or letter in "kwcm" for letter in token.text)
    return bool(palette.names) and abs(len(token.text) - palette.rules.pegs) <= 1 and 2 * initials >= len(token.text)
