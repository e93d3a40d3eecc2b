"""The routes of the daily puzzle."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Path

from pegwise.coach.explaining import Explanation, explain
from pegwise.game.daily import check_day
from pegwise.game.daily_puzzle import daily_puzzle
from pegwise.space.turns import Turn, count_turns
from pegwise.web.api.days import parse_day
from pegwise.web.runtime.recent import RecentAnswers
from pegwise.web.site import Site

# The days that browsers keep, in every language.
_KEPT_SOLUTIONS = 64

Day = Annotated[str, Path(examples=["2026-01-01"])]


@dataclass(frozen=True)
class DailyPuzzle:
    """Only one code fits the `turns`, and each of them is needed."""

    date: date
    rules: str
    level: int
    turns: tuple[Turn, ...]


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
