"""Replies for each place, alone or among rows with counts, against the plain oracle."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import PegwiseError, explain, parse_transcript, suggest
from pegwise.game.scoring import Clue
from tests.support import drawing, plain
from tests.support.effort import examples

RULES = ["4x6", "3x4", "3x3-blanks", "4x6-unique", "digits3", "digits3-repeats"]
SQUARES = {"green": "🟩", "yellow": "🟨", "gray": "⬛"}


def reply_to(guess, secret, has_marks):
    return plain.colours(secret, guess) if has_marks else plain.score(secret, guess)


def counts(reply):
    return (reply.count("green"), reply.count("yellow")) if len(reply) > 2 else reply


def clue(guess, reply):
    return Clue(guess, *counts(reply), reply if len(reply) > 2 else None)


def fitting(rules, rows):
    return [code for code in plain.codes(rules) if all(reply_to(g, code, len(r) > 2) == r for g, r in rows)]


@st.composite
def games(draw):
    """The first row has marks, and any other may."""
    rules, secret, guesses = draw(drawing.games(RULES, 1, 4))
    marked = [True, *(draw(st.booleans()) for _guess in guesses[1:])]
    rows = [(guess, reply_to(guess, secret, has_marks)) for guess, has_marks in zip(guesses, marked, strict=True)]
    return rules, secret, draw(st.permutations(rows))


@examples(150)
@given(games())
def test_the_suggestion_is_the_oracles(game):
    rules, _secret, rows = game
    left = fitting(rules, rows)
    result = suggest([clue(*row) for row in rows], rules)
    assert result.candidates == len(left)
    if len(left) * rules.codes < 60_000:
        assert result.guess == plain.greedy(plain.codes(rules), left, "knuth", plain.colours)
    assert result.worst_case <= max(map(len, plain.groups(left, result.guess, plain.colours).values()))


@examples(60)
@given(games())
def test_the_best_guess_is_weighed_on_the_codes_that_are_left(game):
    rules, _secret, rows = game
    result = suggest([clue(*row) for row in rows], rules, "best")
    groups = plain.groups(fitting(rules, rows), result.guess, plain.colours)
    assert {group.marks: group.codes for group in result.groups} == {marks: len(g) for marks, g in groups.items()}


@examples(100)
@given(games())
def test_the_explanation_counts_the_same_codes(game):
    rules, _secret, rows = game
    assert explain([clue(*row) for row in rows], rules).candidates == len(fitting(rules, rows))


@examples(200)
@given(games(), st.data())
def test_a_mis_scored_row_is_found_with_all_that_would_fit(game, data):
    rules, secret, rows = game
    wrong = data.draw(st.integers(0, len(rows) - 1))
    guess, truth = rows[wrong]
    other = data.draw(st.sampled_from([code for code in plain.codes(rules) if code != guess]))
    rows[wrong] = (guess, reply_to(guess, other, len(truth) > 2))
    clues = [clue(*row) for row in rows]
    result = suggest(clues, rules, secret=secret)
    true_marks = (truth,) if len(truth) > 2 else None
    mistakes = [] if rows[wrong][1] == truth else [(wrong + 1, (counts(truth),), true_marks)]
    assert [(found.row, found.replies, found.marks) for found in result.mistakes] == mistakes
    if fitting(rules, rows):
        return
    assert explain(clues, rules).clash
    expected = {}
    for row, (guess, reply) in enumerate(rows, 1):
        codes = [code for code in fitting(rules, rows[: row - 1] + rows[row:]) if code != guess or row == len(rows)]
        if replies := {reply_to(guess, code, len(reply) > 2) for code in codes}:
            expected[row] = (set(map(counts, replies)), replies if len(reply) > 2 else set())
    assert {found.row: (set(found.replies), set(found.marks or ())) for found in result.suspects} == expected


@examples(400)
@given(games(), st.data())
def test_marks_read_back_in_squares_or_words_with_yellows_from_either_end(game, data):
    rules, secret, rows = game
    signs = data.draw(st.sampled_from([SQUARES, SQUARES | {"gray": "⬜"}, {mark: f"{mark} " for mark in SQUARES}]))
    between = data.draw(st.sampled_from([" ", ": ", " - ", "\t", "\n", " → "]))
    from_the_right = data.draw(st.booleans())
    lines = []
    for guess, reply in rows:
        marks = plain.colours(secret[::-1], guess[::-1])[::-1] if from_the_right else reply
        lines.append(guess + between + ("".join(map(signs.get, marks)) if len(reply) > 2 else "{} {}".format(*reply)))
    is_all_gray = not any(sign in "".join(lines) for sign in "🟩🟨")
    read = parse_transcript("\n".join(lines), rules, notation="squares-gray" if is_all_gray else None)
    assert [turn.clue for turn in read.turns] == [clue(*row) for row in rows]


def test_marks_that_give_every_copy_a_yellow_are_recognised():
    assert suggest("1123 🟨🟨⬛⬛\n4411 ⬛⬛🟩🟨").hole_by_hole
    assert not suggest("1234 🟩⬛⬛⬛\n1234 ⬛🟩⬛⬛").hole_by_hole


@pytest.mark.parametrize("marks", [("green", "gray", "gray"), ("gray",) * 4, ("green", "gray", "gray", "blue")])
def test_marks_must_agree_with_the_counts(marks):
    with pytest.raises(PegwiseError, match="Row 1: A row needs one mark"):
        suggest([Clue("1234", 1, 0, marks)])


def test_the_one_pool_that_cannot_mix_says_so():
    with pytest.raises(PegwiseError, match="every row or for none"):
        suggest("1234 🟩⬛⬛🟨\n1456 1 3", "4x6-unique", pool="fitting")
