import base64

import pytest

from pegwise import Rules
from pegwise.game.daily import daily_code
from pegwise.game.rules import all_rules
from tests.support.problems import assert_problem
from tests.support.servers import NOON


@pytest.fixture
def token(post):
    return lambda rules="4x6", **body: post("games", rules=rules, **body).json()["token"]


def test_today_and_rules(client):
    today = client.get("/api/v1/today").json()
    assert (today["date"], today["next_at"], today["number"]) == ("2026-03-10", "2026-03-11T00:00:00Z", 69)
    facts = client.get("/api/v1/rules/super").json()
    assert [facts[name] for name in ("name", "pegs", "symbols", "codes", "max_guesses")] == [
        "5x8",
        5,
        "12345678",
        32768,
        12,
    ]
    assert_problem(client.get("/api/v1/rules/7x7"), 422, "rules-invalid", "2 to 6 pegs")


def test_a_game_from_start_to_win(post, token):
    game = token(secret="green purple green blue")
    view = post("play", token=game, guesses=["rrbb"]).json()
    assert (view["status"], view["secret"], view["candidates"], view["max_guesses"]) == ("playing", None, 256, 10)
    assert view["turns"] == [{"guess": "1122", "black": 1, "white": 0, "before": 1296, "after": 256, "marks": None}]
    assert post("play", token=game, guesses=["rrbb"]).json() == view
    won = post("play", token=game, guesses=["1122", "3632"], resign=True).json()
    assert (won["status"], won["secret"]) == ("won", "3632")
    assert_problem(post("play", token=game, guesses=["3632", "1122"]), 409, "game-over")
    assert_problem(post("hint", token=game, guesses=["3632"]), 409, "game-over")


def test_losing_and_resigning_show_the_secret(post, token):
    game = token("digits4", secret="4271")
    for body in ({"guesses": ["1234"] * 10, "difficulty": "strict"}, {"guesses": [], "resign": True}):
        view = post("play", token=game, **body).json()
        assert (view["status"], view["secret"]) == ("lost", "4271")


def test_easy(post, token):
    view = post("play", token=token("digits4", secret="4271"), guesses=["1234"], difficulty="easy").json()
    assert (view["max_guesses"], view["candidates"]) == (None, 18)
    assert view["turns"][0]["marks"] == ["yellow", "green", "gray", "yellow"]
    assert view["notebook"]["digits"]["3"] == "out"
    assert_problem(post("play", token=token(), guesses=[], difficulty="strict"), 422, "difficulty-invalid")


def test_easy_with_colours_and_hard(post, token):
    game = token(secret="1123")
    view = post("play", token=game, guesses=["2111"], difficulty="easy").json()
    assert (view["max_guesses"], view["turns"][0]["marks"]) == (None, ["yellow", "green", "yellow", "gray"])
    assert post("play", token=game, guesses=["1111", "1122"], hard=True).json()["status"] == "playing"
    for route in ("play", "hint"):
        assert_problem(post(route, token=game, guesses=["1111", "1112"], hard=True), 422, "guess-invalid", "row 1")


def test_a_token_carries_any_rules(post, token):
    for rules in all_rules():
        if rules.codes < 20_000:
            view = post("play", token=token(rules.name), resign=True).json()
            assert (view["rules"], view["candidates"], rules.is_code(view["secret"])) == (rules.name, rules.codes, True)


def test_the_most_guesses_that_a_request_takes(post, token):
    game = token("digits4", secret="4271")
    assert len(post("play", token=game, guesses=["1234"] * 5040, difficulty="easy").json()["turns"]) == 5040
    assert_problem(post("play", token=game, guesses=["1234"] * 5041, difficulty="easy"), 422, "request-invalid", "5040")


def test_a_bad_guess_names_the_cause(post, token):
    assert_problem(post("play", token=token("digits4"), guesses=["1123"]), 422, "guess-invalid", "1 is repeated")


def test_dailies(post):
    for daily in ("today", "2026-03-10"):
        game = post("games", rules="bulls-cows", daily=daily).json()
        view = post("play", token=game["token"], resign=True).json()
        assert (game["rules"], game["date"], view["date"]) == ("digits4", "2026-03-10", "2026-03-10")
        assert view["secret"] == daily_code(Rules.parse("digits4"), NOON.date())
    for daily, cause in (
        ("2026-03-11", "not out yet"),
        ("2025-12-31", "first daily"),
        ("20260301", "such as"),
        ("2026-02-30", "such as"),
    ):
        assert_problem(post("games", rules="4x6", daily=daily), 422, "daily-invalid", cause)
    assert_problem(post("games", rules="5x8", daily="today"), 422, "daily-invalid")
    assert_problem(post("games", daily="today", secret="1234"), 422, "request-invalid", "not both")


def test_only_todays_number_on_normal_has_no_hint(post, token):
    assert_problem(post("hint", token=token("digits4", daily="today")), 403, "hint-unavailable")
    assert post("hint", token=token("digits4", daily="today"), difficulty="easy").status_code == 200
    assert post("hint", token=token("digits4", daily="2026-03-09")).status_code == 200
    assert post("hint", token=token(secret="3632"), guesses=["1122", "1344", "3526", "1462"]).json() == {
        "guess": "3632"
    }


def test_score_says_which_pegs_earned_the_pins(post):
    expected = {"black": 1, "white": 1, "pins": ["black", None, "white", None], "matches": [0, None, 1, None]}
    assert post("score", rules="4x6", secret="1234", guess="1122").json() == expected


def test_a_token_tells_nothing(token):
    tokens = [token(secret="1234"), token(secret="1234"), token("6x9-blanks"), token("2x2"), token(daily="today")]
    assert len(set(tokens)) == 5
    assert {len(text) for text in tokens} == {56}
    assert all(text.replace("-", "").replace("_", "").isalnum() for text in tokens)
    assert b"1234" not in base64.urlsafe_b64decode(tokens[0])


def test_any_damage_to_a_token_is_noticed(post, token):
    whole = token()
    changed = [whole[:at] + ("A" if whole[at] != "A" else "B") + whole[at + 1 :] for at in range(len(whole))]
    for damaged in [*changed, whole[:-1], whole + "A", "", "é" * 56, "!" * 56]:
        assert_problem(post("play", token=damaged, guesses=[]), 422, "token-unreadable")


def test_every_random_code_comes_from_the_source_that_the_tests_seed(post, token, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda count: 7)
    game = token()
    assert post("play", token=game, resign=True).json()["secret"] == "1122"
    assert post("hint", token=game).json()["guess"] == "1122"
    assert post("puzzles").json()["seed"] == 7
