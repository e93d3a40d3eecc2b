"""What each guess of a game cost, against perfect play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pegwise.errors import PegwiseError
from pegwise.game.scoring import Clue
from pegwise.solver.positions.position import Position
from pegwise.solver.search.lookahead import Value
from pegwise.solver.strategies.appraisal import appraise
from pegwise.words import _


@dataclass(frozen=True, eq=False)
class Move:
    """A guess in a position. A guess that is played there again is the same move."""

    before: Position
    clue: Clue
    groups: dict[Clue, Position]

    @property
    def after(self) -> Position:
        return self.groups[self.clue]

    @property
    def open_groups(self) -> list[Position]:
        return [group for reply, group in self.groups.items() if not reply.wins]


@dataclass(frozen=True, slots=True)
class Cost:
    """In guesses: `expected` is Q of the guess, `best_expected` is V before it, `remaining` is V after it."""

    best_guess: str
    expected: float
    best_expected: float
    remaining: float
    exact: bool


def moves_of(start: Position, clues: Sequence[Clue], most_scores: int) -> list[Move]:
    """Raises PegwiseError if that takes scoring more pairs of a guess and a candidate than allowed."""
    known: dict[tuple[Position, Clue], Move] = {}
    position = start
    moves = []
    for clue in clues:
        if (position, clue) not in known:
            if (most_scores := most_scores - len(position)) < 0:
                command = f"pegwise review SECRET GUESS... --rules {start.rules}"
                raise PegwiseError(
                    "too-large", _("This game is too long for the site. Run: {command}", command=command)
                )
            known[position, clue] = Move(position, clue, position.split(clue.guess))
        moves.append(known[position, clue])
        position = moves[-1].after
    return moves


def weigh_game(start: Position, moves: Sequence[Move]) -> tuple[Value, dict[Move, Cost]]:
    """The value of the start, and the cost of each move. One that rules nothing out needs no search."""
    distinct = list(dict.fromkeys(moves))
    line = dict.fromkeys([start, *(move.after for move in distinct)])
    values = appraise(list(line), [group for move in distinct for group in move.open_groups if group not in line])

    def total_after(move: Move) -> float:
        return len(move.before) + sum(values[group].total for group in move.open_groups)

    # From the end backwards: a guess that beats a position's estimate corrects it, for every turn that meets it.
    for move in reversed(distinct):
        value = values[move.before]
        total = total_after(move)
        if not value.proved and total < value.total:
            values[move.before] = replace(value, total=total, guess=move.clue.guess)

    def cost_of(move: Move) -> Cost:
        best = values[move.before]
        total = total_after(move)
        size = len(move.before)
        exact = best.proved and all(values[group].proved for group in move.open_groups)
        total = max(total, best.total)  # An estimate of Q may be below a proved V.
        best_guess = move.clue.guess if total == best.total else best.guess
        remaining = 0.0 if move.clue.wins else values[move.after].total / len(move.after)
        return Cost(best_guess, total / size, best.total / size, remaining, exact)

    return values[start], {move: cost_of(move) for move in distinct}
