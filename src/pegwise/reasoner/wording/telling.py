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
from pegwise.reasoner.wording.links import brief_clash, brief_link, brief_placing
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.words import _

_TELLINGS = one_row.TELLINGS | no_row.TELLINGS | several_rows.TELLINGS


def _argument(say: Phrases, found: Finding) -> Argument:
    return Argument(()) if found.chain else _TELLINGS[found.why](say, found)


def _clauses(say: Phrases, found: Finding) -> list[str]:
    only_row = say.rows[found.rows[0]] if len(found.rows) == 1 else None
    return claims(say, found.facts, only_row)


def _whole_clauses(say: Phrases, found: Finding) -> list[str]:
    """For a finding that has all its facts, which a link may not."""
    conclusion = _argument(say, found).conclusion
    return [conclusion] if conclusion else _clauses(say, found)


def _sentences(clauses: Iterable[str]) -> list[str]:
    return [_("{claim}.", claim=clause) for clause in clauses]


def _lines(
    say: Phrases, said: Iterable[str | None], rows: tuple[int, ...], lit: Atoms, supposed: Known
) -> Iterator[Line]:
    pegs = say.pegs(rows, lit)
    facts = facts_in(say.grid, supposed)
    return (Line(parts, rows, pegs, facts) for parts in in_lines(said))


def conclusion_of(say: Phrases, found: Finding) -> Parts:
    return parts_of(*_sentences(_whole_clauses(say, found)))


def _ending(say: Phrases, found: Finding) -> list[str]:
    if found.chain and found.facts.false & say.grid.cells:
        return [_("So that was wrong.")]
    first, *others = _whole_clauses(say, found)
    return [_("So {claim}.", claim=first), *_sentences(others)]


def tell(say: Phrases, found: Finding) -> Iterator[Line]:
    if found.chain:
        yield from _supposition(say, found, found.chain, Known(), _("Suppose {claim}.", claim=_opposite(say, found)))
    else:
        said, lit, _conclusion = _argument(say, found)
        yield from _lines(say, said, found.rows, lit, Known())
    for line in _lines(say, _ending(say, found), found.rows, found.facts.settled, Known()):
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
    if chain.contradicted.settled:
        yield from _link(say, chain.end, supposed)
        yield from _lines(say, [_("But {claim}.", claim=claims(say, chain.contradicted)[0])], (), 0, supposed)
    elif brief := brief_clash(say, chain.end):
        yield from _with_its_argument(say, chain.end, [brief], supposed)
    else:
        sentences, lit, _conclusion = _argument(say, chain.end)
        yield from _lines(say, sentences, chain.end.rows, lit, supposed)


def _link(say: Phrases, link: Finding, supposed: Known) -> Iterator[Line]:
    first, *others = claims(say, link.facts)
    if link.chain:
        opening = _("Suppose also that {claim}.", claim=_opposite(say, link))
        yield from _supposition(say, link, link.chain, supposed, opening)
        yield from _lines(say, [_("So {claim}.", claim=first)], (), 0, supposed.plus(link.facts))
    elif link.rows:
        said = [brief_link(link, first), *_sentences(others)]
        yield from _with_its_argument(say, link, said, supposed.plus(link.facts))
    elif brief := brief_placing(say, link):
        yield from _with_its_argument(say, link, [brief], supposed.plus(link.facts))
    else:
        whole = [*_argument(say, link).sentences, _("Then {claim}.", claim=first), *_sentences(others)]
        yield from _lines(say, whole, (), 0, supposed.plus(link.facts))


def _with_its_argument(say: Phrases, link: Finding, said: list[str], supposed: Known) -> Iterator[Line]:
    sentences, lit, _conclusion = _argument(say, link)
    first, *others = _lines(say, said, link.rows, lit | link.facts.settled, supposed)
    yield replace(first, because=tuple(in_lines(sentences)))
    yield from others
