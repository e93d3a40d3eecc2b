import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import Game, PegwiseError, suggest
from tests.support import drawing, plain
from tests.support.effort import examples


@examples(300)
@given(drawing.games([*drawing.SMALL_RULES, "4x6"], 2, 7), st.data())
def test_a_changed_reply_is_among_the_suspects(game, data):
    rules, secret, guesses = game
    turns = [(guess, *plain.score(secret, guess)) for guess in guesses]
    row = data.draw(st.integers(0, len(turns) - 1))
    black = data.draw(st.integers(0, rules.pegs - 1))
    truth, turns[row] = turns[row][1:], (guesses[row], black, data.draw(st.integers(0, rules.pegs - black)))
    result = suggest(turns, rules)
    if result.candidates:
        return
    suspects = {suspect.row: set(suspect.replies) for suspect in result.suspects}
    assert result.guess is None
    assert truth in suspects[row + 1]
    for number, (guess, *_) in enumerate(turns, 1):
        others = turns[: number - 1] + turns[number:]
        fitting = [code for code in plain.codes(rules) if all(plain.score(code, g) == (b, w) for g, b, w in others)]
        replies = {plain.score(code, guess) for code in fitting if code != guess or number == len(turns)}
        assert suspects.get(number, set()) == replies


def test_two_wrong_rows_are_said_to_be_more_than_one():
    result = suggest([("1111", 3, 0), ("1111", 2, 0), ("1111", 1, 0)])
    assert result.suspects == ()
    assert "No single reply explains it" in result.reason


def test_scoring_hole_by_hole_is_recognised():
    result = suggest("RR 1 black 1 white", "2x6")
    assert result.hole_by_hole
    assert "place by place" in result.reason
    assert suggest("1122 1 3\n1111 1 3\n1234 4 0").hole_by_hole
    assert not suggest("1212 0 0\n2121 1 0").hole_by_hole


def test_a_probe_comes_with_its_reason_and_the_best_guess_that_can_win():
    result = suggest("1122 1 1")
    assert (result.guess, result.worst_case, result.possible) == ("1134", 38, False)
    assert (result.alternative.guess, result.alternative.worst_case, result.alternative.possible) == ("1314", 39, True)
    assert "38" in result.why_probe and "39" in result.why_probe
    assert sum(group.codes for group in result.groups) == result.candidates == 208


def test_the_revealed_code_checks_every_row():
    result = suggest("1122 1 0\n1344 1 1\n3526 1 2", secret="3632")
    assert [(wrong.row, wrong.replies) for wrong in result.mistakes] == [(2, ((0, 1),))]


def test_a_games_own_turns_can_be_passed_on_with_their_colours():
    game = Game.start("digits4", "4271", "easy").play("1234")
    assert suggest(game.turns, "digits4").candidates == game.candidates == 18


def test_a_won_game_is_solved():
    result = suggest("1122 1 0\n3632 4 0")
    assert (result.solved, result.guess, result.candidates) == (True, "3632", 1)


@pytest.mark.parametrize(
    ("turn", "cause"), [(("1122", 3, 2), "5 pins"), (("1122", -1, 0), "negative"), (("12", 0, 0), "4 pegs")]
)
def test_bad_turns_name_their_row(turn, cause):
    with pytest.raises(PegwiseError, match=f"Row 2: .*{cause}"):
        suggest([("1111", 0, 0), turn])
