"""Steps against the plain oracle: sound, with no spare row, and complete."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import Game, Rules, explain
from pegwise.reasoner.atoms import Known
from pegwise.reasoner.deductions import whole_reply
from pegwise.reasoner.findings import Finding, Why
from pegwise.reasoner.techniques import TECHNIQUES
from pegwise.web.pages.lessons import technique_examples
from pegwise.words import LANGUAGE
from tests.support import plain
from tests.support.effort import examples
from tests.support.facts import fitting, holding, summary

RULES = [
    "4x6",
    "digits3",
    "digits4",
    "3x4-unique",
    "4x4-blanks",
    "5x3",
    "2x5",
    "digits3-repeats-nolead",
    "digits3-nolead",
]


@st.composite
def games(draw):
    rules = Rules.parse(draw(st.sampled_from(RULES)))
    chance = draw(st.randoms(use_true_random=False))
    secret, easy = rules.code_at(chance.randrange(rules.codes)), draw(st.integers(0, 5)) == 0
    guesses = [
        rules.guesses.code_at(draw(st.integers(0, rules.guesses.count - 1))) for _ in range(draw(st.integers(1, 6)))
    ]
    game = Game.start(rules, secret, "easy" if easy else "normal")
    return game.play_all(guesses[: guesses.index(secret) + 1] if secret in guesses else guesses)


@examples(150)
@given(games())
def test_steps_are_sound_cite_no_spare_row_and_are_complete(game):
    every, result = set(plain.codes(game.rules)), explain(game.turns)
    by_row, by_step = [fitting(every, turn) for turn in game.turns], []
    for number, step in enumerate(result.steps, 1):
        assert all(used < number for used in step.uses) and step.technique in TECHNIQUES
        allowed = holding(every, step.facts)
        wrong = every.intersection(*(by_step[used - 1] for used in step.uses)) - allowed
        assert not wrong.intersection(*(by_row[row - 1] for row in step.rows)), step
        for spare in step.rows:
            assert wrong.intersection(*(by_row[row - 1] for row in step.rows if row != spare)), step
        by_step.append(allowed)
    assert result.complete
    assert summary(game.rules, every.intersection(*by_step)) == summary(game.rules, every.intersection(*by_row))


@examples(60)
@given(games())
def test_the_notebook_has_just_what_is_certain(game):
    codes, notebook = game.fitting(), explain(game.turns).notebook
    for symbol in game.rules.symbols:
        assert notebook.digits.get(symbol) == {(True,): "in", (False,): "out"}.get(tuple({symbol in c for c in codes}))
        for hole in range(game.rules.pegs * (notebook.digits.get(symbol) != "out")):
            seen = tuple({code[hole] == symbol for code in codes})
            assert notebook.cells.get(f"{hole + 1}:{symbol}") == {(True,): "here", (False,): "no"}.get(seen)


def test_a_friend_would_say_so():
    texts = [step.text for step in explain("1234 2 cows\n5678 2 cows", "digits4").steps]
    assert "Rows 1 and 2 have 2+2 digits right. That is all 4. So 0 and 9 are out." in texts


def test_a_wrong_technique_gives_no_wrong_fact(monkeypatch):
    def rash(known, row):
        if row.cells & ~known.settled:
            yield Finding("no-blacks", Why.NO_BLACKS, (row.number,), Known(), Known(0, row.cells & ~known.settled))

    monkeypatch.setattr(whole_reply, "no_blacks", rash)
    steps = explain(Game.start("4x6", "3632").play_all(["1122", "3344", "3526"]).turns).steps
    assert steps and all(fact.holds_for("3632") for step in steps for fact in step.facts)


@examples(80)
@given(st.sampled_from(["4x6", "digits3"]), st.randoms(use_true_random=False))
def test_rows_that_no_code_fits_name_a_clash_with_none_to_spare(name, chance):
    rules = Rules.parse(name)
    every = plain.codes(rules)
    rows = [
        (chance.choice(every), black := chance.randrange(rules.pegs), chance.randint(0, rules.pegs - black))
        for _ in range(5)
    ]
    result = explain(rows, rules)
    assert (result.clash is None) == (result.candidates > 0)
    if result.clash:
        sets = {row: fitting(set(every), result.turns[row - 1]) for row in result.clash.rows}
        assert not set(every).intersection(*sets.values()) and result.steps == ()
        assert all(set(every).intersection(*(sets[row] for row in sets if row != spare)) for spare in sets)


def test_the_largest_rules_stop_early_and_say_so():
    game = Game.start("6x9-blanks", "1123_9").play_all(["112233", "121_39", "9_3211", "311_92"])
    result = explain(game.turns)
    assert (result.complete, "too long" in result.note) == (False, True)
    assert all(fact.holds_for(game.secret) for step in result.steps for fact in step.facts)


def test_a_long_game_is_explained_by_its_telling_rows():
    game = Game.start("digits4", "4271", "easy").play_all(["0356"] * 40 + ["1247"])
    assert {row for step in explain(game.turns).steps for row in step.rows} == {1, 41}


@pytest.mark.parametrize("example", technique_examples(LANGUAGE.get()), ids=lambda example: example[0].name)
def test_each_lesson_shows_its_technique(example):
    technique, _rules, _turns, steps = example
    assert steps[-1].technique == technique.name
