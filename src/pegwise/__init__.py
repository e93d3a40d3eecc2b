"""Mastermind and Bulls and Cows, with a coach that knows perfect play.

These names are the public library. Each is imported when it is first used, so this import loads no other library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pegwise.version import __version__

if TYPE_CHECKING:
    from pegwise.coach.cracking import Crack, crack
    from pegwise.coach.drafts import Draft, draft_transcript
    from pegwise.coach.explaining import Explanation, explain
    from pegwise.coach.helper import Suggestion, suggest
    from pegwise.coach.pins import score
    from pegwise.coach.puzzling import Puzzle, make_puzzle
    from pegwise.coach.reviewing import Review, review
    from pegwise.coach.transcripts import Transcript, parse_transcript
    from pegwise.errors import PegwiseError
    from pegwise.game.rules import Rules
    from pegwise.game.scoring import Score
    from pegwise.reasoner.steps import Step
    from pegwise.solver.positions.tree import Tree
    from pegwise.solver.strategies.shipped import build_tree
    from pegwise.space.game import Game
    from pegwise.space.turns import Turn

_NAMES_BY_MODULE = {
    "coach.cracking": ("Crack", "crack"),
    "coach.drafts": ("Draft", "draft_transcript"),
    "coach.explaining": ("Explanation", "explain"),
    "coach.helper": ("Suggestion", "suggest"),
    "coach.pins": ("score",),
    "coach.puzzling": ("Puzzle", "make_puzzle"),
    "coach.reviewing": ("Review", "review"),
    "coach.transcripts": ("Transcript", "parse_transcript"),
    "errors": ("PegwiseError",),
    "game.rules": ("Rules",),
    "game.scoring": ("Score",),
    "reasoner.steps": ("Step",),
    "solver.positions.tree": ("Tree",),
    "solver.strategies.shipped": ("build_tree",),
    "space.game": ("Game",),
    "space.turns": ("Turn",),
}
__all__ = [
    "Crack",
    "Draft",
    "Explanation",
    "Game",
    "PegwiseError",
    "Puzzle",
    "Review",
    "Rules",
    "Score",
    "Step",
    "Suggestion",
    "Transcript",
    "Tree",
    "Turn",
    "__version__",
    "build_tree",
    "crack",
    "draft_transcript",
    "explain",
    "make_puzzle",
    "parse_transcript",
    "review",
    "score",
    "suggest",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # A type checker that saw this would accept any name.

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                globals()[name] = getattr(import_module(f"pegwise.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'pegwise' has no attribute {name!r}")
