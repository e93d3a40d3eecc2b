"""Facts as clauses, such as "9 and 0 are out". Each is a main clause, so that it can stand alone or after "So"."""

from collections import defaultdict

from pegwise.reasoner.atoms import Atoms, Known, Row, each
from pegwise.reasoner.facts import counts_in
from pegwise.reasoner.wording.lines import drawn
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.words import N_, _, all_of, ngettext, with_commas


def claims(say: Phrases, known: Known, row: Row | None = None) -> list[str]:
    """With a `row`, its own cells are told as staying or moving."""
    facts = say.grid.essence(known)
    placed, barred = facts.among(say.grid.cells)
    return [*_counts(say, facts), *_placed(say, placed, row), *_barred(say, barred, row)]


def stated(say: Phrases, known: Known, row: Row | None = None) -> list[str]:
    """As sentences, but for what the rules give."""
    clauses = claims(say, known.among(~say.grid.given.settled), row)
    return [_("{claim}.", claim=clause) for clause in clauses]


def _counts(say: Phrases, facts: Known) -> list[str]:
    alike = defaultdict(list)
    for count in counts_in(say.grid, facts):
        is_capped = facts.false & say.grid.units_of[count.symbol]
        alike[count.least, count.most if is_capped else None].append(drawn(count.symbol))
    most_first = sorted(alike.items(), key=lambda item: -item[0][0])
    return [count_clause(symbols, *bounds) for bounds, symbols in most_first]


def _placed(say: Phrases, cells: Atoms, row: Row | None) -> list[str]:
    if row and cells.bit_count() > 1 and say.are_plain_in(row, cells):
        return [_("{symbols} are in place in row {row}", symbols=say.cells_of(row, cells), row=row.number)]
    by_symbol = [mine for own in say.grid.cells_of.values() if (mine := cells & own)]
    return [_("{symbol} is in {places}", symbol=say.symbol(mine), places=say.places(mine)) for mine in by_symbol]


def _barred(say: Phrases, cells: Atoms, row: Row | None) -> list[str]:
    if row and cells.bit_count() > 1 and say.are_plain_in(row, cells):
        symbols = list(dict.fromkeys(map(say.symbol, each(cells))))
        one_or_many = ngettext(
            "{symbols} cannot be where row {row} has it",
            "{symbols} cannot be where row {row} has them",
            len(symbols),
            symbols=all_of(symbols),
            row=row.number,
        )
        return [one_or_many]
    alike = defaultdict(list)
    for own in say.grid.cells_of.values():
        if mine := cells & own:
            alike[tuple(say.holes(mine))].append(say.symbol(mine))
    return [barred_clause(symbols, list(holes)) for holes, symbols in alike.items()]


def barred_clause(symbols: list[str], holes: list[str]) -> str:
    *others, last = holes
    values = {"symbols": all_of(symbols), "last": last}
    if not others:
        return ngettext("{symbols} is not in place {last}", "{symbols} are not in place {last}", len(symbols), **values)
    return ngettext(
        # Translators: in none of these places, as with "neither ... nor".
        "{symbols} is not in place {others} or {last}",
        "{symbols} are not in place {others} or {last}",
        len(symbols),
        others=with_commas(others),
        **values,
    )


def _times(count: int) -> str:
    return {1: _("once"), 2: _("twice")}.get(count) or _("{count} times", count=count)


def count_clause(symbols: list[str], least: int, most: int | None) -> str:
    count = len(symbols)
    values = {"symbols": all_of(symbols), "least": least, "times": _times(most or least)}
    if most == 0:
        return ngettext("{symbols} is out", "{symbols} are out", count, **values)
    if most is None and least == 1:
        return ngettext("{symbols} is in", "{symbols} are in", count, **values)
    # Whole messages and no plural forms, since a language that has none still needs its word for "each".
    if most is None:
        forms = N_("{symbols} comes at least {times}"), N_("{symbols} each come at least {times}")
    elif least == most:
        forms = N_("{symbols} comes exactly {times}"), N_("{symbols} each come exactly {times}")
    elif least:
        forms = N_("{symbols} comes {least} to {most} times"), N_("{symbols} each come {least} to {most} times")
    else:
        forms = N_("{symbols} comes {times} at most"), N_("{symbols} each come {times} at most")
    return _(forms[count > 1], most=most, **values)
