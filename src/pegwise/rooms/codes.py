"""A room's code, which people read out and type, and a seat, which stands for one player."""

import hashlib
import secrets
import unicodedata

CODE_LENGTH = 6
# No two look alike, and with no vowel no code spells a word.
CODE_ALPHABET = "23456789CDFHJKMNPRTVWXY"
# What someone may read one of them as.
LOOK_ALIKES = {"Z": "2", "S": "5", "G": "6", "B": "8", "U": "V"}
_SEAT_BYTES = 18


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _place in range(CODE_LENGTH))


def tidy_code(text: str) -> str | None:
    """None if it has not the shape of one. Letter case, width, spaces and dashes do not matter."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper()
    return code.translate(str.maketrans(LOOK_ALIKES)) if len(code) == CODE_LENGTH and code.isascii() else None


def new_seat() -> str:
    return secrets.token_urlsafe(_SEAT_BYTES)


def hash_of(seat: str) -> str:
    return hashlib.sha256(seat.encode()).hexdigest()
