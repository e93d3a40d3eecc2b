"""The links of a supposition, each in one sentence. Their whole arguments are for whoever asks."""

from pegwise.reasoner.findings import Finding, Why
from pegwise.reasoner.wording.lines import drawn
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.words import N_, _, all_of, ngettext

# For a count of what is right, and for one of what is in place.
_OF_ROWS = {
    Why.TOO_MANY: (N_("But row {rows} would have too many right."), N_("But row {rows} would have too many in place.")),
    Why.TOO_FEW: (N_("But row {rows} would have too few right."), N_("But row {rows} would have too few in place.")),
}
_CLASHES = {
    Why.TOO_FEW_PLACES: N_("But too few places would be left for {symbol}."),
    Why.PLACED_TOO_OFTEN: N_("But {symbol} would come too often."),
}


def brief_placing(say: Phrases, link: Finding) -> str | None:
    """Of a link that needs no row. None if only its whole argument will do."""
    symbol = say.symbol(link.facts.settled)
    if link.why == Why.NO_PLACE:
        return _("Then no place is left for {symbol}.", symbol=symbol)
    if link.why == Why.LAST_SYMBOL:
        return _("Then only {symbol} is left for {places}.", symbol=symbol, places=say.places(link.about))
    if link.why == Why.LAST_PLACES:
        return _(
            "Then {symbol} can only go in {places}.",
            symbol=symbol,
            places=say.places(link.about & ~link.premises.false),
        )
    return None


def brief_link(link: Finding, claim: str) -> str:
    rows = all_of(map(str, link.rows))
    return ngettext(
        "Row {rows} then shows: {claim}.", "Rows {rows} then show: {claim}.", len(link.rows), rows=rows, claim=claim
    )


def _too_many_misplaced(say: Phrases, end: Finding) -> str:
    row = say.rows[end.rows[0]]
    true, false = end.premises
    strays = "".join(
        symbol * ((units & true).bit_count() - (cells & ~false).bit_count()) for symbol, units, cells in row.by_symbol
    )
    values = {"these": all_of(map(drawn, strays)), "row": row.number}
    if not row.white:
        return _("But {these} would be misplaced in row {row}, which allows none.", **values)
    return _("But {these} would be misplaced in row {row}, which allows only {count}.", count=row.white, **values)


def brief_clash(say: Phrases, end: Finding) -> str | None:
    """None if its whole argument is as brief, or if nothing less can be checked."""
    rows = all_of(map(str, end.rows)) if end.rows else ""
    if end.why in _OF_ROWS:
        return _(_OF_ROWS[end.why][bool(end.about & say.grid.cells)], rows=rows)
    if end.why == Why.TOO_MANY_MISPLACED:
        return _too_many_misplaced(say, end)
    if end.why in _CLASHES:
        return _(_CLASHES[end.why], symbol=say.symbol(end.about))
    values = {"rows": rows, "pegs": say.grid.pegs}
    if end.why == Why.ROWS_OVERFILL and end.rows:
        return ngettext(
            "But by row {rows}, more than {pegs} would be in.",
            "But by rows {rows}, more than {pegs} would be in.",
            len(end.rows),
            **values,
        )
    if end.why == Why.ROWS_UNDERFILL and end.rows:
        return ngettext(
            "But by row {rows}, fewer than {pegs} would be in.",
            "But by rows {rows}, fewer than {pegs} would be in.",
            len(end.rows),
            **values,
        )
    return None
