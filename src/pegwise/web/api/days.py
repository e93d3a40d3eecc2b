"""The dailies that a browser keeps, so that it can referee them with no connection."""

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
from pegwise.game.daily_puzzle import daily_puzzle, write_rows
from pegwise.game.modes import DAILY_CODES
from pegwise.words import _, quote

_SALT_BYTES = 8
_PAST_PUZZLES = 7
_LINK_FORMAT = 1


@dataclass(frozen=True)
class Days:
    """`codes` has, for each daily's rules, the codes from the `first` day to the `last` as one scrambled text.

    `puzzles` has the daily puzzles from a week ago to the `last` day, each as it would follow `/puzzles#`.
    """

    first: datetime.date
    last: datetime.date
    codes: dict[str, str]
    puzzles: dict[datetime.date, str]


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


def _puzzle_link(day: datetime.date, seed: str) -> str:
    puzzle = daily_puzzle(day, seed)
    return f"{_LINK_FORMAT}.{puzzle.rules}.{puzzle.level}.{write_rows(puzzle.clues)}"


@lru_cache(maxsize=2)
def days_at(today: datetime.date, ahead: int, seed: str) -> Days:
    last = today + datetime.timedelta(ahead)
    days = [FIRST_DAY + datetime.timedelta(number) for number in range((last - FIRST_DAY).days + 1)]
    codes = {rules.name: scramble("".join(daily_code(rules, day, seed) for day in days)) for rules in DAILY_CODES}
    puzzles = {day: _puzzle_link(day, seed) for day in days if (today - day).days <= _PAST_PUZZLES}
    return Days(FIRST_DAY, last, codes, puzzles)
