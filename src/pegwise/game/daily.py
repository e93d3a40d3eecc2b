"""The daily codes. The formula is frozen: a day's code never changes."""

import hmac
from datetime import UTC, date, datetime, time, timedelta

from pegwise.errors import PegwiseError
from pegwise.game.modes import daily_mode
from pegwise.game.rules import Rules
from pegwise.words import _

FIRST_DAY = date(2026, 1, 1)
DEFAULT_SEED = "pegwise"


def daily_code(rules: Rules, day: date, seed: str = DEFAULT_SEED) -> str:
    daily_mode(rules)
    digest = hmac.digest(seed.encode(), f"{rules.name}|{day.isoformat()}".encode(), "sha256")
    return rules.code_at(int.from_bytes(digest, "big") % rules.codes)


def check_day(day: date, today: date) -> None:
    """Refuse a day that has no puzzle yet, or never had one."""
    if day < FIRST_DAY:
        raise PegwiseError("daily-invalid", _("The first daily puzzle was on {day}.", day=FIRST_DAY))
    if day > today:
        raise PegwiseError("daily-invalid", _("The puzzle for {day} is not out yet.", day=day))


def next_midnight(today: date) -> datetime:
    return datetime.combine(today + timedelta(days=1), time(), UTC)
