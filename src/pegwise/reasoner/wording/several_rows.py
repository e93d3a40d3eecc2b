"""Arguments from adding rows up, and from comparing two."""

from pegwise.reasoner.atoms import Atoms, Known, each
from pegwise.reasoner.deductions.adding_up import Sum, sum_of
from pegwise.reasoner.findings import Finding, Why
from pegwise.reasoner.wording.arguments import Argument, Telling
from pegwise.reasoner.wording.claims import stated
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.words import _, all_of, ngettext, one_of


def _sharing(say: Phrases, shared: Atoms, absent: Atoms) -> list[str]:
    if not shared:
        return []
    these = say.units(shared)
    if absent == shared and not shared & ~say.grid.first_units:
        count = shared.bit_count()
        return [ngettext("They share {these}, which is out.", "They share {these}, which are out.", count, these=these)]
    return [_("They share {these}.", these=these), *stated(say, Known(0, absent))]


def _added_up(say: Phrases, found: Finding) -> tuple[Sum, list[str | None]]:
    """The sum, and the sentences that give it with all that its rows have in common."""
    rows = [say.rows[number] for number in found.rows]
    total = sum_of(say.grid, rows)
    if len(rows) < 2:
        return total, [say.total(row) for row in rows] or [_("A code has {pegs} places.", pegs=say.grid.pegs)]
    values = {"rows": all_of(map(str, found.rows)), "terms": "+".join(str(row.found) for row in rows)}
    if say.has_pins:
        opening = _("Rows {rows} got {terms} pins.", **values)
    else:
        opening = _("Rows {rows} have {terms} digits right.", **values)
    return total, [opening, *_sharing(say, total.shared, total.shared & found.premises.false)]


def _filling(say: Phrases, found: Finding) -> tuple[int, list[str | None], Atoms]:
    """How many places are surely taken, why, and the atoms that this speaks of."""
    total, said = _added_up(say, found)
    twice = total.shared & ~found.premises.false
    different = total.found - twice.bit_count()
    if twice:
        said.append(_("Counted once, that still makes {count}.", count=different))
    if sure := found.premises.true:
        said.append(ngettext("{these} is in too.", "{these} are in too.", sure.bit_count(), these=say.units(sure)))
    return different + sure.bit_count(), said, total.shared


def _fill_the_code(say: Phrases, found: Finding) -> Argument:
    _taken, said, shared = _filling(say, found)
    values = {"pegs": say.grid.pegs}
    if shared & ~found.premises.false and not found.premises.true:
        return Argument([*said[:-1], _("Counted once, that is still all {pegs}.", **values)], shared)
    return Argument([*said, _("That is all {pegs}.", **values)], shared)


def _overfill(say: Phrases, found: Finding) -> Argument:
    taken, said, lit = _filling(say, found)
    return Argument([*said, _("But that makes {count}, in a code of {pegs}.", count=taken, pegs=say.grid.pegs)], lit)


def _filled_with(say: Phrases, taken: int, counted: Atoms) -> str:
    """`counted` are the copies of one symbol that may be among the places taken."""
    return ngettext(
        "That fills {count} place, at most {most} with {symbol}.",
        "That fills {count} places, at most {most} with {symbol}.",
        taken,
        most=counted.bit_count(),
        symbol=say.symbol(counted),
    )


def _leave_no_room(say: Phrases, found: Finding) -> Argument:
    taken, said, lit = _filling(say, found)
    rest = sum_of(say.grid, [say.rows[number] for number in found.rows]).rest
    is_new = found.rows and found.about & say.grid.first_units & rest & ~found.premises.true
    free = say.grid.pegs - taken
    values = {"symbol": say.symbol(found.about)}
    if is_new:
        room = ngettext(
            "That leaves {count} place for {symbol}, which was not tried there.",
            "That leaves {count} places for {symbol}, which was not tried there.",
            free,
            **values,
        )
    elif not found.rows and found.about & say.grid.first_units & ~found.premises.true:
        room = ngettext(
            "That leaves {count} place for {symbol}.", "That leaves {count} places for {symbol}.", free, **values
        )
    else:
        if found.rows:
            said.append(_filled_with(say, taken, found.about & (~rest | found.premises.true)))
        room = ngettext(
            "That leaves {count} place for more {symbol}.",
            "That leaves {count} places for more {symbol}.",
            free,
            **values,
        )
    return Argument([*said, room], lit | found.about)


def _counting_twice(say: Phrases, twice: Atoms, shared: Atoms) -> str | None:
    if not twice:
        return None
    if twice == shared:
        return ngettext("It is in, and counts twice.", "They are in, and count twice.", twice.bit_count())
    these = say.units(twice)
    return ngettext(
        "{these} is in, and counts twice.", "{these} are in, and count twice.", twice.bit_count(), these=these
    )


def _emptying(say: Phrases, found: Finding) -> tuple[int, Atoms, list[str | None], Atoms]:
    """How many more the code needs, the units that are left for that, why, and the atoms that this speaks of."""
    total, said = _added_up(say, found)
    twice = found.premises.true
    needed = say.grid.pegs - total.found + twice.bit_count()
    left = total.rest & ~found.premises.false
    return needed, left, [*said, _counting_twice(say, twice, total.shared)], total.shared


def _needs(say: Phrases, found: Finding, needed: int, left: Atoms) -> list[str]:
    """With why nothing else is left: the rows have tried it, or it is out."""
    if not left:
        return [_("The code needs {count} more, and nothing else is possible.", count=needed)]
    untried = sum_of(say.grid, [say.rows[number] for number in found.rows]).rest
    these = say.units(left)
    if out := stated(say, Known(0, untried & found.premises.false)):
        only = _("That leaves {these} untried.", these=these)
    else:
        only = ngettext(
            "Only {these} was not tried there.", "Only {these} were not tried there.", left.bit_count(), these=these
        )
    return [_("The code needs {count} more.", count=needed), *out, only]


def _fall_short(say: Phrases, found: Finding) -> Argument:
    needed, left, said, lit = _emptying(say, found)
    needs = _needs(say, found, needed, left) if needed else [_("Everything else is out.")]
    shared = one_of(map(say.unit, each(found.facts.false))) if found.facts.false else None
    twice = shared and _("If {symbol} were in, it would count twice and leave too few.", symbol=shared)
    return Argument([*said, *needs, twice], lit)


def _underfill(say: Phrases, found: Finding) -> Argument:
    needed, left, said, lit = _emptying(say, found)
    return Argument([*said, *_needs(say, found, needed, left), _("That cannot be.")], lit)


def _need_copies(say: Phrases, found: Finding) -> Argument:
    needed, left, said, lit = _emptying(say, found)
    symbol = say.symbol(found.about)
    needs = _("The code needs {count} more.", count=needed) if found.rows else None
    if others := left & ~found.about:
        only = _("Apart from {symbol}, that leaves only {these}.", symbol=symbol, these=say.units(others))
    else:
        only = _("That can only come from {symbol}.", symbol=symbol)
    return Argument([*said, needs, only], lit | found.about)


def _count_changed(say: Phrases, before: int, after: int, is_of_places: bool) -> str:
    values = {"before": before, "after": after}
    if before == after and say.has_pins:
        return _("The black pins stayed the same.") if is_of_places else _("It got just as many pins.")
    if before == after:
        return _("Just as many are in place.") if is_of_places else _("Just as many are right.")
    if say.has_pins:
        if is_of_places:
            return _("The black pins went from {before} to {after}.", **values)
        return _("The pins went from {before} to {after}.", **values)
    if is_of_places:
        return _("The count in place went from {before} to {after}.", **values)
    return _("The count right went from {before} to {after}.", **values)


def _change(say: Phrases, found: Finding) -> Argument:
    first, second = (say.rows[number] for number in found.rows)
    is_of_places = bool(found.about & say.grid.cells)
    (ours, before), (theirs, after) = first.counts[is_of_places], second.counts[is_of_places]
    values = {"first": first.number, "second": second.number}
    if ours == theirs:
        change = _("Rows {first} and {second} try the same.", **values)
    elif is_of_places:
        change = _("Rows {first} and {second} differ in {places}.", places=say.places(ours & ~theirs), **values)
    else:
        swapped = {"removed": say.symbols(ours & ~theirs), "added": say.symbols(theirs & ~ours)}
        change = _("Row {second} has {added} where row {first} had {removed}.", **swapped, **values)
    return Argument(
        [change, _count_changed(say, before, after, is_of_places), *stated(say, found.premises)], ours ^ theirs
    )


def _impossible_change(say: Phrases, found: Finding) -> Argument:
    said, lit, _conclusion = _change(say, found)
    return Argument([*said, _("That cannot be.")], lit)


TELLINGS: dict[Why, Telling] = {
    Why.ROWS_FILL_THE_CODE: _fill_the_code,
    Why.ROWS_OVERFILL: _overfill,
    Why.ROWS_LEAVE_NO_ROOM: _leave_no_room,
    Why.ROWS_FALL_SHORT: _fall_short,
    Why.ROWS_UNDERFILL: _underfill,
    Why.ROWS_NEED_COPIES: _need_copies,
    Why.CHANGE: _change,
    Why.IMPOSSIBLE_CHANGE: _impossible_change,
}
