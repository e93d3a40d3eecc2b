"""The daily codes that a browser keeps, so that it can referee them with no connection."""

import base64
import datetime
import secrets
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle

from pegwise.game.daily import FIRST_DAY, daily_code
from pegwise.game.modes import MODES

_SALT_BYTES = 8


@dataclass(frozen=True)
class Days:
    """`codes` has, for each daily's rules, the codes from the `first` day to the `last` as one scrambled text."""

    first: datetime.date
    last: datetime.date
    codes: dict[str, str]


def scramble(text: str) -> str:
    """Against a glance, and no more: the salt comes first. The client's `scrambling.ts` does and undoes it too."""
    salt = secrets.token_bytes(_SALT_BYTES)
    return base64.b64encode(salt + bytes(a ^ b for a, b in zip(text.encode(), cycle(salt)))).decode()


@lru_cache(maxsize=2)
def days_until(last: datetime.date, seed: str) -> Days:
    days = [FIRST_DAY + datetime.timedelta(number) for number in range((last - FIRST_DAY).days + 1)]
    dailies = (mode.rules for mode in MODES.values() if mode.daily)
    codes = {rules.name: scramble("".join(daily_code(rules, day, seed) for day in days)) for rules in dailies}
    return Days(FIRST_DAY, last, codes)
