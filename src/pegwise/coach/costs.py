"""What each guess of a game cost, against perfect play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from pegwise.game.scoring import Clue
from pegwise.solver.appraisal import appraise
from pegwise.solver.lookahead import Value
from pegwise.solver.position import Position


@dataclass(frozen=True, slots=True)
class Cost:
    """In guesses: `expected` is Q of the guess, `best_expected` is V before it, `remaining` is V after it."""

    before: Position
    after: Position
    best_guess: str
    expected: float
    best_expected: float
    remaining: float
    exact: bool


def weigh_game(start: Position, clues: Sequence[Clue]) -> tuple[Value, list[Cost]]:
    """The value of the start, and the cost of each turn."""
    line = list(accumulate(clues, Position.after, initial=start))
    steps = list(zip(line, clues, line[1:], strict=False))
    groups = {(before, clue.guess): _groups(before, clue, after) for before, clue, after in dict.fromkeys(steps)}
    on_line = dict.fromkeys(line)
    values = appraise(list(on_line), [g for split in groups.values() for g in split if g not in on_line])

    def total_after(position: Position, guess: str) -> float:
        return len(position) + sum(values[group].total for group in groups[position, guess])

    # From the end backwards: a guess that beats a position's estimate corrects it, for every turn that meets it.
    for before, clue, _ in reversed(steps):
        total = total_after(before, clue.guess)
        if not values[before].proved and total < values[before].total:
            guess = clue.guess if start.rules.is_code(clue.guess) else values[before].guess
            values[before] = replace(values[before], total=total, guess=guess)

    costs = []
    for before, clue, after in steps:
        best, total = values[before], total_after(before, clue.guess)
        exact = best.proved and all(values[group].proved for group in groups[before, clue.guess])
        is_code = start.rules.is_code(clue.guess)
        if is_code or not exact:
            total = max(total, best.total)
        best_guess = clue.guess if is_code and total == best.total else best.guess
        remaining = 0.0 if clue.wins else values[after].total / len(after)
        costs.append(Cost(before, after, best_guess, total / len(before), best.total / len(before), remaining, exact))
    return values[start], costs


def _groups(before: Position, clue: Clue, after: Position) -> list[Position]:
    """The positions that the guess can lead to, with the real one as the very position that the game met."""
    return [after if reply == clue else group for reply, group in before.split(clue.guess).items() if not reply.wins]
