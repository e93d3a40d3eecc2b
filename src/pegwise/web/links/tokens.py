"""Tokens: a game's rules, secret and day, sealed so that only the server can read them."""

import base64
import hashlib
import secrets
import struct
from dataclasses import dataclass, fields
from datetime import date
from functools import lru_cache

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from pegwise.errors import PegwiseError
from pegwise.game.rules import Rules
from pegwise.words import _

# Version 2 has the layout of version 1, with more rules. Both open alike.
_VERSION = b"\x02"
_NONCE_BYTES = 12
# Pegs, colours, flags, the padded secret, and the day's ordinal or 0. Every token has one length.
_LAYOUT = struct.Struct(">BBB6sI")
TOKEN_LENGTH = 56
_SWITCHES = [field.name for field in fields(Rules) if field.type is bool]


@dataclass(frozen=True, slots=True)
class Sealed:
    rules: Rules
    secret: str
    day: date | None = None


class Sealer:
    def __init__(self, key: str) -> None:
        self._cipher = AESGCM(hashlib.sha256(b"pegwise token key\0" + key.encode(errors="surrogatepass")).digest())

    def seal(self, game: Sealed) -> str:
        rules = game.rules
        flags = sum(getattr(rules, name) << bit for bit, name in enumerate(_SWITCHES))
        plain = _LAYOUT.pack(
            rules.pegs, rules.colours, flags, game.secret.encode(), game.day.toordinal() if game.day else 0
        )
        return self.wrap(_VERSION, plain)

    def wrap(self, version: bytes, plain: bytes) -> str:
        """A version byte, a nonce and the sealed bytes. It ends in a letter or digit, which no chat app cuts off."""
        text = ""
        while not text[-1:].isalnum():
            nonce = secrets.token_bytes(_NONCE_BYTES)
            raw = version + nonce + self._cipher.encrypt(nonce, plain, version)
            text = base64.urlsafe_b64encode(raw).decode().rstrip("=")
        return text

    def unwrap(self, text: str) -> tuple[bytes, bytes] | None:
        """The version and the bytes, or None for a text that is cut off, altered or sealed with another key."""
        try:
            raw = base64.urlsafe_b64decode(text + "==")
            return raw[:1], self._cipher.decrypt(raw[1 : 1 + _NONCE_BYTES], raw[1 + _NONCE_BYTES :], raw[:1])
        except (ValueError, InvalidTag):
            return None

    def open(self, token: str) -> Sealed:
        """Raises PegwiseError for a token that is cut off, altered or sealed with another key."""
        if len(token) != TOKEN_LENGTH:
            raise PegwiseError("token-unreadable", _("This game’s token is cut off or has something added to it."))
        opened = self.unwrap(token)
        if not opened or len(opened[1]) != _LAYOUT.size or opened[0] > _VERSION:
            fault = _("This game’s token is damaged, or was sealed by another server or an earlier key.")
            raise PegwiseError("token-unreadable", fault)
        pegs, colours, flags, secret, day = _LAYOUT.unpack(opened[1])
        return Sealed(_rules(pegs, colours, flags), secret[:pegs].decode(), date.fromordinal(day) if day else None)


@lru_cache(maxsize=256)
def _rules(pegs: int, colours: int, flags: int) -> Rules:
    return Rules(pegs, colours, *(bool(flags >> bit & 1) for bit in range(len(_SWITCHES))))
