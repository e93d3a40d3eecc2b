"""The names, letters and emoji of a board's colours."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pegwise.errors import PegwiseError
from pegwise.game.kinds import BLANK
from pegwise.game.notation.text import is_word, tidy
from pegwise.game.rules import Rules
from pegwise.words import N_, _, all_of, one_of, quote

# In English these are also the colours' names in the API and in stored preferences.
COLOURS = (
    N_("red"), N_("blue"), N_("green"), N_("yellow"), N_("orange"), N_("purple"), N_("cyan"), N_("magenta"), N_("tan")
)  # fmt: skip
OTHER_COLOURS = (N_("black"), N_("white"), N_("brown"), N_("pink"), N_("gray"))

# Other ways to number the colours.
SPELLINGS = {"from-0": "012345678", "lettered": "abcdefghi"}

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
    spelling: str = ""

    @classmethod
    def of(cls, rules: Rules, colours: str | Sequence[str] | None = None) -> "Palette":
        """The usual colours, or the player's own as a list or as `red,blue,...`."""
        if colours is None:
            return cls(rules, COLOURS[: rules.colours] if rules.has_colours else ())
        names = split_names(colours)
        if not rules.has_colours:
            fault = _("A game with digits has no colours.")
        elif len(names) != rules.colours:
            fault = _(
                "These rules have {colours} colours, but the list has {names}.", colours=rules.colours, names=len(names)
            )
        elif bad := [name for name in names if not is_word(name) or name in _BLANK_NAMES or len(name) > 20]:
            fault = _("{text} cannot name a colour. Use one word, in letters.", text=quote(bad[0]))
        elif twice := [name for name in names if names.count(name) > 1]:
            fault = _("{text} is named twice.", text=quote(twice[0]))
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
        if self.spelling and self.names:
            spellings = dict(zip(SPELLINGS[self.spelling], self.rules.symbols[: len(self.names)], strict=False))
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
        if not self.names:
            ends = {"least": self.rules.symbols[0], "most": self.rules.symbols[-1]}
            return _("{text} is not a digit from {least} to {most}.", text=quote(text), **ends)
        if text in _BLANK_NAMES:
            return _("These rules have no blanks.")
        if len(shared := self._starting_with(text)) > 1:
            return _(
                "{text} could be {colours}. Write the colour’s name.",
                text=quote(text.upper()),
                colours=one_of(map(_, shared)),
            )
        return _(
            "{text} is not one of the {count} colours: {colours} (1 to {count}).",
            text=quote(text.upper() if len(text) == 1 else text),
            count=len(self.names),
            colours=all_of(map(_, self.names)),
        )

    def name(self, symbol: str) -> str:
        if not self.names:
            return symbol
        return _("blank") if symbol == BLANK else _(self.names[int(symbol) - 1])

    def spell(self, code: str) -> str:
        """A code as a player would say it."""
        return " ".join(map(self.name, code)) if self.names else code


def split_names(colours: str | Sequence[str]) -> tuple[str, ...]:
    names = re.findall(r"[^\s,;]+", colours) if isinstance(colours, str) else colours
    return tuple(tidy(name).strip() for name in names)
