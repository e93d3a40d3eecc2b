"""Why a strategy plays its guess, in words."""

from collections.abc import Callable

from pegwise.coach.splits import Split
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.strategies.methods import Figure, Strategy
from pegwise.solver.strategies.shipped import PROVED
from pegwise.words import N_, _, decimal, sentences

# How to read a figure, whether less is better, and how to set it beside that of the best guess that could win.
_FIGURES: dict[Figure, tuple[Callable[[Split], float], bool, str]] = {
    "worst": (
        lambda split: split.worst_case,
        True,
        N_("The best guess that could win might leave {candidate} rather than {probe}."),
    ),
    "average": (
        lambda split: round(split.average_group, 1),
        True,
        N_("On average, the best guess that could win leaves {candidate} rather than {probe}."),
    ),
    "replies": (
        lambda split: len(split.groups),
        False,
        N_("It can get {probe} different replies, against {candidate} for the best guess that could win."),
    ),
}


def _shown(figure: float) -> float | str:
    return decimal(figure, 1) if isinstance(figure, float) else figure


def explain_choice(position: Position, strategy: Strategy, split: Split, proved: bool) -> str:
    if len(position) == 1 and split.possible:
        return _("Only this one fits every clue.")
    if len(position) == 2 and split.possible:
        return _("Two codes are left, so it is a coin toss. If this is not it, the other is.")
    figures = {name: _shown(read(split)) for name, (read, _less, _words) in _FIGURES.items()}
    reason = _(PROVED if proved else strategy.explanation, options=len(position), **figures)
    return sentences(reason, explain_pool(position.setup))


def explain_pool(setup: Setup) -> str | None:
    """What was left out, where the pool is narrower than the guesses that the board accepts."""
    if setup.pool == "fitting":
        return _("Only guesses that fit every reply were weighed.")
    return None if setup.pattern == setup.rules.guesses else _("Only guesses without repeats were weighed.")


def explain_probe(strategy: Strategy, probe: Split, candidate: Split | None) -> str:
    """Why a guess that cannot win is worth playing, beside the best one that can."""
    start = _("It cannot be the code, but it is a better question.")
    for name in strategy.figures if candidate else ():
        read, less_is_better, words = _FIGURES[name]
        ours = read(probe)
        theirs = read(candidate or probe)
        if ours != theirs and (ours < theirs) == less_is_better:
            return sentences(start, _(words, probe=_shown(ours), candidate=_shown(theirs)))
    return start
