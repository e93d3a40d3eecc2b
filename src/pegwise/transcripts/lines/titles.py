"""Whether a line that is no row may be passed over."""

import re

from pegwise.game.notation.palette import Palette
from pegwise.transcripts.lines.codes import holds_code
from pegwise.transcripts.lines.frames import Line
from pegwise.transcripts.lines.stamps import YEAR, without_stamps
from pegwise.transcripts.vocabulary import GAME, LEAD, words_of

_NAME_OF_THE_GAME = rf"[🐂🐄\W]*{GAME}(?: ?#[0-9]+)?[🐂🐄\W]*"
# As in "Mastermind #123 4/10". No count of pins is as high as the guesses allowed.
_SCORE = r"\b(?:[0-9]{1,2}|x)/(?:[7-9]|[1-9][0-9])\b"
_TITLE_TALK = re.compile(f"{_NAME_OF_THE_GAME}|{_SCORE}")
# As in "Christmas 2031", where the year could be played, but nothing is said of it.
_NAME_AND_YEAR = re.compile(rf"\W*(?:[^\W\d]+\W+){{1,3}}{YEAR}[\s,;|\"!.)]*")
_TWO_COUNTS = r"\b[0-9]\W+[0-9]"
_PINS = r"\b[bw]{2,}|\b[bc]*c[bc]|[⚫⚪●○🐂🐄]"
_ENDS_IN_A_REPLY = re.compile(rf"(?:{_TWO_COUNTS}|{_PINS})\W*$")
_ROLES_OF_A_REPLY = re.compile("count (black|white)|count initial count initial")
_LAST_WORD = re.compile(r"([^\W\d_]+)[^\w-]*$")
_NUMBER_AND_WORD = re.compile(r"\W*\d+\W+\w+")
_SQUARES = re.compile(r"(?:[🟥-🟫⬛⬜] ?){2}")
_THREE_DIGITS = re.compile(r"\d(?:\W{0,2}\d){2}")
_WORD = re.compile(r"[^\W\d_]+")
_DIGIT = re.compile(r"\d")


def may_be_passed_over(palette: Palette, line: Line) -> bool:
    """Not if it holds a code, a reply with counts, or something like a code with something like a reply."""
    text = _TITLE_TALK.sub(" title ", line.text)
    roles = " ".join(word.role for word in words_of(text))
    if _ENDS_IN_A_REPLY.search(text) or _ROLES_OF_A_REPLY.search(roles):
        return False
    if _is_dated_title(palette, line, text):
        return True
    is_prose = roles.endswith(("unknown", "filler")) and _ends_in_prose(palette, text)
    return not holds_code(palette, text, line.names, nearly=not is_prose)


def _is_dated_title(palette: Palette, line: Line, text: str) -> bool:
    if line.is_chat or not _NAME_AND_YEAR.fullmatch(text):
        return False
    words = _WORD.findall(text)
    return not re.fullmatch(LEAD, words[-1]) and not holds_code(palette, " ".join(words), line.names)


def _ends_in_prose(palette: Palette, text: str) -> bool:
    last = _LAST_WORD.search(text)
    if not last or palette.is_name(last[1]) or _SQUARES.search(last[0]):
        return False
    return not _NUMBER_AND_WORD.fullmatch(text)


def hints_at_a_guess(palette: Palette, line: Line) -> bool:
    """A wider net, for a text with no rows: a code of any rules, a row of marks, or a count after repeated words."""
    text = _TITLE_TALK.sub(" ", without_stamps(line.whole))
    if (
        holds_code(palette, text, line.names)
        or _THREE_DIGITS.search(text)
        or _SQUARES.search(without_stamps(line.whole))
    ):
        return True
    words = _WORD.findall(text)[: palette.rules.pegs]
    return len(set(words)) < len(words) and bool(_DIGIT.search(text))
