"""A strategy's next guess, with its reasons."""

from dataclasses import dataclass

from pegwise.coach.reasons import explain_choice, explain_probe
from pegwise.coach.splits import Split, split_of
from pegwise.solver.position import Position
from pegwise.solver.strategies import choose, choose_candidate
from pegwise.solver.tables import UNLIMITED


@dataclass(frozen=True)
class Advice:
    """If the guess cannot win, `why_probe` says why to play it and `alternative` is the best that can."""

    split: Split
    reason: str
    why_probe: str | None
    alternative: Split | None


def advise(position: Position, strategy: str, work: int = UNLIMITED) -> Advice:
    guess, proved = choose(position, strategy, work)
    split = split_of(position, guess)
    reason = explain_choice(position.rules, strategy, len(position), split, proved)
    if split.possible:
        return Advice(split, reason, None, None)
    candidate = choose_candidate(position, strategy, work)
    alternative = split_of(position, candidate) if candidate else None
    return Advice(split, reason, explain_probe(position.rules, strategy, split, alternative), alternative)
