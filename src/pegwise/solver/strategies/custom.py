"""A user's own strategy: a function that weighs each guess's groups, or one that names the next guess."""

import inspect
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.errors import PegwiseError
from pegwise.game.notation.codes import parse_guess
from pegwise.game.scoring import first_contradicted
from pegwise.solver.native.tables import UNLIMITED, Words
from pegwise.solver.native.threads import Threads
from pegwise.solver.positions.groups import group_sizes, reply_span
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.strategies.forecast import custom_seconds, plain_seconds
from pegwise.solver.strategies.methods import Advance, Strategy
from pegwise.space.codes import Indices
from pegwise.space.turns import Turn
from pegwise.words import quote

Function = Callable[..., Any]

MOST_IDLE_GUESSES = 100
_CHOOSER = "f(turns, candidates)"
_CELLS_AT_ONCE = 1 << 23


def what_happened(error: BaseException) -> str:
    """What a user's code did, to follow its name in a sentence."""
    if isinstance(error, SystemExit):
        return f"called sys.exit({'' if error.code is None else repr(error.code)})"
    return f"raised {type(error).__name__}: {error}".rstrip(".: ")


def _where(error: BaseException) -> str:
    """The last line that ran in the function's own file. A built-in function has none."""
    _, *inside = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in inside if frame.filename == inside[0].filename]
    return f". See line {own[-1].lineno} of {Path(own[-1].filename).name}" if own else ""


@dataclass(frozen=True)
class _Custom(Strategy):
    """`faults` is what the function is blamed for."""

    function: Function
    faults: type[BaseException]

    def _refuse(self, fault: str) -> PegwiseError:
        return PegwiseError("strategy-invalid", f"The strategy {self.name} {fault}.")

    def _ask(self, read: Callable[[Any], Any], *arguments: Any) -> Any:
        try:
            return read(self.function(*arguments))
        except KeyboardInterrupt:
            raise
        except self.faults as error:
            raise self._refuse(what_happened(error) + _where(error)) from error

    def grow(self, start: Position, threads: Threads, advance: Advance, opening: str | None) -> tuple[Words, bool]:
        """On the calling thread alone, since the function need not be safe on others."""
        return self.grow_guess_by_guess(start, advance, opening), False


class _Weighing(_Custom):
    """Nothing is assumed of its weights, so no guess is left out."""

    def _scores(self, sizes: Words) -> NDArray[Any]:
        scores: NDArray[Any] = self._ask(np.asarray, sizes)
        if scores.shape != (len(sizes),) or scores.dtype.kind not in "biuf":
            given = f"{scores.dtype} of shape {scores.shape}"
            fault = f"must return one number for each of its {len(sizes)} rows, but returned {given}"
            raise self._refuse(f"{fault}. To return a guess, write it as {_CHOOSER}")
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

    def tree_seconds(self, setup: Setup, threads: int = 1) -> float:
        return custom_seconds(setup)


def _turns_to(position: Position) -> list[Turn]:
    turns = []
    while position.parent is not None:
        clue, counts = position.clues[-1], (len(position.parent), len(position))
        turns.append(Turn(clue.guess, clue.black, clue.white, *counts, clue.marks, rules=position.rules))
        position = position.parent
    return turns[::-1]


def _after(turns: list[Turn]) -> str:
    latest = ", ".join(f"{turn.guess} ({turn.black}, {turn.white})" for turn in turns[-5:])
    return f"after {'..., ' if len(turns) > 5 else ''}{latest}" if turns else "as its first guess"


class _Choosing(_Custom):
    """It is told every turn, and asked for every guess, also when one code is left."""

    needs_every_clue = True

    def choose(self, position: Position, work: int = UNLIMITED) -> tuple[str, bool]:
        turns = _turns_to(position)
        if sum(turn.before == len(position) for turn in turns) >= MOST_IDLE_GUESSES:
            idle = f"its last {MOST_IDLE_GUESSES} guesses ruled nothing out"
            raise self._refuse(f"never ends its game against {position.lowest}: {idle}")
        candidates = list(map(position.spell, position.candidates))
        answer = self._ask(lambda answer: answer, list(turns), candidates)
        if not isinstance(answer, str):
            given = f"the {type(answer).__name__} {quote(str(answer))}"
            raise self._refuse(f"must return a guess as a string, such as {position.lowest!r}, but returned {given}")
        try:
            return self._legal_guess(position, answer), False
        except PegwiseError as error:
            raise self._refuse(f"played {quote(answer)} {_after(turns)}. {error.detail.rstrip('.')}") from None

    def _legal_guess(self, position: Position, text: str) -> str:
        guess = parse_guess(position.rules, text)
        if not position.setup.pattern.allows(guess):
            raise PegwiseError("guess-invalid", "That is no code of these rules. To allow it, use the pool any")
        if position.setup.pool == "fitting" and (row := first_contradicted(position.clues, guess)):
            raise PegwiseError("guess-invalid", f"That does not fit row {row}, and the pool is fitting")
        return guess

    def tree_seconds(self, setup: Setup, threads: int = 1) -> float:
        return plain_seconds(setup)


def _takes(function: Function, count: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * count)
    except ValueError:  # A built-in function may not say.
        return True
    except TypeError:
        return False
    return True


def custom_strategy(function: Function, name: str | None = None, faults: type[BaseException] = Exception) -> Strategy:
    """A program that uses the library may mean its own `sys.exit()`, so by default that is no fault."""
    name = name or getattr(function, "__name__", type(function).__name__)
    chooses = not _takes(function, 1)
    if chooses and not _takes(function, 2):
        raise PegwiseError("strategy-invalid", f"The strategy {name} must take two arguments, as in {_CHOOSER}.")
    reason = "Your function chose it." if chooses else "Your function scores it lowest."
    explanation = reason + " At worst it leaves {worst} of the {options} codes."
    return (_Choosing if chooses else _Weighing)(name, name, "", explanation, ("worst", "average"), function, faults)
