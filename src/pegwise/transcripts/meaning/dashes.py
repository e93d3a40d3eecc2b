"""What dashes are: a separator, a reply of nothing, or white pins."""

import re
from dataclasses import replace

from pegwise.transcripts.meaning.options import LONG_DASHES, chosen_of
from pegwise.transcripts.meaning.rows import Row
from pegwise.transcripts.refusals import UnclearError
from pegwise.transcripts.tokens.replies import Written
from pegwise.words import _

# A lone dash where one follows every guess: a reply of nothing, or one not yet written.
SEPARATOR_ALONE = "-?"

_SEPARATOR = re.compile(r"\s+-(?=\s|$)")
_SPACED_PINS = re.compile(r"(\s+\+)*(\s+-)*\s*")
_ANY_DASH = re.compile("[-\u2010-\u2015\u2212\u2796\uff0d]")
_EM_DASHES = "\u2014\u2015"
_EN_DASH = "\u2013"


def without_separator(replies: list[str]) -> list[str]:
    """Where a dash follows every guess, it is no pin."""
    if all(map(_SPACED_PINS.fullmatch, replies)) or not all(map(_SEPARATOR.match, replies)):
        return replies
    return [SEPARATOR_ALONE if reply.strip() == "-" else " :" + _SEPARATOR.sub("", reply, count=1) for reply in replies]


def with_long_dashes(rows: list[Row], replies: list[Written], given: frozenset[str]) -> list[Written]:
    """A phone makes one long dash of two hyphens, and so among pins it counts for one or for two."""
    dashes = [_as_written(row, reply) for row, reply in zip(rows, replies, strict=True)]
    # Some people write every minus as an en dash, and then they use no hyphen.
    long = _EM_DASHES + _EN_DASH if any("-" in own for own in dashes) else _EM_DASHES
    extras = [sum(dash in long for dash in own) for own in dashes]
    choice = chosen_of(LONG_DASHES, given)
    if choice == "long-dash-two":
        return [_with_more_dashes(reply, extra) for reply, extra in zip(replies, extras, strict=True)]
    if choice or not any(extras) or _stand_for_nothing(replies, extras, given):
        return replies
    first = next(row for row, extra in zip(rows, extras, strict=True) if extra)
    fault = _("A long dash may be one white pin, or two that a phone has joined.")
    raise UnclearError(fault, LONG_DASHES, first.line.number)


def _as_written(row: Row, reply: Written) -> str:
    """The dashes of a reply in + and -, before they were tidied. They are the last ones of its row."""
    count = reply.counts.get("-", 0)
    return "".join(_ANY_DASH.findall(" ".join(line.raw for line in row.lines))[-count:]) if count else ""


def _with_more_dashes(reply: Written, extra: int) -> Written:
    return replace(reply, counts={**reply.counts, "-": reply.counts["-"] + extra}) if extra else reply


def _stand_for_nothing(replies: list[Written], extras: list[int], given: frozenset[str]) -> bool:
    """As they do where every reply in signs is just one long dash."""
    are_lone = all(
        reply.pins == extra == 1 for reply, extra in zip(replies, extras, strict=True) if "-" in reply.counts
    )
    return "dash-none" in given or (are_lone and "dash-white" not in given)


def meaning_of_dashes(replies: list[Written], pegs: int) -> str | None:
    """`dash-white` or `dash-none` where the rows show it, `likely-none` where they only suggest it, or else None."""
    in_signs = [reply for reply in replies if "-" in reply.counts]
    sizes = {reply.pins for reply in in_signs}
    if any(reply.counts["black"] for reply in in_signs):
        may_fill_empty_holes = len(in_signs) > 1 and sizes == {pegs}
        return None if may_fill_empty_holes else "dash-white"
    if any((reply.words or reply.marks) and "-" not in reply.counts for reply in replies):
        return "dash-none"
    if len(sizes) > 1:
        return "dash-white"
    is_one_for_each_count = all(reply.text.strip() == "- -" for reply in in_signs)
    return "likely-none" if sizes <= {1, pegs} or is_one_for_each_count else None
