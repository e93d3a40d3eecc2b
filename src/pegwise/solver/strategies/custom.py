"""A user's own strategy: a function over group sizes. Nothing is assumed of it, so no guess is left out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import PegwiseError
from pegwise.solver.native.tables import UNLIMITED, Words
from pegwise.solver.native.threads import Threads
from pegwise.solver.positions.groups import group_sizes, reply_span
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.positions.tree import walk
from pegwise.solver.strategies.forecast import custom_seconds
from pegwise.solver.strategies.methods import Advance, Strategy
from pegwise.space.codes import Indices

Scorer = Callable[[Words], Any]

_CELLS_AT_ONCE = 1 << 23


def what_happened(error: BaseException) -> str:
    """What a user's code did, to follow its name in a sentence."""
    if isinstance(error, SystemExit):
        return f"called sys.exit({'' if error.code is None else repr(error.code)})"
    return f"raised {type(error).__name__}: {error}".rstrip(".: ")


@dataclass(frozen=True)
class Custom(Strategy):
    function: Scorer
    # What the function is blamed for. A program that uses the library may mean its own `sys.exit()`.
    faults: ClassVar[type[BaseException]] = Exception

    @classmethod
    def of(cls, function: Scorer, name: str | None = None) -> "Custom":
        name = name or getattr(function, "__name__", type(function).__name__)
        explanation = "Your function scores it lowest. At worst it leaves {worst} of the {options} codes."
        return cls(name, name, "", explanation, ("worst", "average"), function)

    def _refuse(self, fault: str) -> PegwiseError:
        return PegwiseError("strategy-invalid", f"The strategy {self.name} {fault}.")

    def _scores(self, sizes: Words) -> NDArray[Any]:
        try:
            scores = np.asarray(self.function(sizes))
        except KeyboardInterrupt:
            raise
        except self.faults as error:
            raise self._refuse(what_happened(error)) from error
        if scores.shape != (len(sizes),) or scores.dtype.kind not in "biuf":
            given = f"{scores.dtype} of shape {scores.shape}"
            raise self._refuse(f"must return one number for each of its {len(sizes)} rows, but returned {given}")
        if np.isnan(scores).any():
            raise self._refuse("returned NaN. A size can be 0, which has no logarithm")
        return scores

    def _pick(self, position: Position, guesses: Indices) -> str:
        step = _CELLS_AT_ONCE // reply_span(position.tables)
        splits = []
        scores = []
        for start in range(0, len(guesses), step):
            sizes = group_sizes(position.tables, guesses[start : start + step], position.candidates)
            splits.append(sizes[:, 0] < len(position))
            scores.append(self._scores(sizes))
        # A guess that tells nothing would be played for ever.
        useful = np.concatenate(splits)
        guesses = guesses[useful]
        weights = np.concatenate(scores)[useful]
        lightest = guesses[weights == weights.min()]
        return position.spell(lightest[np.isin(lightest, position.candidates).argmax()])

    def choose(self, position: Position, work: int = UNLIMITED) -> tuple[str, bool]:
        return (position.lowest, True) if len(position) == 1 else (self._pick(position, position.pool()), False)

    def choose_candidate(self, position: Position, work: int = UNLIMITED) -> str | None:
        return self._pick(position, position.candidates)

    def grow(self, start: Position, threads: Threads, advance: Advance, opening: str | None) -> tuple[Words, bool]:
        """On the calling thread alone, since the function need not be safe on others."""
        return walk(start, lambda at: opening if opening and at is start else self.choose(at)[0], advance), False

    def tree_seconds(self, setup: Setup, threads: int = 1) -> float:
        return custom_seconds(setup)
