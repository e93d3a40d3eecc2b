"""Days, and the daily codes that a browser keeps, so that it can referee them with no connection."""

import base64
import datetime
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle

from pegwise.errors import PegwiseError
from pegwise.game.daily import FIRST_DAY, daily_code
from pegwise.game.modes import DAILY_CODES
from pegwise.words import _, quote

_SALT_BYTES = 8


@dataclass(frozen=True)
class Days:
    """`codes` has, for each daily's rules, the codes from the `first` day to the `last` as one scrambled text."""

    first: datetime.date
    last: datetime.date
    codes: dict[str, str]


def parse_day(text: str, today: datetime.date) -> datetime.date:
    if text == "today":
        return today
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return datetime.date.fromisoformat(text)
    raise PegwiseError(
        "daily-invalid", _('A day is "today" or a date such as 2026-01-31, not {text}.', text=quote(text))
    )


def scramble(text: str) -> str:
    """Against a glance, and no more: the salt comes first. The client's `scrambling.ts` does and undoes it too."""
    salt = secrets.token_bytes(_SALT_BYTES)
    return base64.b64encode(salt + bytes(a ^ b for a, b in zip(text.encode(), cycle(salt)))).decode()


@lru_cache(maxsize=2)
def days_until(last: datetime.date, seed: str) -> Days:
    days = [FIRST_DAY + datetime.timedelta(number) for number in range((last - FIRST_DAY).days + 1)]
    codes = {rules.name: scramble("".join(daily_code(rules, day, seed) for day in days)) for rules in DAILY_CODES}
    return Days(FIRST_DAY, last, codes)
