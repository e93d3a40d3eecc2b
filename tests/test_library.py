"""The public library's arguments."""

import pickle

import numpy as np
import pytest

import pegwise
from pegwise import Game, PegwiseError, Rules, build_tree, crack, parse_transcript, review, score, suggest


def test_turns_bring_their_rules():
    game = Game.start("digits4", "1234").play("1243")
    reviewed, cracked = review("1234", ["1243"], "digits4").turns, crack("1234", "digits4").turns[:1]
    for turns in (game.turns, list(game.turns), iter(game.turns), pickle.loads(pickle.dumps(game.turns)), reviewed):
        assert (suggest(turns).rules, game.candidates) == ("digits4", 6)
    assert suggest(cracked).rules == "digits4"
    assert suggest(game.turns, "4x6").rules == "4x6"
    with pytest.raises(PegwiseError, match="4x6 and digits4"):
        suggest([*game.turns, *Game.start(secret="1111").play("1234").turns])


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: score(1234, "1234"), "secret"),
        (lambda: score("1234", ["1", "2", "3", "4"]), "guess"),
        (lambda: score("1234", "1234", 46), "rules"),
        (lambda: Rules.parse(None), "rules"),
        (lambda: Rules(4, "6"), "colours"),
        (lambda: Rules(4.0), "pegs"),
        (lambda: Game.start(secret=1234), "secret"),
        (lambda: Game.start(difficulty=1), "difficulty"),
        (lambda: Game.start().play(1122), "guess"),
        (lambda: Game.start().play_all("1122"), "guesses"),
        (lambda: review("1234", "1122"), "guesses"),
        (lambda: review("1234", [1122]), "guesses"),
        (lambda: suggest([("1122", "1", "0")]), "turns"),
        (lambda: suggest([("1122", 1)]), "turns"),
        (lambda: suggest(None), "turns"),
        (lambda: suggest(colours=[1, 2]), "colours"),
        (lambda: suggest(compare=1122), "compare"),
        (lambda: crack("1234", strategy=3), "strategy"),
        (lambda: parse_transcript(["1122 1 0"]), "text"),
        (lambda: build_tree(opening=1122), "opening"),
        (lambda: build_tree(threads="2"), "threads"),
        (lambda: build_tree(progress=True), "progress"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, name):
    with pytest.raises(PegwiseError, match=f"^The argument {name} must be") as refusal:
        call()
    assert isinstance(refusal.value, TypeError)


def test_what_merely_acts_as_the_right_type_is_taken():
    assert suggest([["1122", np.int64(1), 0]]).candidates == 256
    assert review("1234", (guess for guess in ["1122", "1234"])).won
    assert Rules(4, 6, 0) == Rules.parse("4x6-unique")


def test_every_public_name_is_there_and_no_other():
    assert all(hasattr(pegwise, name) and name in dir(pegwise) for name in pegwise.__all__)
    with pytest.raises(AttributeError, match="solve"):
        pegwise.solve  # noqa: B018
