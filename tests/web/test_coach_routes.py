import json
import re
from itertools import product

from tests.support.commands import run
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
    assert response.json()["suspects"] == [
        {"row": 1, "replies": [[0, 1]], "marks": None},
        {"row": 2, "replies": [[0, 0]], "marks": None},
    ]


def test_rows_with_marks_and_rows_with_counts_go_together(coach):
    marked = {"guess": "1123", "black": 0, "white": 1, "marks": ["gray", "yellow", "gray", "gray"]}
    answer = coach("suggest", turns=[marked, {"guess": "4456", "black": 1, "white": 0}]).json()
    assert answer == coach("suggest", text="1123 ⬛🟨⬛⬛\n4456 1 0").json() | {"lines": []}
    assert [turn["marks"] for turn in answer["turns"]] == [["yellow", "gray", "gray", "gray"], None]
    suspects = coach("suggest", text="1111 🟩⬛⬛⬛\n1222 ⬛⬛⬛⬛").json()["suspects"]
    assert ["green", "gray", "gray", "gray"] in suspects[1]["marks"]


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
        refused = coach(route, rules="6x9-blanks", text="111111 0 0\n" * 500)
        assert_problem(refused, 422, "too-large", "pegwise suggest --rules 6x9-blanks")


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


def test_a_review_of_the_computers_game_does_not_address_the_player(coach):
    game = {"secret": "3632", "guesses": ["1122", "1122", "1344", "1111", "3526", "1462", "3632"]}
    assert re.search(r"\byour?s?\b", coach("review", **game).text, re.IGNORECASE)
    assert not re.search(r"\byour?s?\b", coach("review", **game, player="computer").text, re.IGNORECASE)


def test_the_longest_reviews_are_answered_or_refused_within_their_budget(coach):
    repeated = coach("review", rules="6x9-blanks", secret="223456", guesses=["111111"] * 5040).json()
    assert [turn["grade"] for turn in repeated["turns"][1:]] == ["wasted"] * 5039
    idle = ["".join(pegs) for pegs in product("1234", repeat=6)]
    assert_problem(
        coach("review", rules="6x9-blanks", secret="567899", guesses=idle), 422, "too-large", "pegwise review"
    )


def test_every_example_in_the_docs_is_accepted(coach, client):
    document, statuses = client.get("/openapi.json").json(), {}
    room = coach("rooms", kind="duel", rules="digits4").json()
    for path, methods in document["paths"].items():
        if "post" in methods:
            name = methods["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
            (body,) = document["components"]["schemas"][name]["examples"]
            own_seat = {"seat": room["seat"]} if "seat" in body else {}
            statuses[path] = client.post(path.format(**room), json=body | own_seat).status_code
        else:
            values = {field["name"]: field["schema"]["examples"][0] for field in methods["get"].get("parameters", [])}
            statuses[path] = client.get(path.format(**values | room)).status_code
    assert statuses == dict.fromkeys(document["paths"], 200)


def test_the_baseline_can_be_asked_for(coach):
    assert coach("suggest", strategy="first", text="1122 0 0").json()["guess"] == "3333"


def test_pools_and_hard(coach):
    narrow, wide = (
        coach("suggest", rules="4x6-unique", strategy="best", pool=pool).json() for pool in ("codes", "any")
    )
    assert (narrow["guess"], wide["guess"]) == ("1234", "1123")
    assert ("without repeats" in narrow["reason"], "without repeats" in wide["reason"]) == (True, False)
    assert coach("suggest", text="1122 1 1", pool="fitting").json()["guess"] == "1314"
    assert coach("review", secret="3632", guesses=["1122"], hard=True).json()["pool"] == "fitting"
    assert_problem(coach("suggest", pool="deep"), 422, "pool-invalid", "codes, any or fitting")
    assert_problem(coach("suggest", strategy="mine.py:parts"), 422, "strategy-invalid", "no strategy")


def test_explain_and_puzzles_answer_as_the_commands_do(post):
    made = post("puzzles", rules="digits3", level=3, seed=5).json()
    assert made == json.loads(run("puzzle", "--rules", "digits3", "--level", 3, "--seed", 5, "--json").stdout)
    text = "".join(f"{turn['guess']} {turn['black']} {turn['white']}\n" for turn in made["turns"])
    told = post("explain", rules="digits3", text=text).json()
    assert told == json.loads(run("explain", "--rules", "digits3", "--json", stdin=text).stdout)
    assert told["steps"] == made["steps"]
    assert set(told["steps"][0]) >= {"facts", "rows", "uses", "technique", "text"}
    clashing = run("explain", stdin="1234 0 0\n5612 2 2")
    assert (clashing.returncode, "Rows 1 and 2 cannot all be right" in clashing.stdout) == (1, True)


def test_a_text_with_two_readings_is_refused_with_both_and_an_option_settles_it(coach):
    body = {"rules": "digits4", "text": "0123 1B"}
    problem = coach("suggest", **body).json()
    assert (problem["line"], [reading["notation"] for reading in problem["readings"]]) == (1, ["bc", "ab"])
    for route in ("suggest", "explain", "transcript"):
        assert coach(route, **body, notation="ab").json()["turns"][0]["white"] == 1
