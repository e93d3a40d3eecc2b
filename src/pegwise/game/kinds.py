"""The two kinds of game. Each says what can be chosen, what a secret and a guess may be, and in which words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from pegwise.game.fields import RuleFields
from pegwise.game.patterns import Pattern
from pegwise.words import N_, _, ngettext, sentences

Difficulty = Literal["normal", "strict", "easy"]
Fields = dict[str, int]

BLANK = "_"


@dataclass(frozen=True)
class Choice:
    """`fields` are those of `RuleFields` that it sets. A rule set's name is its choices' `part`s in a row.

    `label` is on its control, and `phrase` in a rule set's description.
    """

    value: str
    part: str
    fields: Fields
    label: str
    phrase: str


@dataclass(frozen=True)
class Option:
    """One thing to choose, from which the pages make a control. `fault` refuses a size that is not offered."""

    name: str
    label: str
    choices: tuple[Choice, ...]
    fault: str = ""


def _size(name: str, label: str, part: str, phrase: str, sizes: range, fault: str) -> Option:
    choices = tuple(Choice(str(size), part.format(size), {name: size}, str(size), phrase) for size in sizes)
    return Option(name, label, choices, fault)


def _switch(name: str, label: str, usual: bool, part: str, phrase: str) -> Option:
    """Only its unusual setting has a part in the name, and a phrase."""

    def choice(value: str, setting: bool) -> Choice:
        if setting == usual:
            return Choice(value, part="", fields={name: setting}, label="", phrase="")
        return Choice(value, part, fields={name: setting}, label="", phrase=phrase)

    return Option(name, label, (choice("off", False), choice("on", True)))


class Kind(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    look: ClassVar[Literal["pegs", "tiles"]]
    noun: ClassVar[str]  # For the commands' English.
    fields: ClassVar[Fields]
    options: ClassVar[tuple[Option, ...]]
    repeat_fault: ClassVar[str]
    excess_fault: ClassVar[str]

    @abstractmethod
    def secrets(self, rules: RuleFields) -> Pattern: ...

    @abstractmethod
    def guesses(self, rules: RuleFields) -> Pattern: ...

    @abstractmethod
    def limits(self, rules: RuleFields) -> dict[Difficulty, int | None]:
        """The guesses allowed on each difficulty that there is."""

    @abstractmethod
    def length_fault(self, rules: RuleFields, code: str) -> str: ...

    @abstractmethod
    def describe_reply(self, black: int, white: int) -> str: ...


class Colours(Kind):
    name = "colours"
    title = N_("Mastermind")
    look = "pegs"
    noun = "code"
    fields: ClassVar = {"digits": False}
    options = (
        _size(
            "pegs",
            N_("Pegs"),
            "{}",
            N_("{size} pegs"),
            range(2, 7),
            N_("A code has {least} to {most} pegs, not {size}."),
        ),
        _size(
            "colours",
            N_("Colours"),
            "x{}",
            N_("{size} colours"),
            range(2, 10),
            N_("A game has {least} to {most} colours, not {size}."),
        ),
        _switch("repeats", N_("Repeats"), True, "-unique", N_("no repeats")),
        _switch("blanks", N_("Blanks"), False, "-blanks", N_("blanks")),
    )
    repeat_fault = N_("Repeats are off, but this code has {symbol} more than once.")
    excess_fault = N_("That is {pins} pins for {pegs} pegs.")

    def secrets(self, rules: RuleFields) -> Pattern:
        symbols = "123456789"[: rules.colours]
        if rules.blanks:
            symbols += BLANK
        return Pattern(symbols, (symbols,) * rules.pegs, distinct=not rules.repeats)

    def guesses(self, rules: RuleFields) -> Pattern:
        return replace(self.secrets(rules), distinct=False)

    def limits(self, rules: RuleFields) -> dict[Difficulty, int | None]:
        is_large = rules.pegs >= 5 or rules.colours >= 8
        return {"normal": 12 if is_large else 10, "easy": None}

    def length_fault(self, rules: RuleFields, code: str) -> str:
        return _("A code has {pegs} pegs, but this has {length}.", pegs=rules.pegs, length=len(code))

    def describe_reply(self, black: int, white: int) -> str:
        return _("{black} black, {white} white", black=black, white=white)


class Digits(Kind):
    name = "digits"
    title = N_("Bulls and Cows")
    look = "tiles"
    noun = "number"
    fields: ClassVar = {"digits": True}
    options = (
        _size(
            "pegs",
            N_("Digits"),
            "digits{}",
            N_("{size} digits"),
            range(3, 7),
            N_("A number has {least} to {most} digits, not {size}."),
        ),
        _switch("repeats", N_("Repeats"), False, "-repeats", N_("repeats")),
        Option(
            "zero",
            N_("The digit 0"),
            (
                Choice("anywhere", "", {"colours": 10, "no_leading_zero": False}, N_("Anywhere"), ""),
                Choice(
                    "nolead", "-nolead", {"colours": 10, "no_leading_zero": True}, N_("Not first"), N_("no 0 in front")
                ),
                Choice("nozero", "-nozero", {"colours": 9, "no_leading_zero": False}, N_("Never"), N_("digits 1 to 9")),
            ),
        ),
    )
    repeat_fault = N_("The digit {symbol} is repeated. All digits must differ.")
    excess_fault = N_("That is {pins} bulls and cows for {pegs} digits.")

    def secrets(self, rules: RuleFields) -> Pattern:
        symbols = "0123456789"[-rules.colours :]
        first = symbols.lstrip("0") if rules.no_leading_zero else symbols
        others = (symbols,) * (rules.pegs - 1)
        return Pattern(symbols, (first, *others), distinct=not rules.repeats)

    def guesses(self, rules: RuleFields) -> Pattern:
        return self.secrets(rules)

    def limits(self, rules: RuleFields) -> dict[Difficulty, int | None]:
        return {"normal": 25, "strict": 10, "easy": None}

    def length_fault(self, rules: RuleFields, code: str) -> str:
        fault = _("A number has {pegs} digits, but this has {length}.", pegs=rules.pegs, length=len(code))
        if len(code) == rules.pegs - 1 and self.guesses(rules).allows(f"0{code}"):
            return sentences(fault, _("If it starts with 0, that 0 is needed too."))
        return fault

    def describe_reply(self, black: int, white: int) -> str:
        bulls = ngettext("{count} bull", "{count} bulls", black)
        cows = ngettext("{count} cow", "{count} cows", white)
        return _("{bulls}, {cows}", bulls=bulls, cows=cows)


COLOURS = Colours()
DIGITS = Digits()
KINDS = (COLOURS, DIGITS)
