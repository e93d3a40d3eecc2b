import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import PegwiseError, Rules, build_tree, crack
from pegwise.solver.native.tables import UNLIMITED
from pegwise.solver.search.greedy import pick_share
from pegwise.solver.search.measures import SumOf
from pegwise.solver.strategies.shipped import STRATEGIES
from tests.support import drawing, plain
from tests.support.effort import examples, is_thorough, slow
from tests.support.plain import MEASURES
from tests.support.positions import position_of

# The oracle scores every guess against every code, which takes seconds with a thousand of each.
WEIGHED_RULES = [name for name in drawing.SMALL_RULES if is_thorough() or Rules.parse(name).guesses.count <= 300]


@pytest.mark.parametrize(("name", "known"), plain.REFERENCE["knuth"].items())
def test_knuth_matches_the_reference_and_replays(name, known):
    tree = build_tree(name)
    assert (tree.opening, list(tree.histogram), tree.total) == (known["opening"], known["histogram"], known["total"])
    assert plain.replay(json.loads("".join(tree.json_text())), plain.codes(tree.rules)) == known["histogram"]


def test_other_reference_totals():
    assert build_tree("5x8", opening="11223").total == plain.REFERENCE["knuth_5x8_opening_11223"]
    assert {name: build_tree("4x6", name).total for name in ("expected-size", "most-parts")} == plain.REFERENCE[
        "classic_totals"
    ]


def test_knuths_own_example():
    assert [turn.guess for turn in crack("3632").turns] == ["1122", "1344", "3526", "1462", "3632"]


@examples(400)
@given(drawing.games(WEIGHED_RULES), st.sampled_from(list(MEASURES)), st.booleans(), drawing.POOLS)
def test_every_shortcut_picks_what_weighing_the_whole_pool_picks(game, measure, easy, pool):
    position, known = position_of(*game, easy, pool)
    strategy, expected = STRATEGIES[measure], plain.greedy(known.pool, known.candidates, measure, known.reply)
    assert tuple(map(position.spell, position.pool())) == known.pool
    assert strategy.choose(position)[0] == expected
    assert strategy.choose_candidate(position) == plain.greedy(known.candidates, known.candidates, measure, known.reply)
    shares = [pick_share(position, strategy.measure, np.zeros(1, np.uint8), UNLIMITED, share, 3) for share in range(3)]
    assert min(shares).guess == expected


@pytest.mark.parametrize(
    "guesses",
    [slow(["1234"]), slow(["1023"]), slow(["5670"]), slow(["1234", "5678"]), slow(["1203", "4567"]), ["1023", "2014"]],
)
def test_symmetry_leaves_the_zero_alone_where_it_cannot_lead(guesses):
    position, known = position_of(Rules.parse("digits4-nolead"), "9150", guesses)
    assert STRATEGIES["expected-size"].choose(position)[0] == plain.greedy(
        known.pool, known.candidates, "expected-size"
    )


@pytest.mark.parametrize(
    ("rules", "strategy", "pool", "total"),
    [
        *plain.REFERENCE["pool_totals"],
        *((name, "knuth", "codes", total) for name, total in plain.REFERENCE["house_rules_knuth_totals"].items()),
    ],
)
def test_pools_and_house_rules_match_the_reference(rules, strategy, pool, total):
    tree = build_tree(rules, strategy, pool=pool)
    assert (tree.total, plain.replay(tree.to_dict(), plain.codes(tree.rules))) == (total, list(tree.histogram))


@pytest.mark.parametrize("difficulty", ["normal", "easy"])
@pytest.mark.parametrize("pool", ["codes", "any", "fitting"])
@pytest.mark.parametrize("rules", ["4x6-unique", "3x4-blanks", "digits3-nolead"])
def test_a_users_function_makes_the_tree_of_the_strategy_that_it_copies(rules, pool, difficulty):
    copies = {"knuth": lambda sizes: sizes.max(axis=1), "most-parts": lambda sizes: -(sizes > 0).sum(axis=1)}
    for name, function in copies.items():
        ours, theirs = (build_tree(rules, chosen, pool=pool, difficulty=difficulty) for chosen in (name, function))
        assert ours.to_dict() == theirs.to_dict()


def test_a_users_function_needs_no_good_sense():
    def vaguest(sizes):
        return -sizes.max(axis=1)

    tree = build_tree("3x4", vaguest)
    assert (tree.strategy, tree.opening, tree.worst > 6) == ("vaguest", "111", True)
    assert plain.replay(tree.to_dict(), plain.codes(tree.rules)) == list(tree.histogram)
    assert crack("234", "3x4", vaguest).turns[-1].guess == "234"


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda sizes: sizes, "one number for each of its 1296 rows"),
        (lambda sizes: None, "one number for each"),
        (lambda sizes: np.full(len(sizes), np.nan), "NaN"),
        (lambda sizes: sizes.nothing, "raised AttributeError"),
    ],
)
def test_a_faulty_function_is_refused_with_the_cause(function, cause):
    with pytest.raises(PegwiseError, match=cause):
        build_tree("4x6", function)


@examples(60)
@given(drawing.games(["4x4", "3x6", "digits3"], most=2), st.lists(st.integers(0, 50), min_size=7, max_size=7))
def test_a_measure_need_not_be_convex(game, steps):
    def weight_of(sizes):
        return np.concatenate([[0, 0], np.resize(steps, sizes.max()).cumsum()])[sizes]

    position, known = position_of(*game)
    weights = weight_of(np.arange(len(position) + 1))

    def plain_weight(guess):
        return sum(
            weights[len(group)] for group in plain.groups(known.candidates, guess).values()
        ), guess not in known.candidates

    assert pick_share(position, SumOf(weight_of), np.zeros(1, np.uint8), UNLIMITED).guess == min(
        known.pool, key=plain_weight
    )


def test_a_measure_that_prefers_not_to_split_is_refused():
    position, _ = position_of(Rules(), "1234", [])
    with pytest.raises(ValueError, match="never add weight"):
        pick_share(position, SumOf(lambda sizes: np.minimum(sizes, 1)), np.zeros(1, np.uint8), UNLIMITED)


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize(
    ("name", "secret", "guesses"),
    [("6x4", "123341", ["112234", "344412"]), ("5x5-blanks", "1_235", ["11234", "5_2_1"])],
)
def test_wide_codes_and_many_words_of_candidates(name, secret, guesses, measure):
    rules = Rules.parse(name)
    position, known = position_of(rules, secret, guesses)
    assert STRATEGIES[measure].choose(position)[0] == plain.greedy(known.pool, known.candidates, measure)


def test_equal_information_is_an_exact_tie():
    # 4^4 = (2^2)^4 and 6^6 * 2^2 = (3^3)^2 * 4^4, which rounded logarithms need not show.
    weight = STRATEGIES["entropy"].measure.weight_of(np.arange(7))
    assert weight[4] == 4 * weight[2]
    assert weight[6] + weight[2] == 2 * weight[3] + weight[4]


@pytest.mark.parametrize(("name", "strategy"), [("5x6", "entropy"), ("4x6", "optimal"), ("4x5", "best")])
def test_the_tree_is_the_same_on_any_number_of_threads(name, strategy):
    assert build_tree(name, strategy, threads=1).to_dict() == build_tree(name, strategy, threads=5).to_dict()


@given(drawing.games(["4x6", "digits4", "4x6-unique-blanks"], most=0), st.sampled_from([*MEASURES, "best"]))
@examples(20)
def test_cracking_follows_the_tree(game, strategy):
    rules, secret, _ = game
    node = build_tree(rules, strategy).to_dict()["tree"]
    for turn in crack(secret, rules, strategy).turns:
        assert turn.guess == node["guess"]
        node = node["next"].get(f"{turn.black},{turn.white}")
    assert turn.guess == secret


def test_a_search_past_its_budget_names_the_command():
    position, _ = position_of(Rules.parse("5x6"), "12345", ["11234"])
    with pytest.raises(PegwiseError, match="pegwise suggest --rules 5x6"):
        STRATEGIES["entropy"].choose(position, work=100)


def test_the_stored_tree_format_is_unchanged():
    assert build_tree("2x3").to_dict() == json.loads((plain.DATA / "tree-1.json").read_text())
