"""The one lesson of a game."""

from collections.abc import Sequence
from dataclasses import replace
from math import log

from pegwise.coach.points import Judged, Lesson, narrowing
from pegwise.reasoner.wording.lines import parts_of
from pegwise.words import _, ngettext

# A clue that was plain to see teaches more than a finer guess that cost as much.
_WORTH_OF_AN_OVERSIGHT = 2
_LONG_ODDS = 10


def _most_telling(rows: Sequence[Judged], points: Sequence[Lesson]) -> Judged | None:
    """Of the guesses that deserve praise but did not win."""
    sound = [row for row, point in zip(rows, points, strict=True) if point.kind == "praise" and not row.clue.wins]
    return max(sound, key=lambda row: (row.grade == "best", row.row > 1, log(row.before / row.after)), default=None)


def _beating_the_coach(rows: Sequence[Judged], points: Sequence[Lesson], coach_guesses: int) -> Lesson:
    beaten = ngettext(
        "That beats the coach, who takes {count} guess here.",
        "That beats the coach, who takes {count} guesses here.",
        coach_guesses,
    )
    key = _most_telling(rows, points)
    if not key:
        return Lesson("praise", len(rows), parts_of(beaten))
    return Lesson("praise", key.row, parts_of(beaten, narrowing(key.rules, key.row, key.before, key.after)))


def lesson_of(
    rows: Sequence[Judged], points: Sequence[Lesson], losses: Sequence[float], coach_guesses: int
) -> Lesson | None:
    """None for a game with no guess."""
    if not rows:
        return None
    last = rows[-1]
    is_long_shot = last.clue.wins and last.before >= _LONG_ODDS
    if is_long_shot and all(row.grade not in ("costly", "wasted") for row in rows[:-1]):
        return points[-1]
    if last.clue.wins and len(rows) < coach_guesses and not is_long_shot:
        return _beating_the_coach(rows, points, coach_guesses)
    slips = [
        (loss * (_WORTH_OF_AN_OVERSIGHT if point.kind == "overlooked" else 1), point)
        for loss, point in zip(losses, points, strict=True)
        if point.kind in ("overlooked", "weak-test")
    ]
    if slips:
        return max(slips, key=lambda slip: slip[0])[1]
    key = _most_telling(rows, points)
    if not key:
        return points[-1]
    cut = narrowing(key.rules, key.row, key.before, key.after)
    return replace(points[key.row - 1], parts=parts_of(_("Every guess was a good one."), cut))
