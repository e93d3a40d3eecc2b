"""A finding as lines: its argument, and then what follows. A supposition is told a link at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pegwise.reasoner.atoms import Atoms, Known
from pegwise.reasoner.facts import facts_in
from pegwise.reasoner.findings import Chain, Finding
from pegwise.reasoner.wording import no_row, one_row, several_rows
from pegwise.reasoner.wording.arguments import Argument
from pegwise.reasoner.wording.claims import claims
from pegwise.reasoner.wording.lines import Line, Parts, in_lines, parts_of
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.words import N_, _

_TELLINGS = one_row.TELLINGS | no_row.TELLINGS | several_rows.TELLINGS
_SO = N_("So {claim}.")
_THEN = N_("Then {claim}.")


def _argument(say: Phrases, found: Finding) -> Argument:
    return Argument(()) if found.chain else _TELLINGS[found.why](say, found)


def _clauses(say: Phrases, found: Finding) -> list[str]:
    only_row = say.rows[found.rows[0]] if len(found.rows) == 1 else None
    return claims(say, found.facts, only_row)


def _whole_clauses(say: Phrases, found: Finding) -> list[str]:
    """For a finding that has all its facts, which a link may not."""
    conclusion = _argument(say, found).conclusion
    return [conclusion] if conclusion else _clauses(say, found)


def _led_by(opening: str, clauses: list[str]) -> list[str]:
    return [_(N_("{claim}.") if place else opening, claim=clause) for place, clause in enumerate(clauses)]


def _lines(
    say: Phrases, said: Iterable[str | None], rows: tuple[int, ...], lit: Atoms, supposed: Known
) -> Iterator[Line]:
    pegs = say.pegs(rows, lit)
    facts = facts_in(say.grid, supposed)
    return (Line(parts, rows, pegs, facts) for parts in in_lines(said))


def conclusion_of(say: Phrases, found: Finding) -> Parts:
    return parts_of(*(_("{claim}.", claim=clause) for clause in _whole_clauses(say, found)))


def tell(say: Phrases, found: Finding) -> Iterator[Line]:
    if found.chain:
        yield from _supposition(say, found, found.chain, Known(), _("Suppose {claim}.", claim=_opposite(say, found)))
    else:
        said, lit, _conclusion = _argument(say, found)
        yield from _lines(say, said, found.rows, lit, Known())
    for line in _lines(say, _led_by(_SO, _whole_clauses(say, found)), found.rows, found.facts.settled, Known()):
        yield replace(line, concludes=True)


def _opposite(say: Phrases, found: Finding) -> str:
    return claims(say, found.facts.opposite)[0]


def _supposition(say: Phrases, found: Finding, chain: Chain, supposed: Known, opening: str) -> Iterator[Line]:
    supposed = supposed.plus(found.facts.opposite)
    yield from _lines(say, [opening], (), 0, supposed)
    yield from tell_chain(say, chain, supposed)


def tell_chain(say: Phrases, chain: Chain, supposed: Known) -> Iterator[Line]:
    for link in chain.links:
        yield from _link(say, link, supposed)
        supposed = supposed.plus(link.facts)
    yield from _link(say, chain.end, supposed)
    if chain.contradicted.settled:
        said = [_("But {claim}.", claim=claims(say, chain.contradicted)[0]), _("That cannot be.")]
        yield from _lines(say, said, (), 0, supposed)


def _link(say: Phrases, link: Finding, supposed: Known) -> Iterator[Line]:
    said, lit, _conclusion = _argument(say, link)
    if link.chain:
        opening = _("Suppose also that {claim}.", claim=_opposite(say, link))
        yield from _supposition(say, link, link.chain, supposed, opening)
    following = _led_by(_SO if link.chain else _THEN, _clauses(say, link))
    rows = () if link.chain else link.rows
    yield from _lines(say, [*said, *following], rows, lit | link.facts.settled, supposed.plus(link.facts))
