import random
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import PegwiseError, Rules, crack, review
from pegwise.solver.strategies import appraisal
from tests.support import drawing, plain
from tests.support.effort import examples
from tests.support.positions import position_of


@cache
def oracle_for(rules):
    return plain.exhaustive(plain.guesses(rules))


def assert_adds_up(result):
    assert len(result.turns) == pytest.approx(result.par + result.loss - result.luck)
    assert result.turns[0].best_expected == result.par
    for turn, following in pairwise(result.turns):
        assert turn.expected - 1 - turn.luck == pytest.approx(following.best_expected)
    for turn in result.turns:
        assert turn.loss == turn.expected - turn.best_expected
        assert turn.loss >= 0


def test_a_classic_game():
    result = review("3632", ["1122", "1344", "1111", "3526", "1462", "3632"])
    first, third = result.turns[0], result.turns[2]
    assert (result.par, first.expected, first.best_guess) == (5625 / 1296, 5702 / 1296, "1123")
    assert (first.ruled_out, first.pins) == (1040, (None, None, None, "black"))
    assert (third.possible, third.contradicts, third.grade) == (False, 1, "costly")
    assert "guess 1 would have got 2 black, 0 white rather than 1 black, 0 white" in third.why_impossible
    assert result.turns[4].codes == ("3632",)
    assert result.summary == "6 guesses = par 4.34 + 1.05 from your choices + 0.61 bad luck"
    assert result.exact


@examples(60)
@given(drawing.games(["2x3-blanks", "3x3", "3x4-unique", "2x4-unique", "4x2"], most=5))
def test_values_agree_with_plain_exhaustion(game):
    rules, secret, guesses = game
    least, after = oracle_for(rules)
    result = review(secret, [*guesses, secret], rules)
    for played, turn in enumerate(result.turns):
        candidates = position_of(rules, secret, guesses[:played])[1].candidates
        assert turn.exact
        assert turn.best_expected == least(candidates) / turn.before == after(candidates, turn.best_guess) / turn.before
        assert turn.expected == after(candidates, turn.guess) / turn.before
        assert turn.possible == (turn.guess in candidates)
    assert_adds_up(result)


@given(drawing.games(["4x6", "4x6-unique"], most=8))
def test_every_classic_move_is_exact(game):
    rules, secret, guesses = game
    result = review(secret, [*guesses, secret], rules)
    assert result.exact
    assert_adds_up(result)


@examples(25)
@given(drawing.games(["5x8", "5x6-unique-blanks", "4x9", "digits5-nolead"], most=6), st.sampled_from([0, 30_000]))
def test_estimates_add_up_too(game, work):
    rules, secret, guesses = game
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(appraisal, "REVIEW_BUDGET", [(width, work, pairs) for width, _, pairs in appraisal.REVIEW_BUDGET])
        result = review(secret, [*guesses, secret], rules)
    assert result.exact == all(turn.exact for turn in result.turns)
    assert not result.exact or rules.name == "5x6-unique-blanks"
    assert_adds_up(result)


def test_perfect_play_loses_nothing():
    guesses = [turn.guess for turn in crack("4271", "digits4", "best").turns]
    result = review("4271", guesses, "digits4")
    assert (result.par, result.loss, result.exact) == (26274 / 5040, 0, True)
    assert [turn.best_guess for turn in result.turns] == guesses


def test_with_repeats_off_perfect_play_may_repeat_as_the_player_may():
    plain_opening, repeating = (review("3456", [guess], "4x6-unique").turns[0] for guess in ("1234", "1123"))
    assert (repeating.expected, repeating.loss, repeating.grade, repeating.exact) == (1435 / 360, 0, "best", True)
    assert (plain_opening.best_guess, plain_opening.loss > 0) == ("1123", True)


@examples(40)
@given(drawing.games(["3x4-unique", "4x4-unique", "3x3", "2x5-unique"], most=0), st.booleans(), st.data())
def test_on_hard_perfect_play_has_the_guesses_that_fit(game, easy, data):
    rules, secret, guesses = game
    positions = []
    while secret not in guesses:
        positions.append(position_of(rules, secret, guesses, easy, "fitting")[1])
        guesses.append(data.draw(st.sampled_from(positions[-1].pool)))
    result = review(secret, guesses, rules, "easy" if easy else "normal", hard=True)
    for turn, known in zip(result.turns, positions, strict=True):
        least, after = known.exhaust()
        assert (turn.best_expected, turn.expected) == (least / turn.before, after(turn.guess) / turn.before)
        assert turn.exact and turn.best_guess in known.pool
    assert_adds_up(result)


def test_a_hard_game_has_its_own_par_and_must_obey_its_rule():
    assert review("3632", ["1122"], hard=True).par == 5660 / 1296
    with pytest.raises(PegwiseError, match=r"Guess 2: On hard.*row 1"):
        review("3632", ["1122", "1111"], hard=True)


def test_easy_is_reviewed_by_its_colours():
    result = review("4271", ["1234", "1243", "4271"], "digits4", "easy")
    candidates, _ = position_of(Rules.parse("digits4"), "4271", ["1234"], easy=True)
    assert (result.turns[0].after, result.turns[1].contradicts, result.exact) == (len(candidates), 1, True)
    assert result.turns[1].why_impossible.endswith("guess 1 showed that the 1 in place 1 belongs elsewhere.")
    assert result.par < 26274 / 5040
    assert_adds_up(result)


def test_a_repeated_guess_wastes_exactly_one():
    turn = review("3632", ["1122", "1122"]).turns[1]
    assert (turn.grade, turn.loss, turn.luck) == ("wasted", pytest.approx(1), pytest.approx(0))


def test_lost_and_empty_games():
    assert not review("3632", ["1122"]).won
    assert review("3632", []).summary == "Par is 4.34 guesses."


def test_a_review_is_the_same_every_time():
    rules, draw = Rules.parse("5x8"), random.Random(1)
    guesses = [rules.code_at(draw.randrange(rules.codes)) for _ in range(4)]
    assert review("12345", guesses, rules) == review("12345", guesses, rules)


def test_bad_games_are_refused():
    with pytest.raises(PegwiseError, match="Guess 1 won"):
        review("1234", ["1234", "1111"])
    with pytest.raises(PegwiseError, match="Guess 2: "):
        review("1234", ["1111", "19"])


def test_the_verdict():
    result = review("3632", ["1122", "1344", "1111", "3526", "1462", "3632"])
    assert (result.skill, result.luck_word, result.turning_point) == (80, "Unlucky", 3)
    assert result.skill == round(100 * result.par / (result.par + result.loss))
    assert result.coach_guesses == tuple(turn.guess for turn in crack("3632", strategy="best").turns)
    assert (review("3632", ["1122"]).skill, review("3632", ["1111"] * 10).skill < 40) == (None, True)


def test_a_slip_is_told_what_it_overlooked_and_a_probe_is_not():
    turns = review("3632", ["1122", "1344", "1111", "3526", "1462", "3632"]).turns
    assert [(turn.probe, turn.overlooked and turn.overlooked.technique) for turn in turns[2:5]] == [
        (False, "no-blacks"),
        (False, None),
        (True, None),
    ]
    wasteful = review("2165", ["1234", "5678", "1290"], "digits4").turns[2]
    assert (wasteful.overlooked.conclusion, wasteful.slip) == ("0 and 9 are out.", "This guess has 0 once.")
    assert (turns[0].known.digits, turns[3].known.digits) == ({}, {"1": "out", "2": "in"})
