"""The one lesson of a game."""

from collections.abc import Sequence
from math import log

from pegwise.coach.points import Judged, Lesson, narrowing
from pegwise.reasoner.wording.lines import parts_of
from pegwise.words import _, ngettext

# What was plain to see teaches more than a finer guess that cost as much.
_WORTH_OF_THE_PLAIN = 2
_PROBES_THAT_MAKE_A_HABIT = 2
_LONG_ODDS = 10


def _most_telling(rows: Sequence[Judged], points: Sequence[Lesson]) -> Judged | None:
    """Of the guesses that deserve praise but did not win."""
    sound = [row for row, point in zip(rows, points, strict=True) if point.kind == "praise" and not row.clue.wins]
    return max(sound, key=lambda row: (row.grade == "best", row.row > 1, log(row.before / row.after)), default=None)


def _praise(rows: Sequence[Judged], points: Sequence[Lesson], said: str) -> Lesson:
    """With the guess that did most to earn it."""
    key = _most_telling(rows, points)
    if not key:
        return Lesson("praise", len(rows), parts_of(said))
    return Lesson("praise", key.row, parts_of(said, narrowing(key.rules, key.row, key.before, key.after)))


def _one_at_a_time(rows: Sequence[Judged], points: Sequence[Lesson]) -> Lesson | None:
    """A method, and so one lesson for all its guesses."""
    probes = [row for row in rows if row.probes_one_symbol and points[row.row - 1].kind == "weak-test"]
    if len(probes) < _PROBES_THAT_MAKE_A_HABIT:
        return None
    if probes[0].rules.has_colours:
        said = _("One colour a guess asks too little. Mix two or three, and a reply tells about places too.")
    else:
        said = _("One digit a guess asks too little. Mix several, and a reply tells about places too.")
    return Lesson("weak-test", probes[-1].row, parts_of(said), rows=tuple(probe.row for probe in probes[:-1]))


def _worth(row: Judged, point: Lesson, loss: float) -> float:
    is_at_sight = point.kind == "overlooked" and row.oversight and row.oversight.is_at_sight
    return loss * (_WORTH_OF_THE_PLAIN if is_at_sight or row.repeats or row.is_first_sure_win else 1)


def lesson_of(
    rows: Sequence[Judged], points: Sequence[Lesson], losses: Sequence[float], coach_guesses: int, par: float
) -> Lesson | None:
    """None for a game with no guess."""
    if not rows:
        return None
    won = rows[-1].clue.wins
    is_long_shot = won and rows[-1].before >= _LONG_ODDS
    is_clean = all(row.grade not in ("costly", "wasted") for row in rows[:-1])
    if is_long_shot and is_clean:
        return points[-1]
    if won and len(rows) < coach_guesses and not is_long_shot:
        beaten = ngettext(
            "That beats the coach, who takes {count} guess here.",
            "That beats the coach, who takes {count} guesses here.",
            coach_guesses,
        )
        return _praise(rows, points, beaten)
    if habit := _one_at_a_time(rows, points):
        return habit
    slips = [each for each in zip(rows, points, losses, strict=True) if each[1].kind in ("overlooked", "weak-test")]
    if slips and won and is_clean and len(rows) <= max(coach_guesses, par):
        quick = ngettext("Well played: solved in {count} guess.", "Well played: solved in {count} guesses.", len(rows))
        return _praise(rows, points, quick)
    if slips:
        return max(slips, key=lambda slip: _worth(*slip))[1]
    if not _most_telling(rows, points):
        return points[-1]
    return _praise(rows, points, _("Every guess was a good one.") if won else _("Not solved, but on the right track."))
