"""One lesson a game, and the point of each guess."""

import random

import pytest

from pegwise import Game, Rules, review
from tests.support.effort import is_thorough
from tests.support.facts import words_in
from tests.support.games import careless_game


@pytest.mark.parametrize("name", ["4x6", "digits4", "digits3", "4x4-unique"])
def test_a_lesson_is_short_true_and_never_scolds_a_win(name):
    draw = random.Random(1)
    for _ in range(40 if is_thorough() else 8):
        game = careless_game(Rules.parse(name), draw)
        guesses = [turn.guess for turn in game.turns]
        result = review(game.secret, guesses, name)
        for point in (result.lesson, *(turn.point for turn in result.turns)):
            guess = guesses[point.row - 1]
            fitted = Game.start(name, game.secret, "normal").play_all(guesses[: point.row - 1]).fitting()
            assert words_in(point.parts) <= 25, point.text
            assert guess != game.secret or point.kind in ("praise", "luck")
            assert bool(point.facts) == (point.kind == "overlooked")
            assert all(fact.holds_for(code) for fact in point.facts for code in fitted)
            assert not any(fact.holds_for(guess) for fact in point.facts)
            assert all(row < point.row for row in point.rows)


@pytest.mark.parametrize(
    ("secret", "guesses", "kind", "row", "text"),
    [
        ("3632", "1122 1344 1111 3526 3632", "overlooked", 3,
         "Row 2 showed that red is not in place 1. Guess 3 put it there."),
        ("6154", "1234 2233 1465 2222 6154", "overlooked", 4,
         "Row 2 showed that blue is out. Guess 4 played it anyway."),
        ("3632", "1111 2234 2526 3632", "weak-test", 1, "Guess 1 tried only red. "),
        ("3632", "1123 3632", "luck", 2, "Guess 2 hit it, with one chance in "),
        ("3632", "1111 2222 3333 4444 3632", "weak-test", 4, "One colour a guess asks too little."),
        ("3632", "1123 1123 3632", "weak-test", 2, "Guess 2 repeated row 1,"),
        ("4415", "6354 5445 1545 4415", "praise", 3, "Well played: solved in 4 guesses."),
        ("3632", "1123", "praise", 1, "Not solved, but on the right track."),
    ],
)  # fmt: skip
def test_the_lesson_is_about_these_rows(secret, guesses, kind, row, text):
    lesson = review(secret, guesses.split()).lesson
    assert (lesson.kind, lesson.row) == (kind, row) and lesson.text.startswith(text)


def test_a_missed_sure_win_outweighs_smaller_slips():
    lesson = review("9512", ["1823", "4317", "9210", "9612", "6540", "9512"], "digits4").lesson
    assert lesson.text.startswith("Before guess 5, only 9512 fitted every row.")


def test_the_coachs_own_game_is_praised():
    guesses = review("3632", ["3632"]).coach_guesses
    lesson = review("3632", guesses).lesson
    assert lesson.kind == "praise" and lesson.text.startswith("Every guess was a good one.")


def test_beating_the_coach_is_praised():
    draw = random.Random(1)
    played = (careless_game(Rules.parse("4x6"), draw) for _ in range(200))
    results = (review(game.secret, [turn.guess for turn in game.turns]) for game in played)
    beaten = next(
        result for result in results if len(result.turns) < len(result.coach_guesses) and result.turns[-1].before < 10
    )
    assert beaten.lesson.kind == "praise" and beaten.lesson.text.startswith("That beats the coach, who takes")


def test_an_overlooked_step_comes_with_all_that_it_rests_on():
    turn = review("2165", ["1234", "5678", "9012", "2165"], "digits4").turns[2]
    assert turn.reasoning[-1] == turn.overlooked and turn.point.technique == turn.overlooked.technique
    assert all(used < number for number, step in enumerate(turn.reasoning, 1) for used in step.uses)


def test_a_game_with_no_guess_has_no_lesson():
    assert review("3632", []).lesson is None
