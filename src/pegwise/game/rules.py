"""Rule sets: their names, and the questions that they answer."""

import re
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cache, cached_property
from itertools import product
from typing import Any, get_args

from pegwise.arguments import checked
from pegwise.errors import PegwiseError
from pegwise.game.fields import RuleFields
from pegwise.game.kinds import COLOURS, DIGITS, KINDS, Choice, Difficulty, Fields, Kind
from pegwise.game.patterns import Pattern
from pegwise.words import _, one_of, quote, with_commas

DEFAULT_RULES = "4x6"
ALIASES = {"classic": "4x6", "super": "5x8", "bulls-cows": "digits4"}
_SIZE = re.compile(r"(?<![0-9])[0-9]{1,3}(?![0-9])")


@dataclass(frozen=True)
class Rules(RuleFields):
    """What a code may be. Raises PegwiseError for rules past the limits.

    `digits` only picks the kind of game: ask the rules, or their `kind`, what you mean to know.
    """

    def __post_init__(self) -> None:
        if isinstance(self.pegs, str):
            raise PegwiseError("rules-invalid", 'The argument pegs is a number. For a name, use Rules.parse("4x6").')
        given = {field.name: checked(field.name, getattr(self, field.name), field.type) for field in fields(self)}
        defaults = {field.name: field.default for field in fields(self)}
        if given != defaults | _fields_of(self.kind, self.choices):
            raise PegwiseError("rules-invalid", f"No game of {self.kind.title} has these rules: {self!r}.")
        if not self.codes:
            fault = _("{colours} colours cannot fill {pegs} places without repeats.", **given)
            raise PegwiseError("rules-invalid", fault)

    @classmethod
    def parse(cls, name: "str | Rules") -> "Rules":
        """The rules with this name, such as `4x6`, `5x8-unique-blanks`, `digits4` or `classic`."""
        if isinstance(name, Rules):
            return name
        tidy = checked("rules", name, str | Rules).strip().lower().replace("×", "x")
        tidy = ALIASES.get(tidy, tidy)
        # A size out of range is the constructor's to explain.
        named = _fields_by_name().get(_SIZE.sub("#", tidy))
        if named is None or "#" in tidy:
            fault = _("There are no rules named {name}. Try 4x6, 5x8-unique-blanks or digits4.", name=quote(name))
            raise PegwiseError("rules-invalid", fault)
        numbers = map(int, _SIZE.findall(tidy))
        sizes = dict(zip(("pegs", "colours"), numbers, strict=False))
        return _made(tuple((named | sizes).items()))

    @property
    def kind(self) -> Kind:
        return DIGITS if self.digits else COLOURS

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """What is chosen for each of the kind's options."""
        chosen = []
        for option in self.kind.options:
            fitting = [choice for choice in option.choices if choice.fields.items() <= vars(self).items()]
            if not fitting and option.fault:
                ends = {"least": option.choices[0].value, "most": option.choices[-1].value}
                raise PegwiseError("rules-invalid", _(option.fault, size=getattr(self, option.name), **ends))
            chosen.append((fitting or option.choices)[0])
        return tuple(chosen)

    @cached_property
    def name(self) -> str:
        return "".join(choice.part for choice in self.choices)

    @property
    def description(self) -> str:
        return with_commas(_(choice.phrase, size=choice.value) for choice in self.choices if choice.phrase)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules.parse, (self.name,)

    def __str__(self) -> str:
        return self.name

    @cached_property
    def secrets(self) -> Pattern:
        """The legal secrets."""
        return self.kind.secrets(self)

    @cached_property
    def guesses(self) -> Pattern:
        """The legal guesses. Every secret is one."""
        return self.kind.guesses(self)

    @property
    def symbols(self) -> str:
        """Every symbol, lowest first."""
        return self.secrets.symbols

    @property
    def codes(self) -> int:
        """How many secrets there are."""
        return self.secrets.count

    @property
    def noun(self) -> str:
        """What a player calls a code, in English."""
        return self.kind.noun

    @property
    def has_colours(self) -> bool:
        """Whether symbols are drawn as pegs, and can be called by their colours."""
        return self.kind.look == "pegs"

    def max_guesses(self, difficulty: Difficulty = "normal") -> int | None:
        """The guesses allowed, or None for no limit. Raises PegwiseError for a difficulty that these rules lack."""
        limits = self.kind.limits(self)
        if checked("difficulty", difficulty, str) in limits:
            return limits[difficulty]
        if difficulty in get_args(Difficulty):
            raise PegwiseError("difficulty-invalid", _("Only games with digits have that difficulty."))
        fault = _("The difficulty is {choices}, not {name}.", choices=one_of(limits), name=quote(difficulty))
        raise PegwiseError("difficulty-invalid", fault)

    def is_code(self, guess: str) -> bool:
        """Whether a valid guess could also be a secret. With repeats off, not every one can."""
        return self.secrets.allows(guess)

    def code_at(self, index: int) -> str:
        """The secret at this place in the order, from 0."""
        return self.secrets.code_at(index)

    def index_of(self, code: str) -> int:
        """A secret's place in the order, from 0."""
        return self.secrets.index_of(code)


def _fields_of(kind: Kind, choices: tuple[Choice, ...]) -> Fields:
    return kind.fields | {name: value for choice in choices for name, value in choice.fields.items()}


def _every_way() -> list[tuple[str, Fields]]:
    """The name and the fields of each combination of a kind's choices."""
    ways = []
    for kind in KINDS:
        for choices in product(*(option.choices for option in kind.options)):
            name = "".join(choice.part for choice in choices)
            ways.append((name, _fields_of(kind, choices)))
    return ways


@cache
def _fields_by_name() -> dict[str, Fields]:
    return {_SIZE.sub("#", name): named for name, named in _every_way()}


@cache
def _made(named: tuple[tuple[str, Any], ...]) -> Rules:
    return Rules(**dict(named))


def all_rules() -> list[Rules]:
    found = []
    for name, _fields in _every_way():
        with suppress(PegwiseError):  # Too few colours for so many holes.
            found.append(Rules.parse(name))
    return found


CLASSIC = Rules()
BULLS_AND_COWS = Rules.parse("digits4")
VARIANTS = tuple(Rules(*choice) for choice in product((4, 5), (6, 8), (True, False), (False, True)))
# These have books, and guarantees for every strategy.
STANDARD_RULES = (*VARIANTS, BULLS_AND_COWS)
