"""The last resort: supposing the opposite of a fact, and showing where that leads."""

from collections.abc import Iterator, Sequence

from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, each
from pegwise.reasoner.chains import Chain, follow, refute
from pegwise.reasoner.evidence import Evidence
from pegwise.reasoner.phrases import Phrases
from pegwise.reasoner.techniques import TECHNIQUES, Finding
from pegwise.space.codes import CodeSet
from pegwise.words import _, all_of, ngettext, one_of, sentences

_ROUNDS = 7
_ENOUGH_CHAINS = 8
_ATOMS_WORTH_A_LINK = 4
_CODES_NAMED = 4


def _opposite(fact: Known) -> Known:
    return Known(fact.false, fact.true)


def by_a_chain(
    grid: Grid, evidence: Evidence, known: Known, rows: Sequence[Row], wanted: Known
) -> Iterator[tuple[Finding, int]]:
    """Findings for some of the wanted facts, each with the length of its chain. Those that tell most come first."""
    codes = evidence.having(known)
    found: list[tuple[Finding, int]] = []

    def worth(pair: tuple[Finding, int]) -> int:
        return (
            follow(grid, known.plus(grid.implied(pair[0].facts)), rows, 3).settled.bit_count()
            - _ATOMS_WORTH_A_LINK * pair[1]
        )

    for atom in sorted(
        each(wanted.settled), key=lambda atom: (codes & evidence.having(wanted.among(atom))).bit_count()
    ):
        fact = wanted.among(atom)
        supposed = grid.implied(_opposite(fact))
        if chain := refute(grid, known.plus(supposed), rows, _ROUNDS):

            def reason(say: Phrases, fact: Known = fact, chain: Chain = chain) -> str:
                return sentences(_("Suppose {claim}.", claim=say.claim(_opposite(fact))), tell(say, chain))

            found.append(
                (Finding("suppose", chain.rows, chain.premises & known.settled, fact, reason), len(chain.links))
            )
            if len(found) == _ENOUGH_CHAINS:
                yield from sorted(found, key=worth, reverse=True)
                found.clear()
    yield from sorted(found, key=worth, reverse=True)


def _link(say: Phrases, found: Finding) -> str:
    claim = say.claim(found.facts)
    if found.technique == "no-room":
        return _("Then, for lack of room, {claim}.", claim=claim)
    if not found.rows:
        return sentences(found.reason(say), _("Then {claim}.", claim=claim))
    if found.technique == "used-up" and found.facts.false & say.grid.cells:
        return _("Then row {row} has no more in the right place, so {claim}.", row=found.rows[0], claim=claim)
    is_lone_sum = found.technique == "rows-add-up" and len(found.rows) == 1
    link = TECHNIQUES["all-found" if is_lone_sum else found.technique].link
    return _(link, rows=all_of(map(str, found.rows)), claim=claim)


def tell(say: Phrases, chain: Chain) -> str:
    told = [_link(say, link) for link in chain.links]
    if not chain.end.facts.settled:
        return sentences(*told, chain.end.reason(say))
    return sentences(
        *told, _link(say, chain.end), _("That cannot be, since {claim}.", claim=say.claim(chain.contradicted))
    )


def by_cases(evidence: Evidence, known: Known, rows: Sequence[Row], wanted: Known) -> Finding:
    """Always works: the fact with the fewest codes to try, before one more row rules them all out."""
    codes, numbers, options = evidence.having(known), [row.number for row in rows], []
    for atom in each(wanted.settled):
        wrong = codes & evidence.having(_opposite(wanted.among(atom)))
        needed = evidence.fewest(numbers, wrong)
        for last in needed or [0]:
            cases = evidence.fitting(set(needed) - {last}, wrong)
            options.append(
                (max(cases.bit_count(), _CODES_NAMED), len(needed), -wrong.bit_count(), atom, last, needed, cases)
            )
    *_rank, atom, last, needed, cases = min(options)
    fact: Known = wanted.among(atom)

    def reason(say: Phrases) -> str:
        supposed = _("Suppose {claim}.", claim=say.claim(_opposite(fact)))
        return sentences(
            supposed, tell_cases(say, evidence, cases, [row for row in rows if row.number in needed], last)
        )

    premises: Atoms = known.settled
    return Finding("suppose", needed, premises, fact, reason)


def tell_cases(say: Phrases, evidence: Evidence, cases: CodeSet, rows: Sequence[Row], last: int) -> str:
    if not last:
        return _("Then no code would fit what you know.")
    count, others = cases.bit_count(), [str(row.number) for row in rows if row.number != last]
    named = [say.spell(code) for code in evidence.space.spell(evidence.space.indices(cases)[:_CODES_NAMED])]
    left = one_of(named) if count <= _CODES_NAMED else _("{count} codes, such as {code}", count=count, code=named[0])
    (row,) = (row for row in rows if row.number == last)
    return sentences(
        ngettext(
            "Then row {rows} leaves only {codes}.",
            "Then rows {rows} leave only {codes}.",
            len(others),
            rows=all_of(others),
            codes=left,
        )
        if others
        else _("That leaves only {codes}.", codes=left),
        ngettext(
            "That would not give row {row} its {reply}.",
            "None of those would give row {row} its {reply}.",
            count,
            **say.of(row),
        ),
    )
