"""What follows from one row and what is known."""

from collections.abc import Iterator
from itertools import combinations

from pegwise.reasoner.atoms import Grid, Known, Row, each, lowest
from pegwise.reasoner.phrases import Phrases
from pegwise.reasoner.techniques import Finding
from pegwise.words import _, ngettext, sentences

CLASH = Known()


def from_one_row(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    if row.clue.marks:
        yield from _marks(grid, known, row)
        return
    yield from _total(grid, known, row)
    yield from _blacks(known, row)
    yield from _whites(grid, known, row)


def _marks(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    marked = list(zip(row.clue.guess, row.clue.marks or (), strict=True))
    true = sum(grid.cell(hole, symbol) for hole, (symbol, mark) in enumerate(marked) if mark == "green")
    false = row.cells ^ true
    for symbol, units, _cells in row.by_symbol:
        found = lowest(units, units.bit_count() - marked.count((symbol, "gray")))
        true, false = true | found, false | units ^ found
    if true & ~known.true or false & ~known.false:
        facts = Known(true & ~known.true, false & ~known.false)
        yield Finding("marks", (row.number,), 0, facts, lambda say: _("Look at the marks in row {row}.", **say.of(row)))


def _total(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    rows, (sure, absent), open_units = (row.number,), known.among(row.units), row.units & ~known.settled
    wanted, spare = row.found - sure.bit_count(), open_units.bit_count() + sure.bit_count() - row.found

    def got(say: Phrases) -> str:
        return _("Row {row} got {reply}: {found} right in all.", **say.of(row))

    def too_many(say: Phrases) -> str:
        return _(
            "But row {row} has only {found} right in all, and {these} would make more.",
            these=say.listed(sure),
            **say.of(row),
        )

    def too_few(say: Phrases) -> str:
        return _("But row {row} has {found} right in all, and too few would be left for that.", **say.of(row))

    def used_up(say: Phrases) -> str:
        one, many = sure.bit_count(), say.listed(sure)
        return sentences(
            got(say),
            ngettext(
                "That is {these}, which you know is in.", "Those are {these}, which you know are in.", one, these=many
            ),
        )

    def only_left(say: Phrases) -> str:
        return sentences(
            got(say),
            _(
                "None of that can come from {these}, so it must come from the rest.",
                these=say.listed(grid.essence(Known(0, absent)).false),
            ),
        )

    if wanted < 0 or spare < 0:
        yield Finding("", rows, sure if wanted < 0 else absent, CLASH, too_many if wanted < 0 else too_few)
    elif row.found == grid.pegs:
        if (facts := Known(open_units, grid.units & ~row.units & ~known.false)).settled:
            yield Finding(
                "all-found", rows, 0, facts, lambda say: _("Row {row} got {reply}. That is all {pegs}.", **say.of(row))
            )
    elif not open_units:
        return
    elif not row.found:
        yield Finding(
            "no-pins", rows, 0, Known(0, open_units), lambda say: _("Row {row} got nothing at all.", **say.of(row))
        )
    elif not wanted:
        yield Finding("used-up", rows, sure, Known(0, open_units), used_up)
    elif not spare:
        yield Finding("only-left", rows, absent, Known(open_units), only_left)
    elif open_units & ~grid.first_units:
        for symbol, units, _cells in row.by_symbol:
            yield from _repeats(known, row, symbol, units, wanted, spare)


def _repeats(known: Known, row: Row, symbol: str, units: int, wanted: int, spare: int) -> Iterator[Finding]:
    """A symbol's copies are found in order, so the row's total limits how many there are."""
    mine = units & ~known.settled
    too_many, needed = mine ^ lowest(mine, wanted), lowest(mine, max(mine.bit_count() - spare, 0))
    sure, absent = known.among(row.units & ~units)
    premises = sure * bool(too_many) | absent * bool(needed)

    def reason(say: Phrases) -> str:
        values = say.of(row) | {"symbol": say.name(symbol), "times": units.bit_count()}
        others = (row.units & ~units & ~absent).bit_count()
        return sentences(
            _("Row {row} has {symbol} in {times} places, and {found} right in all.", **values),
            _("You know that {claim}.", claim=say.claim(known.among(premises))) if premises else None,
            _("The rest of the row can give {count} at most.", count=others) if needed and others else None,
        )

    if too_many or needed:
        yield Finding("counting-repeats", (row.number,), premises, Known(needed, too_many), reason)


def _blacks(known: Known, row: Row) -> Iterator[Finding]:
    rows, (sure, barred), open_cells = (row.number,), known.among(row.cells), row.cells & ~known.settled
    wanted = row.black - sure.bit_count()

    def got(say: Phrases) -> str:
        return _("Row {row} got {reply}: {black} in the right place.", **say.of(row))

    def too_many(say: Phrases) -> str:
        return _(
            "But row {row} has {black} in the right place, and {these} would make more.",
            these=say.listed(sure),
            **say.of(row),
        )

    def too_few(say: Phrases) -> str:
        return _("But row {row} has {black} in the right place, and too few would be left for that.", **say.of(row))

    def none(say: Phrases) -> str:
        return _("Row {row} got {reply}: nothing is in the right place.", **say.of(row))

    def used_up(say: Phrases) -> str:
        return sentences(
            got(say),
            ngettext(
                "You know that this is {these}.",
                "You know that those are {these}.",
                sure.bit_count(),
                these=say.listed(sure),
            ),
        )

    def only_left(say: Phrases) -> str:
        return sentences(got(say), _("You have ruled out {these}.", these=say.listed(barred)) if barred else None)

    if wanted < 0:
        yield Finding("", rows, sure, CLASH, too_many)
    elif wanted > open_cells.bit_count():
        yield Finding("", rows, barred, CLASH, too_few)
    elif open_cells and not wanted:
        yield Finding("used-up" if sure else "no-blacks", rows, sure, Known(0, open_cells), used_up if sure else none)
    elif open_cells and wanted == open_cells.bit_count():
        yield Finding("only-left" if barred else "all-found", rows, barred, Known(open_cells), only_left)


def _whites(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    """Once the white pins are all accounted for, each other symbol of the row is in its place or not there at all."""
    true, false = known
    strays = taken = takers = 0
    for _symbol, units, cells in row.by_symbol:
        if (stray := (units & true).bit_count() - (cells & ~false).bit_count()) > 0:
            strays, taken, takers = strays + stray, taken | units & true | cells & false, takers | units
    white = row.found - row.black
    if strays < white or not row.found:
        return

    def too_many(say: Phrases) -> str:
        return _(
            "But row {row} has {white} in a wrong place, and {these} would make more.",
            white=white,
            these=say.listed(taken & true),
            **say.of(row),
        )

    if strays > white:
        yield Finding("", (row.number,), taken, CLASH, too_many)
        return
    learnt, barred, premises = 0, 0, 0
    for symbol, units, cells in row.by_symbol:
        if units & takers:
            continue
        possible = cells & ~false
        if extra := (units ^ lowest(units, possible.bit_count())) & ~false:
            barred, premises = barred | extra, premises | cells & false
        elif possible & ~true and (units & true).bit_count() == possible.bit_count():
            learnt, premises = learnt | possible & ~true, premises | units & true | cells & false
        elif not grid.units_of[symbol] & ~units & ~false and grid.cells_of[symbol] & ~cells & ~false:
            barred, premises = (
                barred | grid.cells_of[symbol] & ~cells & ~false,
                premises | grid.units_of[symbol] & false,
            )

    def reason(say: Phrases) -> str:
        if white:
            first = _(
                "Row {row} got {reply}, and what is in a wrong place there is {these}. "
                "Whatever else it has right is where it belongs.",
                these=say.listed(taken & true),
                **say.of(row),
            )
        else:
            first = _(
                "Row {row} got {reply}: nothing is in a wrong place. What it has right is where it belongs.",
                **say.of(row),
            )
        cited = premises & ~grid.given.settled
        return sentences(
            first,
            _("You know that {claim}.", claim=say.claim(known.among(cited))) if cited else None,
            _("Anywhere else, it would count as being in a wrong place.") if barred & grid.cells else None,
        )

    if learnt or barred:
        yield Finding("no-whites", (row.number,), premises | taken, Known(learnt, barred), reason)


def either_way(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    """When only one of a row's open cells can be wrong: what would make two of them wrong."""
    owners, sure = row.cells & ~known.settled, row.cells & known.true
    if owners.bit_count() + sure.bit_count() != row.black + 1:
        return
    barred = 0
    for one, other in combinations(each(owners), 2):
        barred |= grid.implied(Known(one)).false & grid.implied(Known(other)).false & ~known.settled

    def reason(say: Phrases) -> str:
        return sentences(
            _(
                "Row {row} has {black} in the right place, so only one of these is wrong: {these}.",
                these=say.listed(owners),
                **say.of(row),
            ),
            _("Moving one of them to another’s place would make two wrong."),
        )

    if barred:
        yield Finding("either-way", (row.number,), row.cells & known.settled, Known(0, barred), reason)
