import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pegwise import PegwiseError, Rules, build_tree, crack
from pegwise.solver import books
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.search.lookahead import OutOfWorkError, Searcher
from pegwise.solver.search.optimal import openings
from tests.support import drawing, plain
from tests.support.effort import examples, slow
from tests.support.positions import position_of


@pytest.fixture(autouse=True)
def _no_books(monkeypatch):
    monkeypatch.setattr(books, "entries_of", lambda *_: pytest.fail("a proof must not read the books"))


@pytest.mark.parametrize(("name", "total"), plain.REFERENCE["optimal_totals"].items())
def test_the_live_search_proves_the_reference_totals(name, total):
    tree = build_tree(name, "optimal")
    assert (tree.total, tree.proved) == (total, True)
    assert plain.replay(tree.to_dict(), plain.codes(tree.rules)) == list(tree.histogram)


@pytest.mark.parametrize(("opening", "total"), plain.REFERENCE["classic_optimal_after_opening"].items())
def test_the_five_classic_openings(opening, total):
    tree = build_tree("4x6", "optimal", opening)
    assert (tree.opening, tree.total) == (opening, total)


@pytest.mark.parametrize(
    ("name", "pool"),
    [("3x4-unique", "any"), *((name, "fitting") for name in ("3x4-unique", "4x4-unique", "3x5-unique"))],
)
def test_whole_games_with_repeats_in_the_pool_agree_with_plain_exhaustion(name, pool):
    _, known = position_of(Rules.parse(name), "", [], pool=pool)
    assert build_tree(name, "optimal", pool=pool).total == known.exhaust()[0]


@pytest.mark.parametrize("name", [slow("4x6"), "3x3-unique", "digits3-nolead", slow("digits3-repeats-nolead")])
def test_the_openings_stand_for_every_first_guess(name):
    rules = Rules.parse(name)

    def split(guess):
        return frozenset((reply, len(group)) for reply, group in plain.groups(plain.codes(rules), guess).items())

    assert set(map(split, openings(rules.guesses))) == set(map(split, plain.guesses(rules)))


def test_cracking_optimally():
    assert crack("3632", "4x6", "optimal").turns[0].guess == "1123"


@examples(200)
@given(drawing.games(fewest=5, most=5), st.booleans(), drawing.POOLS)
def test_the_search_agrees_with_plain_exhaustion(game, easy, pool):
    rules, secret, guesses = game
    for played in range(6):
        position, known = position_of(rules, secret, guesses[:played], easy, pool)
        if is_small := len(position) <= (24 if len(known.pool) < 100 else 12):
            break
    assume(is_small and len(position) >= 3)
    least, after = known.exhaust()
    value = Searcher(position).value(position)
    assert value.total == least == after(value.guess)
    assert value.guess in known.pool
    # A failed bound stays in the memo, and must not spoil a later question.
    searcher = Searcher(position)
    assert searcher.below(position, value.total - 1) is None
    assert searcher.below(position, value.total) is None
    assert searcher.below(position, value.total + 1).total == value.total
    assert Searcher(position, width=1).value(position).total >= value.total


def test_colliding_hashes_cannot_pass_for_a_proof():
    """With eight slots for thousands of sets, nearly every look-up collides."""
    start = Position.start(Setup(Rules()))
    searcher = Searcher(start)
    searcher.memory = searcher.memory._replace(slots=np.zeros(8, np.uint32))
    assert searcher.value(start).total == plain.REFERENCE["optimal_totals"]["4x6"]


def test_running_out_of_work_leaves_no_false_bound():
    start = Position.start(Setup(Rules()))
    searcher = Searcher(start)
    for work in (10**3, 10**4, 10**5, 2 * 10**5):
        searcher.work = work
        with pytest.raises(OutOfWorkError):
            searcher.value(start)
    searcher.work = 10**9
    assert searcher.value(start).total == plain.REFERENCE["optimal_totals"]["4x6"]


def test_a_proof_that_would_not_end_is_refused():
    with pytest.raises(PegwiseError, match="Use the strategy best"):
        build_tree("5x8", "optimal")
