"""A game that also knows which codes still fit."""

import secrets
from functools import cached_property

from pegwise.errors import PegwiseError
from pegwise.game.state import GameState
from pegwise.space.codes import space_of
from pegwise.space.turns import Turn, candidates_after, count_turns
from pegwise.words import _


class Game(GameState):
    """An immutable game. `Game.start()` makes one; `play` and `resign` return a new one."""

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return count_turns(self.rules, self.clues)

    @property
    def candidates(self) -> int:
        """How many codes fit every clue so far."""
        return candidates_after(self.rules, self.turns)

    def fitting(self) -> tuple[str, ...]:
        """The codes that fit every clue so far, lowest first."""
        space = space_of(self.rules)
        return space.spell(space.indices(space.candidates(self.clues)))

    def hint(self) -> str:
        """A random code that fits every clue so far. Raises PegwiseError once the game is over."""
        if self.status != "playing":
            raise PegwiseError("game-over", _("This game is over, so there is nothing to hint at."))
        space = space_of(self.rules)
        fitting = space.indices(space.candidates(self.clues))
        return self.rules.code_at(int(fitting[secrets.randbelow(len(fitting))]))
