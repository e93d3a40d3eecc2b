"""The names, letters and emoji of a board's colours."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pegwise.game.errors import PegwiseError
from pegwise.game.notation.text import tidy
from pegwise.game.rules import BLANK, Rules
from pegwise.game.words import listing, plural, quote

COLOURS = ("red", "blue", "green", "yellow", "orange", "purple", "cyan", "magenta", "tan")
OTHER_COLOURS = ("black", "white", "brown", "pink", "gray")

_BLANK_NAMES = (BLANK, "blank", "empty")
_OTHER_SPELLINGS = {
    "red": "🔴 🟥 ❤",
    "blue": "🔵 🟦 💙",
    "green": "🟢 🟩 💚",
    "yellow": "🟡 🟨 💛",
    "orange": "🟠 🟧 🧡",
    "purple": "🟣 🟪 💜 violet",
    "cyan": "🩵",
    "black": "⚫ ⬛ 🖤 k",
    "white": "⚪ ⬜ 🤍",
    "brown": "🟤 🟫 🤎",
    "pink": "🩷",
    "gray": "🩶 grey",
    "grey": "🩶 gray",
}
_KNOWN = {*COLOURS, *OTHER_COLOURS, *" ".join(_OTHER_SPELLINGS.values()).split()}


@dataclass(frozen=True)
class Palette:
    """The colours of a board, in the order of their symbols. A digit game has none."""

    rules: Rules
    names: tuple[str, ...]

    @classmethod
    def of(cls, rules: Rules, colours: str | Sequence[str] | None = None) -> "Palette":
        """The usual colours, or the player's own as a list or as `red,blue,...`."""
        if colours is None:
            return cls(rules, () if rules.digits else COLOURS[: rules.colours])
        names = split_names(colours)
        if rules.digits:
            fault = "A game with digits has no colours."
        elif len(names) != rules.colours:
            fault = f"These rules have {rules.colours} colours, but {plural(len(names), 'name')} came."
        elif bad := [name for name in names if not name.isalpha() or name in _BLANK_NAMES or len(name) > 20]:
            fault = f"{quote(bad[0])} cannot name a colour. Use one word, in letters."
        elif twice := [name for name in names if names.count(name) > 1]:
            fault = f"{quote(twice[0])} is named twice."
        else:
            return cls(rules, names)
        raise PegwiseError("colours-invalid", fault)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The symbol for each way to write one. A letter that two colours share stands for neither."""
        spellings = {symbol: symbol for symbol in self.rules.symbols}
        named = list(zip(self.names, self.rules.symbols, strict=False))
        for name, symbol in named:
            spellings.update(dict.fromkeys(_OTHER_SPELLINGS.get(name, "").split(), symbol))
        for name, symbol in named:
            if len(self._starting_with(name[0])) == 1:
                spellings[name[0]] = symbol
        spellings.update(named)
        if self.rules.blanks:
            spellings.update(dict.fromkeys(_BLANK_NAMES, BLANK))
        return spellings

    def _starting_with(self, letter: str) -> list[str]:
        return [name for name in self.names if name[0] == letter]

    def is_name(self, text: str) -> bool:
        """Whether this names one peg, on this board or any other."""
        return text in self.spellings or text in _KNOWN or text in _BLANK_NAMES

    def why_not(self, text: str) -> str:
        """Why this text is no symbol of these rules."""
        if self.rules.digits:
            return f"{quote(text)} is not a digit."
        if text in _BLANK_NAMES:
            return "These rules have no blanks."
        if len(shared := self._starting_with(text)) > 1:
            return f"{quote(text.upper())} could be {listing(shared, 'or')}. Write the colour's name."
        return (
            f"{quote(text.upper() if len(text) == 1 else text)} is not one of the {self.rules.colours} "
            f"colours: {listing(self.names)} (1 to {self.rules.colours})."
        )

    def name(self, symbol: str) -> str:
        if self.rules.digits:
            return symbol
        return "blank" if symbol == BLANK else self.names[int(symbol) - 1]

    def spell(self, code: str) -> str:
        """A code as a player would say it."""
        return code if self.rules.digits else " ".join(map(self.name, code))


def split_names(colours: str | Sequence[str]) -> tuple[str, ...]:
    names = re.findall(r"[^\s,;]+", colours) if isinstance(colours, str) else colours
    return tuple(tidy(name).strip() for name in names)
