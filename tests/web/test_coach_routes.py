import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from pegwise import PegwiseError
from pegwise.web import searches
from tests.support.problems import assert_problem


def test_suggest_from_turns_or_text(coach):
    from_turns = coach("suggest", rules="4x6", turns=[{"guess": "1122", "black": 1, "white": 0}], compare="1234").json()
    from_text = coach("suggest", text="Monday\nred red blue blue: 1 black").json()
    for result in (from_turns, from_text):
        assert (result["candidates"], result["guess"], result["worst_case"]) == (256, "1344", 44)
    assert (from_text["headings"], from_turns["compared"]["worst_case"]) == ([1], 78)


def test_no_code_fitting_is_an_answer(coach):
    response = coach("suggest", text="1212 0 0\n2121 1 0")
    assert (response.status_code, response.json()["guess"]) == (200, None)
    assert response.json()["suspects"] == [{"row": 1, "replies": [[0, 1]]}, {"row": 2, "replies": [[0, 0]]}]


def test_refusals(coach):
    assert_problem(coach("suggest", text="1122 1 1\n1134"), 422, "transcript-invalid", "line 2")
    assert_problem(coach("transcript", text="1122 1 1\n1134"), 422, "transcript-invalid", "line 2")
    assert_problem(
        coach("suggest", strategy="optimal"), 422, "too-large", "pegwise suggest --rules 4x6 --strategy optimal"
    )
    assert_problem(coach("suggest", strategy="lucky"), 422, "strategy-invalid", "knuth")
    assert_problem(coach("suggest", text="", turns=[]), 422, "request-invalid", "not both")
    assert_problem(coach("review", secret="1234", guesses=["1234", "1111"]), 409, "game-over")
    for route in ("suggest", "transcript"):
        assert_problem(coach(route, rules="6x9", text="111111 0 0\n" * 1000), 422, "too-large", "pegwise suggest")


def test_review(coach):
    result = coach("review", rules="4x6", secret="3632", guesses=["1122", "3632"]).json()
    assert result["par"] == 5625 / 1296
    assert {"possible", "best_guess", "expected", "best_expected", "loss", "luck", "exact"} <= set(result["turns"][0])


def test_a_full_queue_answers_503_and_play_goes_on(coach, client, monkeypatch):
    monkeypatch.setattr(client.app.state.site.searches, "capacity", 0)
    busy = coach("review", secret="3632", guesses=["3632"])
    assert_problem(busy, 503, "busy")
    assert int(busy.headers["retry-after"]) > 0
    assert coach("play", token=coach("games").json()["token"], guesses=["1122"]).status_code == 200


def test_the_pool_warms_up_is_bounded_and_outlives_a_crash(coach, monkeypatch):
    async def kind_of(search):
        try:
            return await search
        except PegwiseError as error:
            return error.kind

    async def scenario(pool):
        with monkeypatch.context() as patch:
            patch.setattr(searches, "_PATIENCE", 0)
            assert await kind_of(pool.run(abs, -1)) == "warming-up"
        monkeypatch.setattr(searches, "_PATIENCE", 120)
        crowd = await asyncio.gather(*(kind_of(pool.run(time.sleep, 0.01)) for _ in range(pool.capacity + 3)))
        assert crowd == [None] * pool.capacity + ["busy"] * 3
        assert await kind_of(pool.run(os._exit, 1)) == "busy"
        assert await pool.run(abs, -1) == 1
        with pytest.raises(ZeroDivisionError):
            await pool.run(divmod, 1, 0)

    pool = searches.SearchPool()
    try:
        with ThreadPoolExecutor() as thread:  # The browser tests may have left a loop running on this one.
            thread.submit(asyncio.run, scenario(pool)).result()
    finally:
        pool.close()
