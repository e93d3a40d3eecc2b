"""The Learn pages, and the figures on them. Each comes from the engine, or a test checks it against the engine."""

from functools import cache
from typing import Any

from pegwise.coach.explaining import explain
from pegwise.coach.splits import Split, split_of
from pegwise.game.rules import BULLS_AND_COWS, CLASSIC, Rules
from pegwise.game.scoring import answer
from pegwise.reasoner.steps import Step, only_these
from pegwise.reasoner.techniques import TECHNIQUES, Technique
from pegwise.solver.books import entries_of, opening_total
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.positions.tree import Tree, walk
from pegwise.solver.search.optimal import openings
from pegwise.space.game import Game
from pegwise.space.turns import Turn
from pegwise.words import N_, Language

LESSONS = {
    "mastermind": (N_("Mastermind rules"), N_("Pegs, pins, and what happens when a colour repeats.")),
    "bulls-and-cows": (N_("Bulls and Cows rules"), N_("The number game, with worked examples.")),
    "strategy": (N_("Playing better"), N_("Openings, consistent guessing, colours first, counting duplicates.")),
    "techniques": (N_("Reasoning it out"), N_("The steps that turn replies into facts, each with an example.")),
    "knuth": (N_("Knuth’s method"), N_("How to win in five guesses every time, step by step.")),
    "wordle": (N_("The link to Wordle"), N_("The same idea, with one large difference.")),
    "history": (N_("A short history"), N_("From pencil and paper to plastic pegs.")),
    "faq": (N_("Questions and answers"), N_("Dailies, streaks, par, privacy and more.")),
}
# These two take a search, which the server never runs for a page.
KNUTH_EXAMPLE = ("3632", ("1122", "1344", "3526", "1462", "3632"))
KNUTH_HISTOGRAM = (1, 6, 62, 533, 694)
# For each technique, the rules, the secret and the guesses of a game that calls for it.
_EXAMPLES = {
    "marks": "4x6 1345 1432",
    "no-pins": "4x6 3456 1122",
    "all-found": "digits4 2940 9042",
    "no-blacks": "4x6 1311 4144",
    "last-place": "4x6 3333 5425 1645",
    "only-left": "digits4 6130 8942 2389",
    "used-up": "4x6 3432 5323 6361",
    "no-whites": "digits4 3608 1258",
    "counting-repeats": "4x6 3625 1431",
    "either-way": "digits4 7918 8291 4158 4265",
    "shared-places": "digits4 3750 1039 0529 5073",
    "rows-add-up": "digits4 2165 1234 5678",
    "one-change": "digits4 1590 1234 1235",
    "no-room": "4x6 6626 6341",
    "suppose": "digits4 0657 3172 1786 2364",
}


@cache
def technique_examples(language: Language) -> list[tuple[Technique, Rules, tuple[Turn, ...], list[Step]]]:
    """With the first step that uses the technique, after those that it builds on. `language` is the one in hand."""
    examples = []
    for name, technique in TECHNIQUES.items():
        rules, secret, *guesses = _EXAMPLES[name].split()
        game = Game.start(rules, secret, "easy" if name == "marks" else "normal").play_all(guesses)
        steps = explain(game.turns).steps
        number = next(number for number, step in enumerate(steps, 1) if step.technique == name)
        examples.append((technique, game.rules, game.turns, list(only_these(steps, {number}))))
    return examples


def _average_after(start: Position, opening: str) -> float:
    return opening_total(entries_of(start.setup.name), start, opening) / len(start)


def _knuth_steps() -> list[tuple[Split, int, int]]:
    secret, guesses = KNUTH_EXAMPLE
    position, steps = Position.start(Setup(CLASSIC)), []
    for guess in guesses:
        before, position = position, position.after(answer(secret, guess))
        steps.append((split_of(before, guess), len(before), len(position)))
    return steps


@cache
def figures() -> dict[str, Any]:
    start = Position.start(Setup(CLASSIC))
    lowest_first = walk(start, lambda position: position.lowest)
    return {
        "openings": {code: (split_of(start, code), _average_after(start, code)) for code in openings(CLASSIC.guesses)},
        "digit_opening": split_of(Position.start(Setup(BULLS_AND_COWS)), "0123"),
        "consistent": Tree(CLASSIC, "lowest candidate", False, 0.0, False, lowest_first),
        "knuth_secret": KNUTH_EXAMPLE[0],
        "knuth_steps": _knuth_steps(),
        "knuth_histogram": KNUTH_HISTOGRAM,
    }
