"""Atoms and rows in words."""

from collections import defaultdict
from functools import reduce

from pegwise.game.notation.palette import Palette
from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, each
from pegwise.words import N_, _, all_of, ngettext, one_of

_COPIES = (
    N_("a second {symbol}"), N_("a third {symbol}"), N_("a fourth {symbol}"), N_("a fifth {symbol}"),
    N_("a sixth {symbol}"),
)  # fmt: skip


class Phrases:
    def __init__(self, grid: Grid, palette: Palette) -> None:
        self.grid, self.name, self.spell = grid, palette.name, palette.spell

    def of(self, row: Row) -> dict[str, object]:
        """The values that a sentence about a row may name."""
        reply = self.grid.rules.kind.describe_reply(row.black, row.found - row.black)
        return {"row": row.number, "reply": reply, "found": row.found, "black": row.black, "pegs": self.grid.pegs}

    def names(self, atoms: Atoms) -> list[str]:
        """Such as "red", "a second red" and "red in place 3"."""
        names = []
        for atom in each(atoms):
            symbol, index = self.grid.locate(atom)
            if atom & self.grid.cells:
                names.append(_("{symbol} in place {place}", symbol=self.name(symbol), place=index + 1))
            else:
                names.append(self.name(symbol) if index == 1 else _(_COPIES[index - 2], symbol=self.name(symbol)))
        return names

    def listed(self, atoms: Atoms) -> str:
        return all_of(self.names(atoms))

    def places(self, holes: list[int]) -> str:
        return ngettext("place {places}", "places {places}", len(holes), places=all_of(str(h + 1) for h in holes))

    def claim(self, facts: Known) -> str:
        """A clause such as "9 and 0 are out"."""
        clauses = self._counts(facts := self.grid.essence(facts)) + self._cells(facts)
        return (
            _("{others}, and {last}", others=reduce(_with_comma, clauses[:-1]), last=clauses[-1])
            if clauses[1:]
            else clauses[0]
        )

    def bounds(self, facts: Known) -> dict[str, tuple[int, int]]:
        """The least and the most of each symbol that the facts have a unit of."""
        true, false = self.grid.implied(facts).plus(self.grid.given)
        return {
            symbol: ((true & units).bit_count(), (units & ~false).bit_count())
            for symbol, units in self.grid.units_of.items()
            if units & facts.settled
        }

    def _counts(self, facts: Known) -> list[str]:
        alike = defaultdict(list)
        for symbol, (least, most) in self.bounds(facts).items():
            is_capped = facts.false & self.grid.units_of[symbol]
            alike[least, most if is_capped else None].append(self.name(symbol))
        return [_count_clause(names, *bounds) for bounds, names in sorted(alike.items(), key=lambda item: -item[0][0])]

    def _cells(self, facts: Known) -> list[str]:
        clauses, barred = [], defaultdict(list)
        for symbol, hole in map(self.grid.locate, each(facts.true & self.grid.cells)):
            clauses.append(_("{symbol} is in place {place}", symbol=self.name(symbol), place=hole + 1))
        for symbol, hole in map(self.grid.locate, each(facts.false & self.grid.cells)):
            barred[symbol].append(str(hole + 1))
        for symbol, places in barred.items():
            clauses.append(_("{symbol} is not in place {place}", symbol=self.name(symbol), place=one_of(places)))
        return clauses


def _with_comma(first: str, second: str) -> str:
    # Translators: two clauses of a sentence, with their comma.
    return _("{clause}, {next}", clause=first, next=second)


def _times(count: int) -> str:
    return _("once") if count == 1 else _("twice") if count == 2 else _("{count} times", count=count)


def _count_clause(names: list[str], least: int, most: int | None) -> str:
    count, values = len(names), {"symbols": all_of(names), "least": least, "times": _times(most or least)}
    if most == 0:
        return ngettext("{symbols} is out", "{symbols} are out", count, **values)
    if most is None and least == 1:
        return ngettext("{symbols} is in", "{symbols} are in", count, **values)
    # Whole messages and no plural forms, since a language that has none still needs its word for "each".
    if most is None:
        alone, several = N_("{symbols} comes at least {times}"), N_("{symbols} each come at least {times}")
    elif least == most:
        alone, several = N_("{symbols} comes exactly {times}"), N_("{symbols} each come exactly {times}")
    elif least:
        alone, several = (
            N_("{symbols} comes {least} to {most} times"),
            N_("{symbols} each come {least} to {most} times"),
        )
    else:
        alone, several = N_("{symbols} comes {times} at most"), N_("{symbols} each come {times} at most")
    return _(alone if count == 1 else several, most=most, **values)
