"""One name for all the histories that differ only by reordering holes and renaming symbols."""

from dataclasses import dataclass

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, clue_of_marks
from pegwise.solver.positions.encoding import reply_number


@dataclass(frozen=True, slots=True)
class View:
    """A way to see a game: which real hole is in each place, and the real symbols by first appearance."""

    holes: tuple[int, ...]
    seen: str = ""

    def extended(self, rules: Rules, clue: Clue) -> tuple[str, "View"]:
        """How the clue is written in this view, and the view once it has met the clue's symbols."""
        seen = self.seen
        guess = ""
        for hole in self.holes:
            if clue.guess[hole] not in seen:
                seen += clue.guess[hole]
            guess += rules.symbols[seen.index(clue.guess[hole])]
        if clue.marks is None:
            shown = Clue(guess, clue.black, clue.white)
        else:
            shown = clue_of_marks(guess, [clue.marks[hole] for hole in self.holes])
        return f"{guess}:{reply_number(shown)}", View(self.holes, seen)

    def _real_symbols(self, rules: Rules) -> str:
        return self.seen + "".join(symbol for symbol in rules.symbols if symbol not in self.seen)

    def shown(self, rules: Rules, real: str) -> str:
        symbols = self._real_symbols(rules)
        return "".join(rules.symbols[symbols.index(real[hole])] for hole in self.holes)

    def real(self, rules: Rules, shown: str) -> str:
        symbols = self._real_symbols(rules)
        return "".join(symbols[rules.symbols.index(shown[self.holes.index(h)])] for h in range(rules.pegs))


@dataclass(frozen=True, slots=True)
class Canonical:
    """The lowest way to write a history, and the views in which it looks so."""

    key: str
    views: tuple[View, ...]

    @classmethod
    def start(cls, rules: Rules) -> "Canonical":
        assert not rules.secrets.fixed_symbols, "a view renames every symbol"
        return cls("", tuple(map(View, rules.secrets.orders)))

    def after(self, rules: Rules, clue: Clue) -> "Canonical":
        written = [view.extended(rules, clue) for view in self.views]
        lowest = min(text for text, _ in written)
        return Canonical(f"{self.key} {lowest}".strip(), tuple(view for text, view in written if text == lowest))
