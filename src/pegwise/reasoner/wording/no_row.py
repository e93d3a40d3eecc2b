"""Arguments from what is known, since a code has just so many places."""

from pegwise.reasoner.atoms import Known
from pegwise.reasoner.findings import Finding, Why
from pegwise.reasoner.wording.arguments import Argument, Telling
from pegwise.reasoner.wording.claims import stated
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.words import _, ngettext


def _all_known(say: Phrases, found: Finding) -> Argument:
    values = {"these": say.units(found.premises.true), "pegs": say.grid.pegs}
    return Argument(
        [_("{these} are in.", **values), _("That is all {pegs}.", **values)], conclusion=_("nothing else is in")
    )


def _too_many_for_a_code(say: Phrases, found: Finding) -> Argument:
    values = {"these": say.units(found.premises.true), "pegs": say.grid.pegs}
    return Argument([_("But {these} would be more than {pegs}.", **values)])


def _just_enough_for_a_code(say: Phrases, found: Finding) -> Argument:
    values = {"these": say.units(say.grid.units & ~found.premises.false), "pegs": say.grid.pegs}
    return Argument([_("A code needs {pegs}, and only {these} are not ruled out.", **values)])


def _too_few_for_a_code(say: Phrases, found: Finding) -> Argument:
    if not (left := say.grid.units & ~found.premises.false):
        return Argument([_("But then everything would be ruled out.")])
    values = {"these": say.units(left), "pegs": say.grid.pegs}
    return Argument([_("But a code needs {pegs}, and that leaves only {these}.", **values)])


def _last_symbol(say: Phrases, found: Finding) -> Argument:
    return Argument([_("Everything else is ruled out for place {place}.", place=say.holes(found.about)[0])])


def _empty_place(say: Phrases, found: Finding) -> Argument:
    return Argument([_("But then nothing would be left for place {place}.", place=say.holes(found.about)[0])])


def _places_left(say: Phrases, found: Finding) -> str:
    symbol = say.symbol(found.about)
    if not (possible := found.about & ~found.premises.false):
        return _("No place is left for {symbol}.", symbol=symbol)
    return ngettext(
        "Only {places} is left for {symbol}.",
        "Only {places} are left for {symbol}.",
        possible.bit_count(),
        places=say.places(possible),
        symbol=symbol,
    )


def _few_places(say: Phrases, found: Finding) -> Argument:
    return Argument([*stated(say, Known(found.premises.true)), _places_left(say, found)])


def _too_few_places(say: Phrases, found: Finding) -> Argument:
    return Argument([*_few_places(say, found).sentences, _("That cannot be.")])


def _premises(say: Phrases, found: Finding) -> Argument:
    return Argument([*stated(say, Known(0, found.premises.false)), *stated(say, Known(found.premises.true))])


def _placed_too_often(say: Phrases, found: Finding) -> Argument:
    return Argument([*_premises(say, found).sentences, _("That cannot be.")])


def _shared_places(say: Phrases, found: Finding) -> Argument:
    values = {"these": say.units(found.premises.true), "places": say.places(found.about)}
    said = [_("{these} are in.", **values), _("Only {places} are left for them.", **values)]
    return Argument(said, conclusion=_("nothing else can be in {places}", **values))


TELLINGS: dict[Why, Telling] = {
    Why.ALL_KNOWN: _all_known,
    Why.TOO_MANY_FOR_A_CODE: _too_many_for_a_code,
    Why.JUST_ENOUGH_FOR_A_CODE: _just_enough_for_a_code,
    Why.TOO_FEW_FOR_A_CODE: _too_few_for_a_code,
    Why.LAST_SYMBOL: _last_symbol,
    Why.EMPTY_PLACE: _empty_place,
    Why.NO_PLACE: _few_places,
    Why.LAST_PLACES: _few_places,
    Why.FEW_PLACES: _few_places,
    Why.TOO_FEW_PLACES: _too_few_places,
    Why.ALL_PLACED: _premises,
    Why.PLACED_COPIES: _premises,
    Why.PLACED_TOO_OFTEN: _placed_too_often,
    Why.SHARED_PLACES: _shared_places,
}
