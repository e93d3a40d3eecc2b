"""A game in play: rules, a secret and the guesses so far."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from pegwise.arguments import checked
from pegwise.errors import PegwiseError
from pegwise.game.kinds import Difficulty
from pegwise.game.notation.codes import parse_guess, parse_secret
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.game.scoring import Clue, answer, first_contradicted
from pegwise.words import _

Status = Literal["playing", "won", "lost"]


def random_code(rules: Rules) -> str:
    return rules.code_at(secrets.randbelow(rules.codes))


@dataclass(frozen=True)
class GameState:
    """An immutable game: every move returns a new one."""

    rules: Rules
    secret: str
    difficulty: Difficulty = "normal"
    clues: tuple[Clue, ...] = ()
    resigned: bool = False
    hard: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", Rules.parse(self.rules))
        object.__setattr__(self, "secret", parse_secret(self.rules, checked("secret", self.secret, str)))
        self.rules.max_guesses(self.difficulty)
        checked("hard", self.hard, bool)

    @classmethod
    def start(
        cls,
        rules: Rules | str = DEFAULT_RULES,
        secret: str | None = None,
        difficulty: Difficulty = "normal",
        hard: bool = False,
    ) -> Self:
        """A new game, against a random secret unless one is given. On `hard`, a guess must fit every earlier reply."""
        rules = Rules.parse(rules)
        return cls(rules, random_code(rules) if secret is None else secret, difficulty, hard=hard)

    @property
    def max_guesses(self) -> int | None:
        return self.rules.max_guesses(self.difficulty)

    @property
    def status(self) -> Status:
        if self.clues and self.clues[-1].wins:
            return "won"
        return "lost" if self.resigned or len(self.clues) == self.max_guesses else "playing"

    def play(self, guess: str) -> Self:
        """The game after this guess. Raises PegwiseError if it is invalid or the game is over."""
        return self.play_all([checked("guess", guess, str)])

    def play_all(self, guesses: Iterable[str]) -> Self:
        clues = list(self.clues)
        limit = self.max_guesses
        over = self.status != "playing"
        for text in checked("guesses", guesses, Iterable[str]):
            if over:
                raise PegwiseError("game-over", _("This game is over, so it takes no more guesses."))
            clues.append(self.clue_for(text, clues))
            over = clues[-1].wins or len(clues) == limit
        return replace(self, clues=tuple(clues))

    def clue_for(self, text: str, earlier: Sequence[Clue]) -> Clue:
        """The secret's reply to a guess that follows these clues. Raises PegwiseError if it may not be played."""
        guess = parse_guess(self.rules, text)
        if self.hard and (row := first_contradicted(earlier, guess)):
            fault = _("On hard, a guess must fit every reply so far. This one does not fit row {row}.", row=row)
            raise PegwiseError("guess-invalid", fault)
        return answer(self.secret, guess, easy=self.difficulty == "easy")

    def resign(self) -> Self:
        """The game given up. One that is already over stays as it ended."""
        return replace(self, resigned=True) if self.status == "playing" else self
