"""What follows from adding rows up, and from comparing two."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, each, lowest
from pegwise.reasoner.one_row import CLASH
from pegwise.reasoner.phrases import Phrases
from pegwise.reasoner.techniques import Finding
from pegwise.words import _, all_of, one_of, sentences


def from_several_rows(grid: Grid, known: Known, rows: Sequence[Row]) -> Iterator[Finding]:
    open_atoms = ~known.settled
    by_units = [row for row in rows if row.units & open_atoms]
    for count in range(4 if grid.units & open_atoms else 0):
        for some in combinations(by_units, count):
            yield from _add_up(grid, known, some)
    for first, second in combinations(by_units, 2):
        yield from _compare(grid, known, first, second, first.units, second.units, first.found - second.found)
    for first, second in combinations([row for row in rows if row.cells & open_atoms], 2):
        yield from _compare(grid, known, first, second, first.cells, second.cells, first.black - second.black)


def _you_know(say: Phrases, known: Known, premises: Atoms) -> str | None:
    premises &= ~say.grid.given.settled
    return _("You know that {claim}.", claim=say.claim(known.among(premises))) if premises else None


def _totals(rows: tuple[Row, ...]) -> str:
    if len(rows) == 1:
        return _("Row {row} has {found} right.", row=rows[0].number, found=rows[0].found)
    totals = [row.found for row in rows]
    values = {
        "rows": all_of(str(row.number) for row in rows),
        "terms": " + ".join(map(str, totals)),
        "sum": sum(totals),
    }
    return _("Rows {rows} have {terms} = {sum} right.", **values)


def _add_up(grid: Grid, known: Known, rows: tuple[Row, ...]) -> Iterator[Finding]:
    """What the rows do not find of the code is among the units that they do not try."""
    tried = shared = found = 0
    for row in rows:
        if row.units & shared & ~known.false:
            return
        tried, shared, found = tried | row.units, shared | tried & row.units, found + row.found
    rest, numbers = grid.units & ~tried, tuple(row.number for row in rows)
    open_rest, open_shared = rest & ~known.settled, shared & ~known.settled
    # A unit that two rows try is found twice, if it is true.
    least = grid.pegs - found + (shared & known.true).bit_count() - (rest & known.true).bit_count()
    most = least + open_shared.bit_count()
    spare = open_rest.bit_count() - least
    if most > 0 and spare > 0 and not open_rest & ~grid.first_units:
        return

    def reason(say: Phrases, counted: Atoms, cited: Atoms, is_short: bool) -> str:
        """`counted` are the shared units that are taken as found twice. `is_short` if few are left for the rest."""
        left = grid.pegs - found + counted.bit_count()
        values = {"pegs": grid.pegs, "count": left, "these": counted and say.listed(counted)}
        if not rows:
            return sentences(_("A code has only {pegs} places.", **values), _you_know(say, known, cited))
        if left <= 0:
            rest_is = _("That makes all {pegs}.", **values)
        elif grid.distinct:
            rest_is = _("That leaves {count} of the {pegs} for what was not tried there.", **values)
        else:
            rest_is = _(
                "That leaves {count} of the {pegs} for what was not tried there, or for extra copies.", **values
            )
        if counted:
            twice = _(
                "They have {these} in common, and nothing else can count twice: at least {least} are right.",
                least=found - counted.bit_count(),
                **values,
            )
        choices = say.names(rest & ~known.false) if is_short else []
        only = choices and _("That can only be {these}.", these=(one_of if len(choices) > left else all_of)(choices))
        return sentences(_totals(rows), twice if counted else None, rest_is, _you_know(say, known, cited), only or None)

    if most <= 0:
        premises = rest & known.true | shared & known.false
        if most < 0:
            yield Finding(
                "",
                numbers,
                premises,
                CLASH,
                lambda say: _("But then there would be more than {pegs} in all.", pegs=grid.pegs),
            )
        elif (open_rest or open_shared) and rows:
            facts = Known(open_shared, open_rest)
            yield Finding(
                "rows-add-up", numbers, premises, facts, lambda say: reason(say, shared & ~known.false, premises, False)
            )
    elif spare <= 0:
        premises = rest & known.false | shared & known.true
        if spare < 0:
            yield Finding(
                "",
                numbers,
                premises,
                CLASH,
                lambda say: _("But then too few would be left to make {pegs}.", pegs=grid.pegs),
            )
        elif (open_rest or open_shared) and rows:
            facts, cited = Known(open_rest, open_shared), premises & grid.first_units
            yield Finding(
                "rows-add-up", numbers, premises, facts, lambda say: reason(say, shared & known.true, cited, True)
            )
    else:
        yield from _room(grid, known, numbers, rest, shared, most, spare, reason)


def _room(
    grid: Grid,
    known: Known,
    rows: tuple[int, ...],
    rest: Atoms,
    shared: Atoms,
    most: int,
    spare: int,
    reason: Callable[[Phrases, Atoms, Atoms, bool], str],
) -> Iterator[Finding]:
    """With repeats: at `most` so many more of the `rest` are true, and all but `spare` of them are."""
    too_many = needed = 0
    for units in grid.units_of.values():
        mine = units & rest & ~known.settled
        if mine.bit_count() > most:
            too_many |= mine ^ lowest(mine, most)
        if mine.bit_count() > spare:
            needed |= lowest(mine, mine.bit_count() - spare)
    if needed:
        absent = rest & known.false | shared & known.true
        technique = "rows-add-up" if len(rows) > 1 else "counting-repeats"
        yield Finding(
            technique, rows, absent, Known(needed), lambda say: reason(say, shared & known.true, absent, True)
        )
    if too_many:
        sure = rest & known.true | shared & known.false
        yield Finding(
            "no-room", rows, sure, Known(0, too_many), lambda say: reason(say, shared & ~known.false, sure, False)
        )


def _compare(
    grid: Grid, known: Known, first: Row, second: Row, ours: Atoms, theirs: Atoms, lead: int
) -> Iterator[Finding]:
    """The first row's `lead` over the second comes from the atoms that only one of them has."""
    for ahead, behind, gap in ((ours & ~theirs, theirs & ~ours, lead), (theirs & ~ours, ours & ~theirs, -lead)):
        spare = (ahead & ~known.false).bit_count() - (behind & known.true).bit_count() - gap
        facts = Known(ahead & ~known.settled, behind & ~known.settled)
        if spare > 0 or not (spare or facts.settled):
            continue
        premises = ahead & known.false | behind & known.true

        def reason(say: Phrases, premises: Atoms = premises, is_clash: bool = spare < 0) -> str:
            return _tell_change(say, first, second, ours, theirs, is_clash, _you_know(say, known, premises))

        if ours != theirs or spare:
            yield Finding("one-change", (first.number, second.number), premises, CLASH if spare else facts, reason)


def _tell_change(
    say: Phrases, first: Row, second: Row, ours: Atoms, theirs: Atoms, is_clash: bool, known: str | None
) -> str:
    values: dict[str, object] = {"first": first.number, "second": second.number}
    if ours == theirs:
        return _("But rows {first} and {second} try the same, so they could not differ like that.", **values)
    if ours & say.grid.cells:
        places = say.places([say.grid.locate(cell)[1] for cell in each(ours & ~theirs)])
        change = _("Rows {first} and {second} differ in {places}.", places=places, **values)
        counts = _(
            "The first has {before} in the right place, and the second {after}.", before=first.black, after=second.black
        )
    else:
        added, removed = say.listed(theirs & ~ours), say.listed(ours & ~theirs)
        change = _("Row {second} has {added} where row {first} had {removed}.", added=added, removed=removed, **values)
        counts = _(
            "Row {first} has {before} right, and row {second} has {after}.",
            before=first.found,
            after=second.found,
            **values,
        )
    return sentences(change, counts, _("But that change could no longer give those replies.") if is_clash else known)
