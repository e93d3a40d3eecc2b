"""A strategy that is written as `f(turns, candidates)`, and the baseline `first`."""

import json

import pytest

from pegwise import Game, PegwiseError, Rules, build_tree, crack, suggest
from tests.support import plain
from tests.support.commands import run


def lowest(turns, candidates):
    return candidates[0]


def with_a_fixed_start(turns, candidates):
    """Its first rows are played whatever the replies, so some of them rule nothing out."""
    return ("111", "111", "222", "333")[len(turns)] if len(turns) < 4 else candidates.pop()


@pytest.mark.parametrize("strategy", ["first", lowest])
def test_the_lowest_code_that_fits_has_the_published_total(strategy):
    tree = build_tree("4x6", strategy)
    assert (tree.total, tree.opening, tree.proved) == (7471, "1111", False)
    assert plain.replay(tree.to_dict(), plain.codes(Rules())) == list(tree.histogram)


@pytest.mark.parametrize("difficulty", ["normal", "easy"])
def test_a_tree_a_crack_and_a_suggestion_all_play_as_the_function_would_in_a_game(difficulty):
    rules, total = Rules.parse("3x4"), 0
    for secret in plain.codes(rules):
        game = Game.start(rules, secret, difficulty)
        while game.status == "playing":
            guess = with_a_fixed_start(game.turns, list(game.fitting()))
            assert suggest(game.turns, rules, with_a_fixed_start).guess == guess
            game = game.play(guess)
        cracked = crack(secret, rules, with_a_fixed_start, difficulty=difficulty)
        assert [turn.guess for turn in cracked.turns] == [turn.guess for turn in game.turns]
        total += len(game.turns)
    assert build_tree(rules, with_a_fixed_start, difficulty=difficulty).total == total


def test_it_is_given_the_turns_and_the_codes_that_a_game_would_have():
    def checking(turns, candidates):
        game = Game.start("3x3", candidates[0]).play_all(turn.guess for turn in turns)
        assert (tuple(turns), tuple(candidates)) == (game.turns, game.fitting())
        return candidates[-1]

    assert build_tree("3x3", checking, opening="112").opening == "112"


def test_a_function_that_can_take_one_argument_still_weighs_groups():
    assert build_tree("4x6", lambda sizes, sign=-1: sign * (sizes > 0).sum(axis=1)).total == 5668


@pytest.mark.parametrize(
    ("function", "options", "cause"),
    [
        (lambda turns, codes: "12345", {}, 'played "12345" as its first guess. A code has 4 pegs'),
        (lambda turns, codes: "1119" if turns else "1122", {}, r'played "1119" after 1122 \(\d, \d\)'),
        (lambda turns, codes: None, {}, "as a string, such as '1111', but returned the NoneType"),
        (lambda turns, codes: 1122, {}, "returned the int"),
        (lambda turns, codes: turns[-1].guess, {}, r"raised IndexError: .* See line \d+ of test_own_strategies.py"),
        (lambda turns, codes, rules: codes[0], {}, r"must take two arguments, as in f\(turns, candidates\)"),
        (lambda codes: "1122", {}, r"To return a guess, write it as f\(turns, candidates\)"),
        (lambda turns, codes: "1122", {}, r"never ends its game against \d{4}: its last 100 guesses ruled nothing out"),
        (lambda turns, codes: codes[0] if len(codes) > 1 else "1111", {}, "never ends"),
        (lambda turns, codes: "1122", {"rules": "4x6-unique"}, "use the pool any"),
        (lambda turns, codes: "1122", {"pool": "fitting"}, "does not fit row 1"),
    ],
)
def test_a_fault_of_the_function_is_named(function, options, cause):
    for play in (lambda: build_tree(strategy=function, **options), lambda: crack("3642", strategy=function, **options)):
        with pytest.raises(PegwiseError, match=f"^The strategy <lambda> .*{cause}") as refusal:
            play()
        assert refusal.value.kind == "strategy-invalid"


def test_the_commands_take_it_from_a_file(tmp_path):
    (tmp_path / "beside.py").write_text("FIRST = 0")
    (tmp_path / "mine.py").write_text(
        "from beside import FIRST\n"
        "def mine(turns, candidates): return candidates[FIRST]\n"
        "def stuck(a, b): return '1122'"
    )
    compared = json.loads(run("compare", "first", f"{tmp_path / 'mine.py'}:mine", "--json").stdout)["strategies"]
    assert [(each["strategy"], each["total"]) for each in compared] == [("first", 7471), ("mine", 7471)]
    stuck = run("strategy", "--strategy", f"{tmp_path / 'mine.py'}:stuck")
    assert (stuck.returncode, "never ends" in stuck.stderr, "Traceback" in stuck.stderr) == (2, True, False)
