"""The course's book, replayed. Answers are checked by scoring every code, apart from the reasoner."""

import re
from functools import cache

import pytest

from pegwise.course.book import GAMES, course_for, positions_for
from pegwise.course.chapters import topics_for
from pegwise.course.make_book import KEPT
from pegwise.game.scoring import answer
from pegwise.reasoner.techniques import TECHNIQUES
from pegwise.reasoner.wording.lines import MOST_WORDS, Picture, words_in

course_of = cache(course_for)
each_game = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)


def exercises_in(rules, *topics):
    return [exercise for topic in topics for exercise in course_of(rules).topics[topic].exercises]


def fitting(rules, exercise):
    codes = map(rules.code_at, range(rules.codes))
    return [code for code in codes if all(clue.fits(code) for clue in exercise.clues)]


def answers(exercise, pick, codes):
    """Whether the pick answers the question as a player reads it."""
    words = "".join(part.symbol if isinstance(part, Picture) else part for part in exercise.question)
    if counted := re.match(r"How many (\d) .* at most", words):
        return max(code.count(counted[1]) for code in codes) == pick.count
    place = re.search(r"place (\d)", words)
    found = [code[int(place[1]) - 1] == pick.code if place else pick.code in code for code in codes]
    return all(found) if "must" in words else not any(found)


@each_game
def test_every_position_still_suits_its_topic(rules):
    """After a change to the reasoner, `make course` mends this."""
    course = course_of(rules)
    assert list(positions_for(rules)) == topics_for(rules)
    assert {name: len(topic.exercises) for name, topic in course.topics.items()} == dict.fromkeys(course.topics, KEPT)
    assert 7 <= len(course.chapters) <= 10


def test_every_technique_can_be_practised():
    assert {topic for rules in GAMES for topic in course_of(rules).topics} >= {*TECHNIQUES, "choosing"}


@each_game
def test_an_exercise_has_one_right_pick_and_short_lines(rules):
    for exercise in exercises_in(rules, *topics_for(rules)):
        objections = [pick.objection for pick in exercise.picks if pick.objection]
        assert len(objections) == len(exercise.picks) - 1 >= 2
        assert all(words_in(line.parts) <= MOST_WORDS for line in (*objections, *exercise.working.lines))


@each_game
def test_a_deduction_is_certain_and_each_wrong_pick_is_shown_a_code_against_it(rules):
    for exercise in exercises_in(rules, *set(topics_for(rules)) & set(TECHNIQUES)):
        codes = fitting(rules, exercise)
        for pick in exercise.picks:
            assert answers(exercise, pick, codes) == (pick.objection is None), exercise
            if pick.objection and pick.objection.supposed:
                against = "".join(fact.symbol for fact in pick.objection.supposed)
                assert against in codes and not answers(exercise, pick, [against])


@each_game
def test_only_the_right_reply_is_the_one_that_the_guess_gets(rules):
    for exercise in exercises_in(rules, "reading"):
        assert all(pick.clue.fits(exercise.secret) == (pick.objection is None) for pick in exercise.picks)


@each_game
def test_a_guess_that_does_not_fit_is_shown_the_row_that_it_breaks(rules):
    for exercise in exercises_in(rules, "fitting"):
        for pick in exercise.picks:
            broken = tuple(row for row, clue in enumerate(exercise.clues, 1) if not clue.fits(pick.code))
            assert broken == (pick.objection.rows if pick.objection else ())


@each_game
def test_only_the_right_guess_tells_the_codes_left_apart(rules):
    for exercise in exercises_in(rules, "choosing"):
        assert list(exercise.left) == fitting(rules, exercise)
        for pick in exercise.picks:
            replies = {answer(code, pick.code) for code in exercise.left}
            assert (len(replies) == len(exercise.left)) == (pick.objection is None)
