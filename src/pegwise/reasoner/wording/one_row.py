"""Arguments from one row."""

from pegwise.reasoner.atoms import Atoms, Known, Row, each, lowest
from pegwise.reasoner.findings import Finding, Why
from pegwise.reasoner.wording.arguments import Argument, Telling
from pegwise.reasoner.wording.claims import stated
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.words import _, all_of, ngettext, one_of

_MOST_PEGS_SPELLED_OUT = 2


def _row(say: Phrases, found: Finding) -> Row:
    return say.rows[found.rows[0]]


def _marks(say: Phrases, found: Finding) -> Argument:
    return Argument([_("Look at the marks in row {row}.", row=found.rows[0])], _row(say, found).cells)


def _no_pins(say: Phrases, found: Finding) -> Argument:
    return Argument([say.total(_row(say, found))])


def _no_blacks(say: Phrases, found: Finding) -> Argument:
    return Argument([say.in_place(_row(say, found))])


def _all_in_row(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    symbols = say.units(row.units)
    if say.has_pins:
        conclusion = _("the code is made of {symbols}", symbols=symbols)
    else:
        conclusion = _("the digits are {symbols}", symbols=symbols)
    return Argument([say.total(row)], row.cells, conclusion)


def _all_in_place(say: Phrases, found: Finding) -> Argument:
    return Argument([say.in_place(_row(say, found))])


def _known_to_count(say: Phrases, row: Row, sure: Atoms) -> str:
    values = {"these": say.counted(row, sure)}
    if sure & say.grid.cells:
        return ngettext(
            "That is {these}, known to be there.", "Those are {these}, known to be there.", sure.bit_count(), **values
        )
    return ngettext(
        "That is {these}, known to be in.", "Those are {these}, known to be in.", sure.bit_count(), **values
    )


def _used_up(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    sure = found.premises.true
    return Argument([say.count(row, found.about), _known_to_count(say, row, sure)], sure)


def _too_many(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    sure = found.premises.true
    surplus = _("But with {these} it would be {count}.", these=say.counted(row, sure), count=sure.bit_count())
    return Argument([say.count(row, found.about), surplus], sure)


def _ruled_out(say: Phrases, row: Row, crossed: Atoms) -> list[str]:
    if not crossed & say.grid.cells:
        return stated(say, Known(0, crossed))
    if not say.are_plain_in(row, crossed):
        if crossed.bit_count() <= _MOST_PEGS_SPELLED_OUT:
            return stated(say, Known(0, crossed))
        return [_("What it has in {places} is ruled out.", places=say.places(crossed))]
    these = say.cells_of(row, crossed)
    return [ngettext("{these} is ruled out there.", "{these} are ruled out there.", crossed.bit_count(), these=these)]


def _just_enough(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    crossed = found.premises.false
    return Argument([say.count(row, found.about), *_ruled_out(say, row, crossed), _("Just enough is left.")], crossed)


def _too_few(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    crossed = found.premises.false
    said = [say.count(row, found.about), *_ruled_out(say, row, crossed), _("But that leaves too few.")]
    return Argument(said, crossed)


def _one_copy_too_many(say: Phrases, found: Finding) -> Argument:
    surplus = _("With {copy} in the code, it would get more.", copy=say.unit(lowest(found.facts.false, 1)))
    return Argument([say.total(_row(say, found)), *stated(say, found.premises), surplus], found.about)


def _copies_needed(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    symbol = say.symbol(found.about)
    others = row.units & ~found.about & ~found.premises.false
    if others:
        rest = ngettext(
            "{these} can account for only one of them.",
            "{these} can account for only {count} of them.",
            others.bit_count(),
            these=say.units(others),
        )
    else:
        rest = _("That can only come from {symbol}.", symbol=symbol)
    return Argument([say.total(row), *stated(say, found.premises), rest], found.about)


def _strays(say: Phrases, row: Row, found: Finding) -> list[str]:
    """Why the symbols that are `about` must be misplaced."""
    own = [(units, cells) for _symbol, units, cells in row.by_symbol if units & found.about]
    proof = found.premises.among(sum(units | cells for units, cells in own))
    is_simple = all(cells.bit_count() == 1 for _units, cells in own)
    if not is_simple:
        return [*stated(say, Known(proof.true)), *stated(say, Known(0, proof.false))]
    these = say.units(proof.true)
    return [ngettext("{these} is in, but not there.", "{these} are in, but not there.", len(own), these=these)]


def _none_misplaced(say: Phrases, found: Finding) -> tuple[list[str], Known]:
    """What every such argument begins with, and the premises that this leaves to be stated."""
    row = _row(say, found)
    if not row.white:
        return [say.misplaced(row), _("Whatever it has right is in place.")], found.premises
    theirs = sum(units | cells for _symbol, units, cells in row.by_symbol if units & found.about)
    opening = [say.misplaced(row), *_strays(say, row, found), _("Anything else right is in place.")]
    return opening, found.premises.among(~theirs)


def _not_in_place_so_out(say: Phrases, found: Finding) -> Argument:
    opening, rest = _none_misplaced(say, found)
    crossed = _ruled_out(say, _row(say, found), rest.false)
    extra = say.grid.essence(found.facts).false
    if extra.bit_count() > 1 or extra & say.grid.first_units:
        return Argument([*opening, *crossed], found.premises.settled)
    # For a further copy, the general rule that ends the opening is too far a leap.
    surplus = _("{copy} in the code would count as misplaced.", copy=say.unit(extra))
    return Argument([*opening[:-1], *crossed, surplus], found.premises.settled)


def _in_so_in_place(say: Phrases, found: Finding) -> Argument:
    opening, rest = _none_misplaced(say, found)
    return Argument([*opening, *stated(say, rest)], found.premises.settled)


def _nowhere_else(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    opening, rest = _none_misplaced(say, found)
    own = [cells for symbol, _units, cells in row.by_symbol if say.grid.cells_of[symbol] & found.facts.false]
    conclusion = ngettext(
        "{symbols} can only be where row {row} has it",
        "{symbols} can only be where row {row} has them",
        len(own),
        symbols=all_of(map(say.symbol, own)),
        row=row.number,
    )
    return Argument([*opening, *stated(say, rest)], found.about | sum(own), conclusion)


def _too_many_misplaced(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    return Argument([say.misplaced(row), *_strays(say, row, found), _("But that would be more.")], found.about)


def _either_way(say: Phrases, found: Finding) -> Argument:
    row = _row(say, found)
    crossed = found.premises.false
    symbols = list(map(say.symbol, each(found.about)))
    said: list[str | None] = [say.in_place(row), *(_ruled_out(say, row, crossed) if crossed else ())]
    if row.black == 1:
        said.append(_("That leaves {these}.", these=one_of(symbols)))
    else:
        said += [_("Only one other is wrong.") if crossed else None, _("Moving one onto another would make two wrong.")]
    return Argument(said, found.about, _("{symbols} cannot take each other’s places", symbols=all_of(symbols)))


TELLINGS: dict[Why, Telling] = {
    Why.MARKS: _marks,
    Why.NO_PINS: _no_pins,
    Why.NO_BLACKS: _no_blacks,
    Why.ALL_IN_ROW: _all_in_row,
    Why.ALL_IN_PLACE: _all_in_place,
    Why.USED_UP: _used_up,
    Why.TOO_MANY: _too_many,
    Why.JUST_ENOUGH: _just_enough,
    Why.TOO_FEW: _too_few,
    Why.ONE_COPY_TOO_MANY: _one_copy_too_many,
    Why.COPIES_NEEDED: _copies_needed,
    Why.NOT_IN_PLACE_SO_OUT: _not_in_place_so_out,
    Why.IN_SO_IN_PLACE: _in_so_in_place,
    Why.NOWHERE_ELSE: _nowhere_else,
    Why.TOO_MANY_MISPLACED: _too_many_misplaced,
    Why.EITHER_WAY: _either_way,
}
