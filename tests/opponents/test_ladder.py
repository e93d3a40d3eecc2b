import json
import random
from dataclasses import replace
from statistics import mean

import pytest

from pegwise import Rules, build_tree
from pegwise.game.modes import DUEL_RULES
from pegwise.game.rules import all_rules
from pegwise.game.scoring import answer
from pegwise.opponents.ladder import Relabelling
from pegwise.opponents.trees import TREES
from tests.support.duels import guesses_at
from tests.support.effort import slow


def total_of_master(rules, seed):
    return sum(len(guesses_at(rules.code_at(index), rules, "master", seed)) for index in range(rules.codes))


@pytest.mark.parametrize(("name", "total"), [("4x6", 5625), ("digits4", 26_274)])
@pytest.mark.parametrize("seed", [1, slow(2, id="2"), slow(3, id="3")])
def test_master_has_the_published_total(name, total, seed):
    assert total_of_master(Rules.parse(name), seed) == total


@pytest.mark.parametrize("name", ["digits3", "3x4-unique", "3x3-blanks"])
def test_master_plays_as_well_as_the_proof_with_a_tree_or_without(name):
    assert total_of_master(Rules.parse(name), 1) == build_tree(name, "optimal", pool="any").total


def test_each_of_the_one_tap_rules_has_a_tree():
    assert json.loads(TREES.read_bytes()).keys() == DUEL_RULES.keys()


def test_a_relabelling_keeps_the_rules_and_the_replies():
    draw = random.Random(1)
    for rules in all_rules():
        relabelling = Relabelling.draw(rules, draw)
        for _ in range(10):
            secret, guess = (codes.code_at(draw.randrange(codes.count)) for codes in (rules.secrets, rules.guesses))
            new_secret, new_guess = relabelling.apply(secret), relabelling.apply(guess)
            assert rules.secrets.allows(new_secret) and rules.guesses.allows(new_guess)
            assert replace(answer(new_secret, new_guess), guess=guess) == answer(secret, guess)
            assert relabelling.inverse.apply(new_guess) == guess


@pytest.mark.parametrize(("opponent", "ratio"), [("beginner", 1.7), ("club", 1.25)])
@pytest.mark.parametrize(("name", "par"), [("4x6", 5625 / 1296), ("digits4", 26_274 / 5040)])
def test_the_forgetful_average_their_share_of_par(opponent, ratio, name, par):
    rules, draw = Rules.parse(name), random.Random(1)
    games = [guesses_at(rules.code_at(draw.randrange(rules.codes)), rules, opponent, seed) for seed in range(600)]
    assert all(len(set(guesses)) == len(guesses) for guesses in games)
    assert mean(map(len, games)) / par == pytest.approx(ratio, rel=0.06)
