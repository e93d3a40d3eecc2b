"""The book of positions, and the course that is worked out from it. A position is a secret and then its guesses."""

import json
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pegwise.course.chapters import Chapter, chapters_for, idea_of, title_of
from pegwise.course.deducing import deducing
from pegwise.course.exercises import Exercise
from pegwise.course.guessing import choosing, fitting, reading
from pegwise.game.rules import BULLS_AND_COWS, CLASSIC, Rules
from pegwise.game.scoring import answer

BOOK = Path(__file__).with_name("positions.json")
GAMES = (CLASSIC, BULLS_AND_COWS)


@dataclass(frozen=True)
class Topic:
    """One `idea`. The first of its `exercises` is the plainest, and is shown as the example."""

    title: str
    idea: str
    exercises: list[Exercise]


@dataclass(frozen=True)
class Course:
    """For one game. It has a topic for each technique, also for those that no chapter teaches."""

    rules: str
    chapters: list[Chapter]
    topics: dict[str, Topic]


def exercise_at(rules: Rules, topic: str, position: str) -> Exercise | None:
    """The same in every language but for its words. None, if the position does not suit the topic."""
    secret, *guesses = position.split()
    clues = [answer(secret, guess, easy=topic == "marks") for guess in guesses]
    chance = Random(position)
    match topic:
        case "reading":
            return reading(rules, secret, clues[0])
        case "fitting":
            return fitting(rules, secret, clues, chance)
        case "choosing":
            return choosing(rules, clues, chance)
        case _:
            return deducing(rules, topic, clues, chance)


def positions_for(rules: Rules) -> dict[str, list[str]]:
    """By their topics."""
    book: dict[str, dict[str, list[str]]] = json.loads(BOOK.read_bytes())
    return book[rules.name]


def course_for(rules: Rules) -> Course:
    """In the language in hand."""
    topics = {}
    for topic, positions in positions_for(rules).items():
        exercises = [exercise for position in positions if (exercise := exercise_at(rules, topic, position))]
        topics[topic] = Topic(title_of(rules, topic), idea_of(rules, topic), exercises)
    return Course(rules.name, chapters_for(rules), topics)
