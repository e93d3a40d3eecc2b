import gzip
import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import Rules, build_tree, review
from pegwise.game.rules import STANDARD_RULES
from pegwise.solver import books
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.search.lookahead import Searcher
from pegwise.solver.strategies.shipped import BOUNDED_STRATEGIES
from pegwise.solver.upkeep import make_books as make
from pegwise.solver.upkeep import prove_books as prove
from tests.support import drawing, plain
from tests.support.effort import slow
from tests.support.positions import position_of

MUST_BE_PROVED = {rules.name for rules in STANDARD_RULES if rules.pegs == 4} | {"5x6-unique", "5x6-unique-blanks"}
# The quick run replays the books of rules with no more codes than the classic game.
QUICK_CODES = 1296
# From supermastermind.github.io/playonline/optimal_strategy.html, opening 11223.
PUBLISHED_HARD_5X8 = 179_929


def test_the_books_are_small():
    assert sum(path.stat().st_size for path in books.FOLDER.glob("*.json*")) <= 3_000_000


@pytest.mark.parametrize("rules", [slow(rules, when=rules.codes > QUICK_CODES) for rules in STANDARD_RULES], ids=str)
def test_best_replays_and_every_guarantee_holds(rules):
    trees = {strategy: build_tree(rules, strategy) for strategy in BOUNDED_STRATEGIES}
    assert books.guarantees_of(rules) == {name: {"worst": t.worst, "total": t.total} for name, t in trees.items()}
    best, booked = trees["best"], books.book_value(Position.start(Setup(rules)))
    assert plain.replay(best.to_dict(), plain.codes(rules)) == list(best.histogram)
    assert (best.total, best.proved) == (booked.total, booked.proved)
    assert best.total == plain.REFERENCE["optimal_totals"].get(rules.name, min(tree.total for tree in trees.values()))
    assert best.proved or rules.name not in MUST_BE_PROVED
    assert max(tree.worst for tree in trees.values()) <= rules.max_guesses()
    assert rules.name != "5x8" or best.total <= 178_500


@pytest.mark.parametrize(
    "setup", [slow(setup, when=setup.rules.codes > QUICK_CODES, id=name) for name, setup in books.SETUPS.items()]
)
def test_every_entry_adds_up(setup):
    """Each total is its candidates plus its groups' totals, and a group with no entry is told apart at once."""
    reply = plain.colours if setup.easy else plain.score

    @cache
    def position_at(key):
        earlier, _, last = key.rpartition(" ")
        return books.position_at(position_at(earlier), last) if key else Position.start(setup)

    def total_of(group):
        if len(group) > 2:
            if value := books.book_value(group):
                return value.total
            codes = list(map(group.spell, group.candidates))
            assert any(len(plain.groups(codes, guess, reply)) == len(codes) for guess in codes)
        return 2 * len(group) - 1

    entries = books.entries_of(setup.name)
    assert "" in entries
    for key, (guess, total, _) in entries.items():
        position = position_at(key)
        assert setup.pattern.index_of(guess) in position.pool()
        assert total == len(position) + sum(map(total_of, position.open_groups(guess).values())), key


@given(drawing.games(["4x6", "4x6-unique-blanks", "digits4"], 1, 2), st.data())
def test_a_look_up_through_symmetry_agrees_with_the_live_search(game, data):
    setup = data.draw(st.sampled_from([setup for setup in books.SETUPS.values() if setup.rules == game[0]]))
    position, _ = position_of(*game, setup.easy, setup.pool)
    booked = books.book_value(position)
    assert booked or len(position.clues) > 1 or len(position) < 14
    if booked and len(position) < 400:
        searcher = Searcher(position)
        played = sum(searcher.value(group).total for group in position.open_groups(booked.guess).values())
        assert booked.total == searcher.value(position).total == len(position) + played


def test_the_command_makes_the_shipped_book_and_resumes(tmp_path, monkeypatch):
    def made():
        make.write_book(Setup(Rules()), tmp_path, tmp_path / "progress")
        return json.loads(gzip.decompress((tmp_path / "4x6.json.gz").read_bytes()))["positions"]

    assert made() == books.entries_of("4x6")
    monkeypatch.setattr(make, "solve", lambda *_: pytest.fail("finished work was done again"))
    assert made() == books.entries_of("4x6")


def test_proving_again_confirms_a_book_and_catches_a_wrong_total(monkeypatch, capsys):
    entries = books.entries_of("4x6")
    assert prove.main(["4x6"]) == 0
    assert f"{len(entries):,} totals searched" in capsys.readouterr().out
    key = max(entries, key=len)
    monkeypatch.setitem(entries, key, (entries[key][0], entries[key][1] + 1, 1))
    assert prove.main(["4x6"]) == 1
    assert f"for {key}, but the least is" in capsys.readouterr().out


@pytest.mark.parametrize(("name", "opening"), [("4x6", "2211"), ("3x5", None), ("4x4-blanks", "1_23")])
def test_best_is_optimal_beyond_the_main_line(name, opening):
    best = build_tree(name, "best", opening)
    assert (best.total, best.proved) == (build_tree(name, "optimal", opening).total, True)


def test_hard_5x8_has_the_published_optimum_as_its_par():
    reviewed = review("54321", ["11223"], "5x8", hard=True)
    assert (reviewed.par, reviewed.turns[0].loss, reviewed.turns[0].exact) == (PUBLISHED_HARD_5X8 / 32768, 0, True)


@pytest.mark.slow
def test_best_replays_hard_5x8_for_the_published_optimum():
    tree = build_tree("5x8", "best", pool="fitting")
    assert (tree.total, tree.proved) == (PUBLISHED_HARD_5X8, True)
    assert plain.replay(tree.to_dict(), plain.codes(tree.rules)) == list(tree.histogram)
