"""The last resort: supposing the opposite of a fact, and showing where that leads."""

from collections.abc import Iterator, Sequence
from math import comb

from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, each
from pegwise.reasoner.chains import follow, refute
from pegwise.reasoner.evidence import Evidence
from pegwise.reasoner.findings import Chain, Finding, Why

_ROUNDS = 7
_ENOUGH_CHAINS = 8
_ATOMS_WORTH_A_LINK = 8
_FACTS_TRIED_BY_CASES = 4
_MOST_CASES = 60


def _supposed(known: Known, fact: Known, chain: Chain) -> Finding:
    return Finding("suppose", Why.SUPPOSED, chain.rows, known.among(chain.premises), fact, chain=chain)


def _length(found: Finding) -> int:
    return found.chain.length if found.chain else 0


def _by_refuting(grid: Grid, known: Known, rows: Sequence[Row], fact: Known) -> Finding | None:
    chain = refute(grid, known.plus(grid.implied(fact.opposite)), rows, _ROUNDS)
    return chain and _supposed(known, fact, chain)


def by_a_chain(grid: Grid, evidence: Evidence, known: Known, rows: Sequence[Row], wanted: Known) -> Iterator[Finding]:
    """Findings for some of the wanted facts. Those that tell most, for the length of their chain, come first."""
    codes = evidence.having(known)
    found: list[Finding] = []

    def worth(finding: Finding) -> int:
        follows = follow(grid, known.plus(grid.implied(finding.facts)), rows, 3)
        return follows.settled.bit_count() - _ATOMS_WORTH_A_LINK * _length(finding)

    for fact in sorted(wanted.each(), key=lambda fact: (codes & evidence.having(fact)).bit_count()):
        if finding := _by_refuting(grid, known, rows, fact):
            found.append(finding)
        if len(found) == _ENOUGH_CHAINS:
            yield from sorted(found, key=worth, reverse=True)
            found.clear()
    yield from sorted(found, key=worth, reverse=True)


class _Cases:
    """Refutes whatever no code fits, by supposing again wherever a chain gets stuck, within a budget."""

    def __init__(self, grid: Grid, rows: Sequence[Row]) -> None:
        self._grid = grid
        self._rows = rows
        self._cases_left = _MOST_CASES

    def refute(self, known: Known) -> Chain | None:
        atoms = self._grid.cells | self._grid.units
        return refute(self._grid, known, self._rows, atoms.bit_count(), self._split)

    def _split(self, known: Known) -> Finding | None:
        self._cases_left -= 1
        atoms = self._narrowest_choice(known)
        if self._cases_left < 0 or not atoms:
            return None
        facts = [fact for atom in each(atoms) for fact in (Known(0, atom), Known(atom))]
        direct = filter(None, (_by_refuting(self._grid, known, self._rows, fact) for fact in facts))
        if shortest := min(direct, key=_length, default=None):
            return shortest
        chain = self.refute(known.plus(self._grid.implied(facts[0].opposite)))
        return chain and _supposed(known, facts[0], chain)

    def _narrowest_choice(self, known: Known) -> Atoms:
        """The open atoms of the count that can be met in the fewest ways."""
        counts = [*(count for row in self._rows for count in row.counts), *((cells, 1) for cells in self._grid.in_hole)]
        choices = [
            (comb(open_atoms.bit_count(), total - (atoms & known.true).bit_count()), open_atoms)
            for atoms, total in counts
            if (open_atoms := atoms & ~known.settled)
        ]
        return min(choices, default=(0, 0))[1]


def refute_by_cases(grid: Grid, known: Known, rows: Sequence[Row]) -> Chain | None:
    return _Cases(grid, rows).refute(known)


def by_cases(grid: Grid, evidence: Evidence, known: Known, rows: Sequence[Row], wanted: Known) -> list[Finding]:
    """For a few of the facts that the fewest rows show, each from just those rows. The shortest comes first."""
    codes = evidence.having(known)
    numbers = [row.number for row in rows]
    needs = [(evidence.fewest(numbers, codes & evidence.having(fact.opposite)), fact) for fact in wanted.each()]
    found = []
    for needed, fact in sorted(needs, key=lambda need: len(need[0]))[:_FACTS_TRIED_BY_CASES]:
        supposed = known.plus(grid.implied(fact.opposite))
        if chain := refute_by_cases(grid, supposed, [row for row in rows if row.number in needed]):
            found.append(_supposed(known, fact, chain))
    return sorted(found, key=_length)
