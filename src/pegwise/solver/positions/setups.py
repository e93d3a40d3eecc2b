"""A setup: all that stays the same throughout a search."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, cast, get_args

from pegwise.errors import PegwiseError
from pegwise.game.kinds import Difficulty
from pegwise.game.patterns import Pattern
from pegwise.game.rules import Rules
from pegwise.solver.native.tables import Tables, tables_of
from pegwise.words import _, one_of, quote

Pool = Literal["codes", "any", "fitting"]

DEFAULT_POOL: Pool = "codes"


@dataclass(frozen=True)
class Setup:
    """The `pool` of guesses: the legal secrets, any legal guess, or any legal guess that fits every reply so far."""

    rules: Rules
    easy: bool = False
    pool: Pool = DEFAULT_POOL

    @classmethod
    def parse(cls, rules: Rules | str, difficulty: Difficulty = "normal", pool: str = DEFAULT_POOL) -> "Setup":
        """Raises PegwiseError for bad input."""
        rules = Rules.parse(rules)
        tidy = pool.strip().lower()
        rules.max_guesses(difficulty)
        if tidy not in get_args(Pool):
            fault = _("The pool is {choices}, not {name}.", choices=one_of(get_args(Pool)), name=quote(pool))
            raise PegwiseError("pool-invalid", fault)
        return cls(rules, difficulty == "easy", cast(Pool, tidy))

    @cached_property
    def pattern(self) -> Pattern:
        """The codes that guesses are drawn from. The solver numbers candidates and guesses in its order."""
        return self.rules.secrets if self.pool == "codes" else self.rules.guesses

    @property
    def guesses_are_secrets(self) -> bool:
        return self.pattern.count == self.rules.codes

    @property
    def name(self) -> str:
        """Setups that allow the same play have one name."""
        pool = "" if self.pool != "fitting" and self.guesses_are_secrets else f"-{self.pool}"
        easy = "-easy" if self.easy else ""
        return f"{self.rules}{easy}{pool}"

    @cached_property
    def tables(self) -> Tables:
        tables = tables_of(self.pattern, self.easy)
        if self.pool != "fitting":
            return tables
        return tables.without_probes() if self.guesses_are_secrets else tables._replace(probes_must_fit=True)
