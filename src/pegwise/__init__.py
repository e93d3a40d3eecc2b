"""Mastermind and Bulls and Cows, with a coach that knows perfect play.

These names are the public library. Numba is loaded by the first search, not by this import.
"""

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
from pegwise.version import __version__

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
