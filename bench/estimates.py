"""How far a review's estimates are from a much longer search, on rules that need them: `python -m bench.estimates`."""

import random
import statistics
from unittest.mock import patch

from bench.common import report
from bench.reviews import human_game
from pegwise import Rules, review
from pegwise.solver.strategies import appraisal

RULES = ("5x6-blanks", "5x8", "5x8-blanks")
GAMES = 10
LONGER = 30


def measure(rules: Rules) -> None:
    longer = tuple((width, LONGER * work, LONGER * pairs) for width, work, pairs in appraisal.REVIEW_BUDGET)
    draw, errors, proved, turns = random.Random(1), [], 0, 0
    for _ in range(GAMES):
        game = human_game(rules, draw)
        shown = review(*game, rules)
        with patch.object(appraisal, "REVIEW_BUDGET", longer):
            closer = review(*game, rules)
        turns += len(shown.turns)
        for ours, theirs in zip(shown.turns, closer.turns, strict=True):
            if not ours.exact:
                errors.append(max(abs(ours.expected - theirs.expected), abs(ours.best_expected - theirs.best_expected)))
                proved += theirs.exact
    print(f"\n{rules}: {len(errors)} of {turns} turns are estimates, and the longer search proves {proved} of those")
    report("mean difference in Q or V", statistics.mean(errors), "guess")
    report("largest difference", max(errors), "guess")


if __name__ == "__main__":
    for name in RULES:
        measure(Rules.parse(name))
