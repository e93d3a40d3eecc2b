"""What a strategy is, and the ways in which one can choose. `shipped.py` has those that ship."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal

from pegwise.errors import PegwiseError
from pegwise.solver.books import entries_of
from pegwise.solver.native.tables import UNLIMITED, Words
from pegwise.solver.native.threads import Threads
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import DEFAULT_POOL, Setup
from pegwise.solver.positions.tree import walk
from pegwise.solver.search.greedy import greedy_guess, greedy_tree
from pegwise.solver.search.lookahead import OutOfWorkError, Searcher
from pegwise.solver.search.measures import Measure
from pegwise.solver.search.optimal import optimal_tree, tree_after
from pegwise.solver.strategies.appraisal import best_value
from pegwise.solver.strategies.forecast import greedy_seconds, plain_seconds, proof_seconds
from pegwise.words import _, sentences

Advance = Callable[[int], None]
Figure = Literal["worst", "average", "replies"]


@dataclass(frozen=True)
class Strategy(ABC):
    """`explanation` may name {options} and the figures. `figures` are those by which it compares two guesses."""

    name: str
    title: str
    aim: str
    explanation: str
    figures: tuple[Figure, ...]

    is_bounded: ClassVar[bool] = True
    runs_kernels: ClassVar[bool] = False
    needs_every_clue: ClassVar[bool] = False

    def start(self, setup: Setup) -> Position:
        return Position.start(setup, self.needs_every_clue)

    @abstractmethod
    def choose(self, position: Position, work: int = UNLIMITED) -> tuple[str, bool]:
        """The guess, and whether it is proved optimal. Raises PegwiseError if that is more work than allowed."""

    def choose_candidate(self, position: Position, work: int = UNLIMITED) -> str | None:
        """The favourite among the guesses that could win, looking one move ahead, if it has one."""
        return None

    @abstractmethod
    def grow(self, start: Position, threads: Threads, advance: Advance, opening: str | None) -> tuple[Words, bool]:
        """The tree's nodes, and whether it is proved optimal."""

    @abstractmethod
    def tree_seconds(self, setup: Setup, threads: int = 1) -> float:
        """Roughly the time for a tree. Raises PegwiseError for one that would not end."""

    def grow_guess_by_guess(self, start: Position, advance: Advance, opening: str | None) -> Words:
        return walk(start, lambda at: opening if opening and at is start else self.choose(at)[0], advance)

    def move_seconds(self, setup: Setup, candidates: int) -> float:
        """As `tree_seconds`, for one guess."""
        return 0.0

    def too_large(self, cause: str, setup: Setup) -> PegwiseError:
        """The refusal of a search past the site's budget. It names the command, which has none."""
        pool = "" if setup.pool == DEFAULT_POOL else f" --pool {setup.pool}"
        command = f"pegwise suggest --rules {setup.rules} --strategy {self.name}{pool}"
        return PegwiseError("too-large", sentences(cause, _("Run: {command}", command=command)))


class Lowest(Strategy):
    """Plays the lowest code that fits."""

    def choose(self, position: Position, work: int = UNLIMITED) -> tuple[str, bool]:
        return position.lowest, len(position) <= 2

    def grow(self, start: Position, threads: Threads, advance: Advance, opening: str | None) -> tuple[Words, bool]:
        return self.grow_guess_by_guess(start, advance, opening), False

    def tree_seconds(self, setup: Setup, threads: int = 1) -> float:
        return plain_seconds(setup)


@dataclass(frozen=True)
class Greedy(Strategy):
    """Plays the guess that its measure finds lightest."""

    measure: Measure

    runs_kernels = True

    def choose(self, position: Position, work: int = UNLIMITED) -> tuple[str, bool]:
        if len(position) <= 2:
            return position.lowest, True
        return self._search(position, work)

    def _search(self, position: Position, work: int) -> tuple[str, bool]:
        with Threads() as threads:
            if guess := greedy_guess(position, self.measure, threads, work):
                return guess, False
        raise self.too_large(_("This search is too large for the site."), position.setup)

    def choose_candidate(self, position: Position, work: int = UNLIMITED) -> str | None:
        with Threads() as threads:
            return greedy_guess(position, self.measure, threads, work, probes=False)

    def grow(self, start: Position, threads: Threads, advance: Advance, opening: str | None) -> tuple[Words, bool]:
        return greedy_tree(start, self.measure, threads, advance, opening), False

    def tree_seconds(self, setup: Setup, threads: int = 1) -> float:
        return greedy_seconds(setup) / threads


class Proof(Greedy):
    """Searches to the end of the game. Its measure only picks the rival that could win."""

    is_bounded = False

    def _search(self, position: Position, work: int) -> tuple[str, bool]:
        self.move_seconds(position.setup, len(position))
        with Threads() as threads:
            (value,) = threads.map(Searcher(position, stop=threads.stop).value, [position])
        return value.guess, True

    def grow(self, start: Position, threads: Threads, advance: Advance, opening: str | None) -> tuple[Words, bool]:
        return optimal_tree(start, threads, advance, opening), True

    def tree_seconds(self, setup: Setup, threads: int = 1) -> float:
        return proof_seconds(setup, setup.rules.codes) / threads

    def move_seconds(self, setup: Setup, candidates: int) -> float:
        return proof_seconds(setup, candidates)


class BestWithinBudget(Greedy):
    """As `Proof`, as far as the books and a budget of its own reach."""

    def _search(self, position: Position, work: int) -> tuple[str, bool]:
        with Threads() as threads:
            (value,) = threads.map(best_value, [position])
        return value.guess, value.proved

    def grow(self, start: Position, threads: Threads, advance: Advance, opening: str | None) -> tuple[Words, bool]:
        proofs = []

        def guess_for(position: Position) -> str:
            if threads.stop[0]:
                raise OutOfWorkError
            value = best_value(position)
            proofs.append(value.proved)
            return value.guess

        nodes = tree_after(start, opening or guess_for(start), threads, lambda group: walk(group, guess_for), advance)
        return nodes, all(proofs)

    def tree_seconds(self, setup: Setup, threads: int = 1) -> float:
        return setup.rules.codes / (10_000 if entries_of(setup.name) else 200) / threads
