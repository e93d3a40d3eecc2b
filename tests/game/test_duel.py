import pytest

from pegwise import PegwiseError, Rules
from pegwise.game.duel import Duel

SECRETS = ("1111", "2222")


def after(guesses, starter=0):
    duel = Duel(Rules(), starter, SECRETS)
    for guess in guesses:
        duel = duel.guess(duel.turn, guess)
    return duel


@pytest.mark.parametrize(
    ("starter", "guesses", "phase", "turn", "winner"),
    [
        (0, [], "playing", 0, None),
        (1, [], "playing", 1, None),
        (0, ["2222"], "playing", 1, None),
        (0, ["2222", "3333"], "over", None, 0),
        (0, ["2222", "1111"], "over", None, None),
        (0, ["3333", "1111"], "over", None, 1),
        (1, ["3333", "2222"], "over", None, 0),
        (0, ["3333"] * 19, "playing", 1, None),
        (0, ["3333"] * 20, "over", None, None),
    ],
)
def test_both_sides_get_the_same_number_of_turns(starter, guesses, phase, turn, winner):
    duel = after(guesses, starter)
    assert (duel.phase, duel.turn, duel.winner) == (phase, turn, winner)


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        (lambda: Duel(Rules()).hide(1, "1234").guess(0, "1234"), "out-of-turn"),
        (lambda: after([]).guess(1, "1234"), "out-of-turn"),
        (lambda: after([]).hide(0, "1234"), "out-of-turn"),
        (lambda: after([]).guess(0, "1239"), "guess-invalid"),
        (lambda: after([]).resign(1).guess(0, "1234"), "game-over"),
    ],
)
def test_a_move_that_is_not_due_is_refused(move, kind):
    with pytest.raises(PegwiseError) as refusal:
        move()
    assert refusal.value.kind == kind
