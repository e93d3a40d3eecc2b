"""One player's large request must not hold up another's."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from fastapi.testclient import TestClient
from pydantic import ValidationError

from pegwise import PegwiseError
from pegwise.web.api.schemas import ReviewBody, SuggestBody
from pegwise.web.app import create_app
from pegwise.web.runtime.bodies import MAX_ROWS
from pegwise.web.runtime.recent import RecentAnswers
from pegwise.web.runtime.searches import Pool
from pegwise.web.settings import Settings
from tests.support.problems import assert_problem
from tests.support.servers import KEY

TURN = {"guess": "1122", "black": 1, "white": 0}


@pytest.fixture
def jobs(monkeypatch):
    """The length of each job that is given to a pool. It is done here and now."""
    lengths = []

    async def run(pool, length, work, *arguments):
        lengths.append(length)
        return work(*arguments)

    monkeypatch.setattr(Pool, "run", run)
    return lengths


@pytest.fixture
def ask(jobs):
    """As `post`, to a site that has answered nothing yet."""
    client = TestClient(create_app(Settings(key=KEY)))
    return lambda route, **body: client.post(f"/api/v1/{route}", json=body)


@pytest.mark.parametrize("route", ["suggest", "explain", "transcript"])
@pytest.mark.parametrize("end", ["\n", "\r", "\r\n\r\n", "\u2028"])
def test_a_text_with_too_many_lines_is_refused_before_it_queues(ask, jobs, route, end):
    assert_problem(ask(route, text=f"1122 1 0{end}" * (MAX_ROWS + 1)), 422, "too-large", "500 rows")
    assert jobs == []


@pytest.mark.parametrize("route", ["suggest", "explain"])
def test_too_many_turns_are_refused_before_they_queue(ask, jobs, route):
    assert_problem(ask(route, turns=[TURN] * (MAX_ROWS + 1)), 422, "too-large", "500 rows")
    assert_problem(ask(route, turns=[{}] * 20_000), 422, "request-invalid", "turns.0")
    assert jobs == []


def test_the_most_rows_are_read_and_blank_lines_do_not_count(ask):
    for game in ({"turns": [TURN] * MAX_ROWS}, {"text": "1122 1 0\n \n" * MAX_ROWS}):
        assert len(ask("explain", **game).json()["turns"]) == MAX_ROWS


@pytest.mark.parametrize("colours", [["red"] * 5000, "red," * 5000])
def test_too_many_colours_are_refused_before_they_queue(ask, jobs, colours):
    assert_problem(ask("suggest", colours=colours), 422, "request-invalid", '"colours" is not valid')
    assert "at most" in ask("transcript", text="", colours=colours).json()["detail"]
    assert jobs == []


@pytest.mark.parametrize(
    ("model", "body"),
    [
        (SuggestBody, {"turns": [{}] * 400}),
        (SuggestBody, {"turns": [TURN | {"marks": [0] * 30}] * 400}),
        (SuggestBody, {"colours": [0] * 20_000}),
        (ReviewBody, {"secret": "1122", "guesses": [0] * 5000}),
    ],
)
def test_checking_a_list_ends_at_its_first_bad_item(model, body):
    with pytest.raises(ValidationError) as refusal:
        model.model_validate_json(json.dumps(body))
    assert refusal.value.error_count() <= 3


def test_every_list_in_a_request_has_a_limit():
    document = create_app(Settings(key=KEY)).openapi()

    def lists_in(part):
        if isinstance(part, list):
            for item in part:
                yield from lists_in(item)
        elif isinstance(part, dict):
            if "$ref" in part:
                yield from lists_in(document["components"]["schemas"][part["$ref"].split("/")[-1]])
            if part.get("type") == "array":
                yield part
            yield from lists_in(list(part.values()))

    lists = list(lists_in([path["post"]["requestBody"] for path in document["paths"].values() if "post" in path]))
    assert lists and [found for found in lists if "maxItems" not in found] == []


@pytest.mark.parametrize("route", ["play", "hint"])
@pytest.mark.parametrize(
    ("rules", "guesses", "lengths"),
    [
        ("4x6", ["1122"], []),
        ("5x8-blanks", ["11223"], []),
        ("6x9-blanks", ["112233"], ["short"]),
        ("digits6-repeats", ["112233"], ["short"]),
        ("6x9-unique", ["112233"], ["short"]),
        ("4x6", ["1122"] * 101, ["long"]),
    ],
)
def test_the_server_itself_scores_only_small_games(ask, jobs, route, rules, guesses, lengths):
    token = ask("games", rules=rules).json()["token"]
    assert ask(route, token=token, guesses=guesses, difficulty="easy").status_code == 200
    assert jobs == lengths


@pytest.mark.parametrize(
    ("route", "body", "length"),
    [
        ("puzzles", {"rules": "digits4", "level": 5}, "short"),
        ("puzzles", {"rules": "6x9"}, "long"),
        ("transcript", {"text": "1122 1 0\n" * 25}, "short"),
        ("transcript", {"text": "1122 1 0\n" * 400}, "long"),
        ("transcript", {"text": "word " * 1000}, "long"),
        ("explain", {"turns": [TURN] * 400}, "long"),
        ("suggest", {"rules": "digits4", "strategy": "best"}, "short"),
        ("suggest", {"rules": "digits4-repeats", "strategy": "best"}, "long"),
        ("suggest", {"rules": "6x9"}, "long"),
        ("review", {"rules": "digits4", "secret": "1234", "guesses": ["1234"]}, "short"),
        ("review", {"secret": "1234", "guesses": ["1122"] * 400}, "long"),
        ("review", {"rules": "5x8", "secret": "12345", "guesses": ["12345"]}, "long"),
    ],
)
def test_a_jobs_length_is_told_from_its_size(ask, monkeypatch, route, body, length):
    monkeypatch.setattr(Pool, "run", run := Mock(side_effect=PegwiseError("busy", "")))
    ask(route, **body)
    assert run.call_args.args[0] == length


@pytest.mark.parametrize(("route", "body"), [("suggest", {}), ("puzzles", {"seed": 1})])
def test_an_answer_that_is_the_same_for_everyone_is_found_once_for_each_language(ask, jobs, route, body):
    english = ask(route, **body).json()
    assert ask(route, **body, rules="classic").json() == english
    assert len(jobs) == 1
    assert ask(f"{route}?lang=de", **body).json() != english
    assert ask(route, **body, rules="digits3").json() != english


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("puzzles", {}),
        ("suggest", {"turns": [TURN]}),
        ("suggest", {"text": "Ann's game"}),
        ("suggest", {"compare": "1234"}),
        ("suggest", {"secret": "1234"}),
        ("suggest", {"colours": "a,b,c,d,e,f"}),
    ],
)
def test_what_is_a_players_own_is_not_kept(ask, jobs, route, body):
    assert ask(route, **body).status_code == ask(route, **body).status_code == 200
    assert len(jobs) == 2


def test_recent_answers_are_shared_and_bounded_and_keep_no_error():
    recent = RecentAnswers(2)
    sought = []

    def answer(number):
        async def find():
            sought.append(number)
            await may_end.wait()
            return 6 // number

        return asyncio.create_task(recent.answer(number, find))

    async def scenario():
        leaving, staying = answer(1), answer(1)
        asyncio.get_running_loop().call_soon(leaving.cancel)
        asyncio.get_running_loop().call_soon(may_end.set)
        assert await staying == 6
        assert [await answer(number) for number in (2, 1, 3, 1, 2)] == [3, 6, 2, 6, 3]
        for _ in range(2):
            with pytest.raises(ZeroDivisionError):
                await answer(0)

    may_end = asyncio.Event()
    with ThreadPoolExecutor() as thread:  # The browser tests may have left a loop running on this one.
        thread.submit(asyncio.run, scenario()).result()
    assert sought == [1, 2, 3, 2, 0, 0]
