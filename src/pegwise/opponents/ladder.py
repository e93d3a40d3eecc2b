"""The three opponents, from the weakest up. `client/model/opponents.ts` plays them in the browser."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.opponents.trees import tree_guess
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from pegwise.solver.strategies.shipped import STRATEGIES
from pegwise.space.codes import space_of
from pegwise.words import N_


@dataclass(frozen=True)
class Opponent:
    """A clue's chance of being heeded halves every `memory` * ln(codes) guesses. With None, play is perfect."""

    id: str
    title: str
    about: str
    memory: float | None

    def choose(self, rules: Rules, clues: Sequence[Clue], seed: int) -> str:
        """The next guess. The seed stays the same throughout a game."""
        if self.memory is None:
            return _best_guess(rules, clues, Random(seed))
        return _forgetful_guess(rules, clues, self.memory, Random(f"{seed} {len(clues)}"))


_LADDER = (
    Opponent("beginner", N_("Beginner"), N_("Beginner soon forgets older clues."), 0.172),
    Opponent("club", N_("Club player"), N_("Club player slips now and then."), 0.4),
    Opponent("master", N_("Master"), N_("Master makes no mistakes."), None),
)
OPPONENTS = {opponent.id: opponent for opponent in _LADDER}


def _forgetful_guess(rules: Rules, clues: Sequence[Clue], memory: float, chance: Random) -> str:
    """A code that fits the clues that come to mind, and has not been tried."""
    half_life = memory * math.log(rules.codes)
    heeded = [clue for age, clue in enumerate(reversed(clues)) if chance.random() < 0.5 ** (age / half_life)]
    space = space_of(rules)
    codes = space.candidates(heeded)
    for clue in clues:
        codes &= ~(1 << rules.index_of(clue.guess))
    return rules.code_at(int(chance.choice(space.indices(codes))))


@dataclass(frozen=True)
class Relabelling:
    """Other symbols and another order of the holes, under which the rules and every reply stay the same."""

    symbols: dict[str, str]
    order: tuple[int, ...]

    @classmethod
    def draw(cls, rules: Rules, chance: Random) -> "Relabelling":
        free = [symbol for symbol in rules.symbols if symbol not in rules.secrets.fixed_symbols]
        return cls(dict(zip(free, chance.sample(free, len(free)), strict=True)), chance.choice(rules.secrets.orders))

    @property
    def inverse(self) -> "Relabelling":
        order = tuple(map(self.order.index, range(len(self.order))))
        return Relabelling({new: old for old, new in self.symbols.items()}, order)

    def apply(self, code: str) -> str:
        return "".join(self.symbols.get(code[hole], code[hole]) for hole in self.order)


def _best_guess(rules: Rules, clues: Sequence[Clue], chance: Random) -> str:
    relabelling = Relabelling.draw(rules, chance)
    plain = [replace(clue, guess=relabelling.inverse.apply(clue.guess)) for clue in clues]
    return relabelling.apply(tree_guess(rules, plain) or _searched_guess(rules, plain))


def _searched_guess(rules: Rules, clues: Sequence[Clue]) -> str:
    position = Position.start(Setup(rules, pool="any"))
    for clue in clues:
        position = position.after(clue)
    guess, _is_proved = STRATEGIES["best"].choose(position)
    return guess
