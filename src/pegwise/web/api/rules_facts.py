"""A rule set's facts, as the API answers them and as the pages load them."""

from dataclasses import dataclass

from pegwise.game.notation.palette import Palette
from pegwise.game.patterns import Pattern
from pegwise.game.rules import Rules
from pegwise.solver.books import guarantees_of


@dataclass(frozen=True)
class PatternFacts:
    """The symbols that each hole may hold, and whether each may come only once."""

    holes: tuple[str, ...]
    distinct: bool

    @classmethod
    def of(cls, pattern: Pattern) -> "PatternFacts":
        return cls(pattern.holes, pattern.distinct)


@dataclass(frozen=True)
class RulesFacts:
    """`limits` has the guesses allowed on each difficulty, and `choices` the value of each of the kind's options.

    `guarantees` has each strategy's worst case and total, for the standard rule sets.
    """

    name: str
    pegs: int
    symbols: str
    codes: int
    max_guesses: int | None
    limits: dict[str, int | None]
    repeats: bool
    blanks: bool
    digits: bool
    colours: tuple[str, ...]
    guarantees: dict[str, dict[str, int]]
    kind: str
    look: str
    description: str
    choices: dict[str, str]
    secrets: PatternFacts
    guesses: PatternFacts

    @classmethod
    def of(cls, rules: Rules) -> "RulesFacts":
        kind = rules.kind
        return cls(
            name=rules.name,
            pegs=rules.pegs,
            symbols=rules.symbols,
            codes=rules.codes,
            max_guesses=rules.max_guesses(),
            limits={str(level): limit for level, limit in kind.limits(rules).items()},
            repeats=rules.repeats,
            blanks=rules.blanks,
            digits=rules.digits,
            colours=Palette.of(rules).names,
            guarantees=guarantees_of(rules),
            kind=kind.name,
            look=kind.look,
            description=rules.description,
            choices={option.name: choice.value for option, choice in zip(kind.options, rules.choices, strict=True)},
            secrets=PatternFacts.of(rules.secrets),
            guesses=PatternFacts.of(rules.guesses),
        )
