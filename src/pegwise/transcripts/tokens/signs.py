"""Signs beside counts, put into words. A dash between two digits only separates them."""

import re

_DASH_FOR_NONE = re.compile(r"\b((?:black|white|bull|cow)s?: ?)-(?![0-9])")  # black: -
_TIMES = re.compile(r"(?<=[^\W\d_]|[⚫⚪●○🐂🐄]) ?x(?= ?[0-9])|(?<=[0-9]) ?x(?= ?[0-9]\W*$)")  # ⚫x2
_NEITHER_NOR = re.compile(r"\bno (\w+) n?or (\w+)")  # no bulls or cows
_PLUS_AFTER = re.compile(r"^(\W*(?:[0-9]-[ ,;/]*)?)([0-9])\+(?=[ ,;/]*(?:[0-9]-)?[^\w+-]*$)")  # 1+
_MINUS_AFTER = re.compile(r"(?<![+-])([0-9])-(?=[ ,;/]*(?:[0-9] black )?[^\w+-]*$)")  # 2-
_PLUS_FOR_AND = re.compile(r"([0-9] ?[^\W\d]+) ?\+(?= ?[0-9] ?[^\W\d])")  # 1 black + 2 white
_SIGNED_PAIR = re.compile(r"(?:(?<![0-9])\+ ?([0-9])\W+?|^\W*([0-9])[ ,]+-)([0-9])(?=\W*$)")  # +1 2, or 1 -2
_MINUS_BEFORE = re.compile(r"(?<=[^\w-])-(?=[0-9])")  # -2
_PLUS_BEFORE = re.compile(r"\+(?= ?[0-9])")  # +1

_IN_ORDER = (
    (_DASH_FOR_NONE, r"\g<1>0"),
    (_TIMES, " "),
    (_NEITHER_NOR, r"no \1 no \2"),
    (_PLUS_AFTER, r"\1\2 black "),
    (_MINUS_AFTER, r"\1 white "),
    (_PLUS_FOR_AND, r"\1 "),
    (_SIGNED_PAIR, r" black \1\2 white \3"),
    (_MINUS_BEFORE, " white "),
    (_PLUS_BEFORE, " black "),
)


def in_words(reply: str) -> str:
    for sign, words in _IN_ORDER:
        reply = sign.sub(words, reply)
    return reply
