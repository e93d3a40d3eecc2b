"""What follows from what is known, since a code has just so many holes."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from pegwise.reasoner.atoms import Atoms, Grid, Known, each, lowest
from pegwise.reasoner.one_row import CLASH
from pegwise.reasoner.phrases import Phrases
from pegwise.reasoner.techniques import Finding
from pegwise.words import _, ngettext


def from_no_row(grid: Grid, known: Known) -> Iterator[Finding]:
    yield from _whole_code(grid, known)
    for hole, cells in enumerate(grid.in_hole):
        if not cells & known.true and (cells & ~known.false).bit_count() <= 1:
            yield _last_symbol(known, hole, cells)
    for symbol, units in grid.units_of.items():
        cells = grid.cells_of[symbol]
        if (cells | units) & ~known.settled or units & known.true:
            yield from _places_of(known, symbol, units, cells)


def _whole_code(grid: Grid, known: Known) -> Iterator[Finding]:
    (sure, absent), open_units = known.among(grid.units), grid.units & ~known.settled
    wanted = grid.pegs - sure.bit_count()

    def full(say: Phrases) -> str:
        return _("You know that {these} are in. That is all {pegs}.", these=say.listed(sure), pegs=grid.pegs)

    def only_left(say: Phrases) -> str:
        return _(
            "A code needs {pegs}, and only {these} are not ruled out.",
            these=say.listed(sure | open_units),
            pegs=grid.pegs,
        )

    if wanted < 0:
        yield Finding(
            "",
            (),
            sure,
            CLASH,
            lambda say: _("But {these} would be more than {pegs}.", these=say.listed(sure), pegs=grid.pegs),
        )
    elif wanted > open_units.bit_count():
        yield Finding(
            "", (), absent, CLASH, lambda say: _("But then too few would be left to make {pegs}.", pegs=grid.pegs)
        )
    elif open_units and not wanted:
        yield Finding("all-found", (), sure, Known(0, open_units), full)
    elif open_units and wanted == open_units.bit_count():
        yield Finding("only-left", (), absent, Known(open_units), only_left)


def _last_symbol(known: Known, hole: int, cells: Atoms) -> Finding:
    left = cells & ~known.false

    def reason(say: Phrases) -> str:
        if left:
            return _("Everything else is ruled out for place {place}.", place=hole + 1)
        return _("But then nothing would be left for place {place}.", place=hole + 1)

    return Finding("last-place", (), cells & known.false, Known(left), reason)


def _places_of(known: Known, symbol: str, units: Atoms, cells: Atoms) -> Iterator[Finding]:
    (placed, barred), (sure, absent) = known.among(cells), known.among(units)
    possible, least, most = cells ^ barred, sure.bit_count(), (units ^ absent).bit_count()

    def cited(say: Phrases, atoms: Atoms) -> str:
        return say.claim(known.among(atoms))

    def nowhere(say: Phrases) -> str:
        if least:
            return _("But then there would be too few places for {symbol}.", symbol=say.name(symbol))
        return _("No place is left for {symbol}.", symbol=say.name(symbol))

    def last(say: Phrases) -> str:
        places = say.places([say.grid.locate(cell)[1] for cell in each(possible)])
        return ngettext(
            "You know that {claim}, and only {places} is left for it.",
            "You know that {claim}, and only {places} are left for it.",
            least,
            claim=cited(say, sure),
            places=places,
        )

    def all_placed(say: Phrases) -> str:
        if placed.bit_count() > most:
            return _("But {claim}.", claim=cited(say, absent))
        return _("You know that {claim}, and you have {these}.", claim=cited(say, absent), these=say.listed(placed))

    if least > possible.bit_count():
        yield Finding("", (), sure | barred, CLASH, nowhere)
    elif placed.bit_count() > most:
        yield Finding("", (), placed | absent, CLASH, all_placed)
    elif most and not possible:
        yield Finding("last-place", (), barred, Known(0, units ^ absent), nowhere)
    elif possible != placed and least == possible.bit_count():
        yield Finding("last-place", (), sure | barred, Known(possible ^ placed), last)
    elif possible != placed and most == placed.bit_count():
        yield Finding("last-place", (), placed | absent, Known(0, possible ^ placed), all_placed)
    elif placed.bit_count() > least:
        counted = Known(lowest(units, placed.bit_count()) ^ sure)
        yield Finding("last-place", (), placed, counted, lambda say: _("You have {these}.", these=say.listed(placed)))
    elif most > possible.bit_count():
        limit = Known(0, units ^ absent ^ lowest(units, possible.bit_count()))
        yield Finding(
            "no-room",
            (),
            barred,
            limit,
            lambda say: ngettext(
                "Only {count} place is left for {symbol}.",
                "Only {count} places are left for {symbol}.",
                possible.bit_count(),
                symbol=say.name(symbol),
            ),
        )


def from_shared_places(grid: Grid, known: Known) -> Iterator[Finding]:
    """Symbols that are in, and have just as many places left between them as they need."""
    unplaced = [
        (
            symbol,
            count,
            sum(1 << hole for hole, cells in enumerate(grid.in_hole) if cells & grid.cells_of[symbol] & ~known.false),
        )
        for symbol, units in grid.units_of.items()
        if (count := (units & known.true).bit_count()) > (grid.cells_of[symbol] & known.true).bit_count()
    ]
    for size in range(2, len(unplaced) + 1):
        for group in combinations(unplaced, size):
            places = reduce(or_, (places for _symbol, _count, places in group))
            if places.bit_count() != sum(count for _symbol, count, _places in group):
                continue
            holes = [hole for hole in range(grid.pegs) if places >> hole & 1]
            theirs = sum(grid.cells_of[symbol] for symbol, _count, _places in group)
            sure = sum(grid.units_of[symbol] for symbol, _count, _places in group) & known.true
            inside = sum(grid.in_hole[hole] for hole in holes)

            def reason(say: Phrases, sure: Atoms = sure, holes: list[int] = holes) -> str:
                return _(
                    "You know that {these} are in, and only {places} are left for them. They fill those.",
                    these=say.listed(sure),
                    places=say.places(holes),
                )

            if barred := inside & ~theirs & ~known.false:
                yield Finding("shared-places", (), sure | theirs & ~inside, Known(0, barred), reason)
