"""Single Knuth moves, and finding a mis-scored row: `python -m bench.moves`."""

import random
from functools import partial

from bench.common import median_seconds, peak_megabytes, report
from pegwise import Rules, suggest
from pegwise.coach.advice import advise
from pegwise.game.rules import VARIANTS
from pegwise.game.scoring import answer
from pegwise.solver.native.machine import warm_up
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.search.optimal import openings
from pegwise.solver.strategies.shipped import STRATEGIES


def hard_positions(rules: Rules, draw: random.Random, tries: int) -> list[Position]:
    """The start, each opening's largest groups, and the largest that random further guesses leave.

    Many candidates with little symmetry make a move slow, and poor guesses lead there.
    """
    start = Position.start(Setup(rules))
    found = [
        start,
        *(group for guess in openings(rules.guesses) for group in list(start.open_groups(guess).values())[:3]),
    ]
    for _ in range(tries):
        position = start
        for _ in range(3):
            colours = draw.sample(rules.symbols, draw.randint(2, len(rules.symbols)))
            guess = "".join(draw.choices(colours, k=rules.pegs))
            position = next(iter(position.open_groups(guess).values()), position)
            found.append(position)
    return found


def slowest_move(rules: Rules, tries: int, runs: int) -> float:
    positions = hard_positions(rules, random.Random(1), tries)
    return max(median_seconds(partial(advise, position, STRATEGIES["knuth"]), runs) for position in positions)


def slowest_diagnosis() -> float:
    rules, draw, slowest = Rules.parse("5x8-blanks"), random.Random(1), 0.0
    for _ in range(20):
        secret, *guesses = (rules.code_at(draw.randrange(rules.codes)) for _ in range(13))
        rows = [(clue.guess, clue.black, clue.white) for clue in map(partial(answer, secret), guesses)]
        rows[draw.randrange(12)] = (guesses[0], 4, 0)
        assert suggest(rows, rules).candidates == 0
        slowest = max(slowest, median_seconds(partial(suggest, rows, rules), 3))
    return slowest


def main() -> None:
    warm_up()
    report("slowest diagnosis of 12 rows of 5x8-blanks", slowest_diagnosis(), "s", at_most=0.2)
    slowest, rules = max((slowest_move(rules, 30, 3), rules.name) for rules in VARIANTS)
    report(f"slowest Knuth move in the 16 variants ({rules})", 1000 * slowest, "ms", at_most=50)
    report("slowest Knuth move in 6x9", slowest_move(Rules.parse("6x9"), 15, 1), "s", at_most=3)
    report("peak memory", peak_megabytes(), "MB", at_most=400)


if __name__ == "__main__":
    main()
