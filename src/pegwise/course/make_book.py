"""The command behind `make course`. It draws many positions, and keeps the plainest of each topic."""

import json
from collections import Counter
from collections.abc import Iterator
from random import Random

from pegwise.course.book import BOOK, GAMES, exercise_at
from pegwise.course.chapters import topics_for
from pegwise.course.exercises import Exercise
from pegwise.game.rules import Rules
from pegwise.reasoner.wording.lines import words_in

KEPT = 8
_ENOUGH = 80
_MOST_DRAWS = 6000
# In words: what a row or a given fact costs a reader, and what it costs to be like an exercise that is kept.
_COST_OF_GIVEN = 10
_COST_OF_LIKENESS = 6
_ROWS = {
    **dict.fromkeys(("reading", "marks", "no-pins", "all-found", "no-blacks", "counting-repeats"), (1,)),
    **dict.fromkeys(("no-whites", "no-room"), (1, 2)),
    **dict.fromkeys(("fitting", "only-left", "used-up", "one-change", "rows-add-up"), (2,)),
}
_USUAL_ROWS = (2, 3)


def _draw(rules: Rules, topic: str, chance: Random) -> list[str]:
    """A secret and its guesses, which lean towards the topic where chance alone would seldom find it."""
    codes = [
        rules.code_at(chance.randrange(rules.codes))
        for _code in range(1 + chance.choice(_ROWS.get(topic, _USUAL_ROWS)))
    ]
    if topic in ("all-found", "last-place", "shared-places"):
        for row in range(1, len(codes)):
            if row == 1 or chance.random() < 0.5:
                codes[row] = "".join(chance.sample(codes[0], rules.pegs))
    if topic == "one-change":
        hole = chance.randrange(rules.pegs)
        codes[2] = codes[1][:hole] + chance.choice(rules.symbols) + codes[1][hole + 1 :]
    return codes


def _is_apt(rules: Rules, topic: str, codes: list[str]) -> bool:
    secret, *guesses = codes
    if len(set(codes)) < len(codes) or not all(map(rules.guesses.allows, guesses)):
        return False
    match topic:
        case "rows-add-up":
            return not set(guesses[0]) & set(guesses[1])
        case "reading" | "marks":
            return len(set(secret) & set(guesses[0])) > 1
        case "counting-repeats" | "no-pins":
            return len(set(guesses[0])) > 1
        case "last-place":
            return all(len(set(code)) == rules.pegs for code in codes)
        case "no-blacks":
            return len(set(guesses[0]) & set(secret)) > 2
        case _:
            return all(len(set(guess)) > 2 for guess in guesses)


def _found(rules: Rules, topic: str) -> Iterator[tuple[str, Exercise]]:
    chance = Random(f"{rules.name} {topic}")
    found = 0
    for _number in range(_MOST_DRAWS):
        codes = _draw(rules, topic, chance)
        if _is_apt(rules, topic, codes) and (exercise := exercise_at(rules, topic, position := " ".join(codes))):
            yield position, exercise
            found += 1
            if found == _ENOUGH:
                return


def _effort(exercise: Exercise) -> int:
    said = [*exercise.given, *(line.parts for line in exercise.working.lines)]
    repeats = sum(len(clue.guess) - len(set(clue.guess)) for clue in exercise.clues)
    if exercise.secret:  # A reply to read is plainest with one of everything.
        return repeats - len(exercise.working.lines) * _COST_OF_LIKENESS
    return sum(map(words_in, said)) + _COST_OF_GIVEN * (len(exercise.given) + len(exercise.clues)) + repeats


def _look(exercise: Exercise) -> tuple[object, ...]:
    if exercise.left:  # So that the best guess is sometimes one that cannot win.
        return (exercise.picks[0].code in exercise.left,)
    return exercise.question[0], *((clue.black, clue.white) for clue in exercise.clues)


def plainest(rules: Rules, topic: str) -> list[str]:
    found = dict(_found(rules, topic))
    kept: list[str] = []
    looks: Counter[tuple[object, ...]] = Counter()
    while found and len(kept) < KEPT:
        kept.append(min(found, key=lambda each: _effort(found[each]) + _COST_OF_LIKENESS * looks[_look(found[each])]))
        looks[_look(found.pop(kept[-1]))] += 1
    return kept


def main() -> None:
    book = {rules.name: {topic: plainest(rules, topic) for topic in topics_for(rules)} for rules in GAMES}
    BOOK.write_text(json.dumps(book, indent=1) + "\n")


if __name__ == "__main__":
    main()
