"""The dates and times that chats and logs put on their lines."""

import re

from pegwise.transcripts.vocabulary import MONTH, WEEKDAY

YEAR = "(?:19|20)[0-9]{2}"
_DAY_OR_MONTH = "[0-3]?[0-9]"
_HALF_OF_THE_DAY = "오[전후] |[上下]午"
_CLOCK = r"[0-2]?[0-9]:[0-5][0-9](?::[0-5][0-9])?"
_TIME = rf"(?<![0-9]:)(?:{_HALF_OF_THE_DAY})?{_CLOCK}(?: ?[ap]\.?m\b)?"

_YEAR_FIRST = rf"{YEAR}(?P<first>[-/.])[01][0-9](?P=first)[0-3][0-9]t?"  # 2026-12-25
_WITH_UNITS = rf"{YEAR}[年년] ?[0-9]+[月월] ?[0-9]+[日일]"  # 2026年12月25日
# 25.12.26. A year of two digits starts at 20, since 1-2-10 is more likely a part of a row.
_YEAR_LAST = rf"(?<![0-9][-/.]){_DAY_OR_MONTH}(?P<last>[-/.]){_DAY_OR_MONTH}(?P=last)(?:{YEAR}|[2-9][0-9])"
_WITH_MONTH = rf"(?:[0-9]{{1,2}} )?{MONTH}(?: [0-9]{{1,2}})?,? {YEAR}"  # 25 december 2026
_WITH_WEEKDAY = rf"{WEEKDAY},? [0-9]+[/.][0-9]+(?![/.0-9])"  # sunday 3/5
_NO_YEAR = rf"(?:^|(?<=[\[(])){_DAY_OR_MONTH}[/.]{_DAY_OR_MONTH}\.?(?=,? {_TIME})"  # [25/12, 19:01]

_DATE = "|".join([_YEAR_FIRST, _WITH_UNITS, _YEAR_LAST, _WITH_MONTH, _WITH_WEEKDAY, _NO_YEAR])
_STAMP = re.compile(rf"(?<![0-9])(?:{_DATE}|{_TIME})(?![0-9])")
_ANY_TIME = re.compile(_TIME)


def without_stamps(text: str) -> str:
    """A tidy line with spaces in place of its dates and times, so that all else stays where it was."""
    return _STAMP.sub(lambda stamp: " " * len(stamp[0]), text)


def has_time(text: str) -> bool:
    return bool(_ANY_TIME.search(text))
