"""The daily puzzle over HTTP."""

from datetime import date

import pytest
from fastapi.testclient import TestClient

from pegwise.game.daily_puzzle import daily_puzzle, write_rows
from pegwise.web.app import create_app
from pegwise.web.settings import Settings
from tests.support.problems import assert_problem
from tests.support.servers import KEY, NOON

ROUTE = "/api/v1/puzzles/daily"


def rows_of(answer):
    return ".".join("{guess}{black}{white}".format(**turn) for turn in answer["turns"])


@pytest.mark.parametrize("day", ["2026-01-01", "2026-03-10", "2026-03-17"])
def test_a_days_puzzle_has_its_rows_and_not_its_answer(client, day):
    answer = client.get(f"{ROUTE}/{day}").json()
    puzzle = daily_puzzle(date.fromisoformat(day))
    assert answer == {"date": day, "rules": puzzle.rules.name, "level": puzzle.level, "turns": answer["turns"]}
    assert (rows_of(answer), answer["turns"][-1]["after"]) == (write_rows(puzzle.clues), 1)


def test_today_has_a_name(client):
    assert client.get(f"{ROUTE}/today").json() == client.get(f"{ROUTE}/2026-03-10").json()


@pytest.mark.parametrize("ending", ["", "/solution"])
@pytest.mark.parametrize(
    "day",
    [
        "2025-12-31",
        "2026-03-18",
        "9999-12-31",
        "0000-01-01",
        "2026-02-30",
        "20260310",
        "2026-W10-1",
        "٢٠٢٦-٠٣-١٠",
        "%00",
    ],
)
def test_other_days_are_refused(client, day, ending):
    assert_problem(client.get(f"{ROUTE}/{day}{ending}"), 422, "daily-invalid")


def test_the_solution_is_that_of_the_rows_in_the_language_asked_for(client, post):
    puzzle = client.get(f"{ROUTE}/2026-03-08").json()
    solution = client.get(f"{ROUTE}/2026-03-08/solution").json()
    turns = [{name: turn[name] for name in ("guess", "black", "white")} for turn in puzzle["turns"]]
    assert solution["complete"]
    assert solution["steps"] == post("explain", rules=puzzle["rules"], turns=turns).json()["steps"]
    assert client.get(f"{ROUTE}/2026-03-08/solution?lang=de").json()["steps"] != solution["steps"]


def test_the_seed_and_the_days_ahead_are_the_sites(tmp_path):
    site = TestClient(
        create_app(Settings(data_dir=tmp_path, key=KEY, daily_seed="private", days_ahead=0), lambda: NOON)
    )
    today = site.get(f"{ROUTE}/today").json()
    assert rows_of(today) == write_rows(daily_puzzle(NOON.date(), "private").clues)
    assert_problem(site.get(f"{ROUTE}/2026-03-11"), 422, "daily-invalid", "not out yet")
    kept = site.get("/api/v1/puzzles/days").json()
    assert list(kept) == [f"2026-03-{day:02}" for day in range(3, 11)]
    assert kept["2026-03-10"] == f"1.digits3.2.{rows_of(today)}"
