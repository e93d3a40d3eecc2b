"""The routes of the daily puzzle."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Path

from pegwise.coach.explaining import Explanation, explain
from pegwise.game.daily import FIRST_DAY, check_day
from pegwise.game.daily_puzzle import daily_puzzle, write_rows
from pegwise.space.turns import Turn, count_turns
from pegwise.web.api.days import parse_day
from pegwise.web.runtime.recent import RecentAnswers
from pegwise.web.site import Site

# The days that browsers keep, in every language.
_KEPT_SOLUTIONS = 64
_PAST_DAYS_KEPT = 7
_LINK_FORMAT = 1

Day = Annotated[str, Path(examples=["2026-01-01"])]


@dataclass(frozen=True)
class DailyPuzzle:
    """Only one code fits the `turns`, and each of them is needed."""

    date: date
    rules: str
    level: int
    turns: tuple[Turn, ...]


def _link(day: date, seed: str) -> str:
    puzzle = daily_puzzle(day, seed)
    return f"{_LINK_FORMAT}.{puzzle.rules}.{puzzle.level}.{write_rows(puzzle.clues)}"


def _solution(day: date, seed: str) -> Explanation:
    puzzle = daily_puzzle(day, seed)
    return explain(puzzle.clues, puzzle.rules)


def add_daily_puzzle_routes(router: APIRouter, site: Site) -> None:
    seed = site.settings.daily_seed
    solutions = RecentAnswers[Explanation](_KEPT_SOLUTIONS)

    def day_named(text: str) -> date:
        day = parse_day(text, site.today())
        check_day(day, site.today() + timedelta(site.settings.days_ahead))
        return day

    @router.get("/api/v1/puzzles/days")
    async def puzzles_around_today() -> dict[date, str]:
        """The past week's puzzles and the next few, each as it would follow `/puzzles#`, for a browser to keep."""
        days = (site.today() + timedelta(ahead) for ahead in range(-_PAST_DAYS_KEPT, site.settings.days_ahead + 1))
        return {day: _link(day, seed) for day in days if day >= FIRST_DAY}

    @router.get("/api/v1/puzzles/daily/{day}")
    async def puzzle_of_the_day(day: Day) -> DailyPuzzle:
        """A day's clue puzzle, which never changes. Those of the next few days are out, for a browser to keep."""
        named = day_named(day)
        puzzle = daily_puzzle(named, seed)
        return DailyPuzzle(named, puzzle.rules.name, puzzle.level, count_turns(puzzle.rules, puzzle.clues))

    @router.get("/api/v1/puzzles/daily/{day}/solution")
    async def solution_of_the_day(day: Day) -> Explanation:
        """What `explain` says of its rows. It is worked out once for everyone, and may differ between releases."""
        named = day_named(day)
        return await solutions.answer(named, lambda: site.readers.run("short", _solution, named, seed))
