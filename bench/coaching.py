"""How the coach talks, in 200 careless games of each kind: `python -m bench.coaching`."""

import random
import re
import statistics
from collections import Counter

from bench.common import report
from bench.reviews import human_game
from pegwise import Game, Rules, explain, review
from pegwise.reasoner.wording.lines import Picture, words_in

GAMES = 200
MANY_CODES = 100


def measure_steps(games: list[Game]) -> None:
    """Those that a nudge could give, before each guess but the first."""
    positions = [explain(game.turns[:rows]) for game in games for rows in range(1, len(game.turns))]
    steps = [step for position in positions for step in position.steps if step.shown]
    lengths = [sum(words_in(line.parts) for line in step.lines) for step in steps]
    direct = [length for length, step in zip(lengths, steps, strict=True) if step.technique != "suppose"]
    wide_open = [position for position in positions if position.candidates >= MANY_CODES]
    report("the median shown step", statistics.median(lengths), "words")
    report("shown steps within 30 words", 100 * sum(length <= 30 for length in lengths) / len(steps), "%", at_least=85)
    report("the longest step that is no supposition", max(direct), "words")
    report("the longest supposition, which is walked line by line", max(lengths), "words")
    report("the longest line", max(words_in(line.parts) for step in steps for line in step.lines), "words", at_most=20)
    report("shown steps that are `no-room`", 100 * sum(step.technique == "no-room" for step in steps) / len(steps), "%")
    advised = sum(bool(position.advice) for position in wide_open)
    report(f"positions of {MANY_CODES} codes or more that have advice", 100 * advised / len(wide_open), "%")


def measure_lessons(games: list[Game]) -> None:
    reviews = [review(game.secret, [turn.guess for turn in game.turns], game.rules) for game in games]
    lessons = [(result.lesson, len(result.turns)) for result in reviews if result.lesson]
    frames = {
        re.sub(
            r"[\d#,]+( and [\d#]+)?", "#", "".join("#" if isinstance(part, Picture) else part for part in lesson.parts)
        )
        for lesson, _rows in lessons
    }
    scolded = sum(lesson.row == rows and lesson.kind not in ("praise", "luck") for lesson, rows in lessons)
    print(f"kinds of lesson: {dict(Counter(lesson.kind for lesson, _rows in lessons).most_common())}")
    report("different lessons", len({lesson.text for lesson, _rows in lessons}), "")
    report("the same, with symbols and numbers left out", len(frames), "")
    report("the longest lesson", max(words_in(lesson.parts) for lesson, _rows in lessons), "words", at_most=25)
    report("lessons that scold a winning guess", scolded, "", at_most=0)


def main() -> None:
    for rules in map(Rules.parse, ("4x6", "digits4")):
        draw = random.Random(1)
        played = (human_game(rules, draw) for _ in range(GAMES))
        games = [Game.start(rules, secret).play_all(guesses[: rules.max_guesses()]) for secret, guesses in played]
        print(f"\n{rules}")
        measure_steps(games)
        measure_lessons(games)


if __name__ == "__main__":
    main()
