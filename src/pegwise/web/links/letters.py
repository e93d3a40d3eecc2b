"""Letters: what one player sends another in a link, sealed like a token. The server keeps none."""

import base64
import struct
import unicodedata
from typing import Annotated, get_args

from pydantic import Field

from pegwise.game.kinds import BLANK, Difficulty
from pegwise.game.notation.text import is_combining
from pegwise.web.links.tokens import Sealer
from pegwise.web.runtime.bodies import Body, Guesses

LONGEST_NAME = 16

# The first version of a letter. Lower bytes are the versions of a token.
_VERSION = b"\x81"
_TOKEN_BYTES = 42
# The token, the game's id, the difficulty, hints, warnings, and the rounds won, lost and drawn.
_RESULT = struct.Struct(f">{_TOKEN_BYTES}s4s6B")
_FLAGS = ("challenge", "race", "hard", "resigned", "standing", "closes")
_DIFFICULTIES = get_args(Difficulty)
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

Byte = Annotated[int, Field(ge=0, le=255)]


class Standing(Body):
    """A match's rounds, as the sender counts them. Unless this game `closes` a round, it opens the next."""

    won: Byte
    lost: Byte
    drawn: Byte
    closes: bool


class Result(Body):
    """A finished game. Its `id` tells it from other games on the same token."""

    token: str
    id: Annotated[str, Field(pattern="^[0-9a-f]{8}$")]
    guesses: Guesses
    difficulty: Difficulty = "normal"
    hard: bool = False
    resigned: bool = False
    hints: Byte = 0
    warnings: Byte = 0
    standing: Standing | None = None


class Letter(Body):
    """A `result`, a `challenge`'s token, or both. In a `race`, everyone plays the one code."""

    name: Annotated[str, Field(max_length=200)] = ""
    race: bool = False
    result: Result | None = None
    challenge: str | None = None


def plain_name(name: str) -> str:
    """Short, on one line, and unable to turn the text around it."""
    kept = (
        char
        for char in " ".join(name.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and unicodedata.bidirectional(char) not in _DIRECTION_CONTROLS
    )
    plain = "".join(kept)
    end = LONGEST_NAME
    while 0 < end < len(plain) and is_combining(plain[end]):  # A letter without its marks is another letter.
        end -= 1
    return plain[:end].strip()


def seal_letter(sealer: Sealer, letter: Letter) -> str:
    """Its tokens and guesses must have been checked."""
    result = letter.result
    name = plain_name(letter.name).encode()
    standing = result.standing if result else None
    fields = dict(vars(letter))
    for part in (result, standing):
        if part:
            fields |= vars(part)
    flags = sum(1 << bit for bit, flag in enumerate(_FLAGS) if fields.get(flag))
    plain = bytes([flags, len(name)]) + name
    plain += base64.urlsafe_b64decode(letter.challenge or "")
    if result:
        plain += _RESULT.pack(
            base64.urlsafe_b64decode(result.token),
            bytes.fromhex(result.id),
            _DIFFICULTIES.index(result.difficulty),
            *(fields.get(count, 0) for count in ("hints", "warnings", "won", "lost", "drawn")),
        )
        symbols = "".join(result.guesses).replace(BLANK, "a")
        if len(symbols) % 2:
            symbols += "f"  # A byte holds two symbols.
        plain += bytes.fromhex(symbols)
    return sealer.wrap(_VERSION, plain)


def open_letter(sealer: Sealer, text: str) -> Letter | None:
    """None for a text that is cut off, altered or sealed with another key."""
    version, plain = sealer.unwrap(text) or (b"", b"")
    if version != _VERSION:
        return None
    has = {flag: bool(plain[0] >> bit & 1) for bit, flag in enumerate(_FLAGS)}
    name = plain[2 : 2 + plain[1]].decode()
    rest = plain[2 + plain[1] :]
    challenge = None
    if has["challenge"]:
        challenge = base64.urlsafe_b64encode(rest[:_TOKEN_BYTES]).decode()
        rest = rest[_TOKEN_BYTES:]
    letter = Letter(name=name, race=has["race"], challenge=challenge)
    if rest:
        raw, game, difficulty, hints, warnings, won, lost, drawn = _RESULT.unpack_from(rest)
        token = base64.urlsafe_b64encode(raw).decode()
        symbols = rest[_RESULT.size :].hex().rstrip("f")
        pegs = sealer.open(token).rules.pegs
        symbols = symbols.replace("a", BLANK)
        letter.result = Result(
            token=token,
            id=game.hex(),
            guesses=[symbols[start : start + pegs] for start in range(0, len(symbols), pegs)],
            difficulty=_DIFFICULTIES[difficulty],
            hard=has["hard"],
            resigned=has["resigned"],
            hints=hints,
            warnings=warnings,
            standing=Standing(won=won, lost=lost, drawn=drawn, closes=has["closes"]) if has["standing"] else None,
        )
    return letter
