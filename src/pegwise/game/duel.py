"""A duel: each of two sides hides a secret, and they guess turn about. `client/model/duel.ts` has the same rules."""

from dataclasses import dataclass, replace
from typing import Literal, Self, TypeVar

from pegwise.errors import PegwiseError
from pegwise.game.notation.codes import parse_guess, parse_secret
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, answer
from pegwise.words import _

Phase = Literal["waiting", "playing", "over"]
SIDES = (0, 1)

Item = TypeVar("Item")


def other(side: int) -> int:
    return 1 - side


def _with(pair: tuple[Item, Item], side: int, item: Item) -> tuple[Item, Item]:
    return (item, pair[1]) if side == 0 else (pair[0], item)


@dataclass(frozen=True)
class Duel:
    """Each side has the secret that it hides, and the clues of its own guesses.

    Every move returns a new duel, or raises PegwiseError.
    """

    rules: Rules
    starter: int = 0
    secrets: tuple[str | None, str | None] = (None, None)
    clues: tuple[tuple[Clue, ...], tuple[Clue, ...]] = ((), ())
    resigned: int | None = None

    def has_cracked(self, side: int) -> bool:
        return any(clue.wins for clue in self.clues[side])

    @property
    def phase(self) -> Phase:
        """A round that has begun is always finished, so both sides get the same number of turns."""
        if self.resigned is not None:
            return "over"
        if None in self.secrets:
            return "waiting"
        rounds = len(self.clues[self.starter])
        is_decided = rounds == self.rules.max_guesses() or any(map(self.has_cracked, SIDES))
        return "over" if is_decided and len(self.clues[other(self.starter)]) == rounds else "playing"

    @property
    def turn(self) -> int | None:
        if self.phase != "playing":
            return None
        return self.starter if len(self.clues[0]) == len(self.clues[1]) else other(self.starter)

    @property
    def winner(self) -> int | None:
        """None for a draw, and before the end."""
        if self.resigned is not None:
            return other(self.resigned)
        cracked = [side for side in SIDES if self.has_cracked(side)]
        return cracked[0] if self.phase == "over" and len(cracked) == 1 else None

    def hide(self, side: int, text: str) -> Self:
        self._check_not_over()
        secret = parse_secret(self.rules, text)
        if self.secrets[side]:
            raise PegwiseError("out-of-turn", _("Your code is already locked."))
        return replace(self, secrets=_with(self.secrets, side, secret))

    def guess(self, side: int, text: str) -> Self:
        self._check_not_over()
        guess = parse_guess(self.rules, text)
        secret = self.secrets[other(side)]
        if not secret or side != self.turn:
            raise PegwiseError("out-of-turn", _("It is not your turn."))
        return replace(self, clues=_with(self.clues, side, (*self.clues[side], answer(secret, guess))))

    def resign(self, side: int) -> Self:
        self._check_not_over()
        return replace(self, resigned=side)

    def _check_not_over(self) -> None:
        if self.phase == "over":
            raise PegwiseError("game-over", _("This game is over, so it takes no more guesses."))
