"""A strategy's next guess, with its reasons."""

from dataclasses import dataclass

from pegwise.coach.reasons import explain_choice, explain_probe
from pegwise.coach.splits import Split, split_of
from pegwise.solver.native.tables import UNLIMITED
from pegwise.solver.positions.position import Position
from pegwise.solver.strategies.methods import Strategy


@dataclass(frozen=True)
class Advice:
    """If the guess cannot win, `why_probe` says why to play it and `alternative` is the best that can."""

    split: Split
    reason: str
    why_probe: str | None
    alternative: Split | None


def advise(position: Position, strategy: Strategy, work: int = UNLIMITED) -> Advice:
    guess, proved = strategy.choose(position, work)
    split = split_of(position, guess)
    reason = explain_choice(position, strategy, split, proved)
    if split.possible or strategy.needs_every_clue:
        return Advice(split, reason, None, None)
    candidate = strategy.choose_candidate(position, work)
    alternative = split_of(position, candidate) if candidate else None
    return Advice(split, reason, explain_probe(strategy, split, alternative), alternative)
