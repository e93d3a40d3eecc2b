"""What to try, as a good player thinks it through."""

from collections.abc import Iterator

from pegwise.game.scoring import Clue
from pegwise.reasoner.atoms import Known, each
from pegwise.reasoner.next_try import Group, Outcome, Trial
from pegwise.reasoner.wording.claims import claims
from pegwise.reasoner.wording.lines import Line, drawn, parts_of
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.words import _, all_of, ngettext


def _group(say: Phrases, group: Group) -> Line:
    values: dict[str, object] = {"rows": all_of(map(str, group.rows))}
    if group.atoms & say.grid.cells:
        values["these"] = say.cells_of(say.rows[group.rows[0]], group.atoms)
        said = ngettext(
            "In row {rows}, exactly one of {these} is in place.",
            "In row {rows}, exactly {count} of {these} are in place.",
            group.wanted,
            **values,
        )
    elif group.atoms & ~say.grid.first_units:
        first, second = (claims(say, Known(atom))[0] for atom in each(group.atoms))
        said = _("Either {first}, or {second}, but not both.", first=first, second=second)
    else:
        values["these"] = say.units(group.atoms)
        said = ngettext("Exactly one of {these} is in.", "Exactly {count} of {these} are in.", group.wanted, **values)
    return Line(parts_of(said), group.rows, say.pegs(group.rows, group.atoms))


def _guess(say: Phrases, trial: Trial) -> Line:
    guess, group = trial.guess, trial.group
    tested = group.atoms & (guess.units | guess.cells) if group else 0
    trying = _("Try {guess}.", guess=drawn(guess.clue.guess))
    if not group or tested.bit_count() in (0, say.grid.pegs):
        return Line(parts_of(trying, _("It fits every row.")))
    if tested & say.grid.cells:
        test = _("It keeps {places} as in row {row}.", places=say.places(tested), row=group.rows[0])
    else:
        test = _("It tests {these}.", these=say.units(tested))
    return Line(parts_of(trying, test), group.rows, say.pegs(group.rows, tested))


def _outcome(say: Phrases, outcome: Outcome) -> Line:
    count, facts, _codes = outcome
    values = {"claim": claims(say, facts)[0]}
    is_of_places = facts.settled & say.grid.cells
    if isinstance(count, Clue) and not say.has_pins:
        counts = {"black": count.black, "white": count.white}
        said = _("If it has {black} in place and {white} misplaced, then {claim}.", **counts, **values)
    elif isinstance(count, Clue):
        reply = say.grid.rules.kind.describe_reply(count.black, count.white)
        said = _("If it gets {reply}, then {claim}.", reply=reply, **values)
    elif not count and not is_of_places:
        said = _("If nothing in it is right, then {claim}.", **values)
    elif say.has_pins and is_of_places:
        said = ngettext(
            "If it gets {count} black pin, then {claim}.",
            "If it gets {count} black pins, then {claim}.",
            count,
            **values,
        )
    elif say.has_pins:
        said = ngettext(
            "If it gets {count} pin, then {claim}.", "If it gets {count} pins, then {claim}.", count, **values
        )
    elif is_of_places:
        said = ngettext(
            "If it has {count} digit in place, then {claim}.",
            "If it has {count} digits in place, then {claim}.",
            count,
            **values,
        )
    else:
        said = ngettext(
            "If it has {count} digit right, then {claim}.",
            "If it has {count} digits right, then {claim}.",
            count,
            **values,
        )
    return Line(parts_of(said))


def _at_worst(say: Phrases, left: int) -> Line:
    if left == 1:
        return Line(parts_of(_("Whatever the reply, it will settle the rest.")))
    if say.has_pins:
        said = ngettext("At worst, {count} code will be left.", "At worst, {count} codes will be left.", left)
    else:
        said = ngettext("At worst, {count} number will be left.", "At worst, {count} numbers will be left.", left)
    return Line(parts_of(said))


def tell_trial(say: Phrases, trial: Trial) -> Iterator[Line]:
    if trial.group:
        yield _group(say, trial.group)
    yield _guess(say, trial)
    # That any reply settles everything says more than what one of them shows.
    yield _outcome(say, trial.outcome) if trial.outcome and trial.worst_case > 1 else _at_worst(say, trial.worst_case)
