"""Following findings as far as they go: to the end of a puzzle, or from a supposition to a contradiction."""

from collections.abc import Callable, Iterator, Sequence

from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, each
from pegwise.reasoner.deductions import whole_reply
from pegwise.reasoner.deductions.adding_up import adding_up
from pegwise.reasoner.deductions.either_way import either_way
from pegwise.reasoner.deductions.last_place import last_places, last_symbol
from pegwise.reasoner.deductions.marks import read_marks
from pegwise.reasoner.deductions.misplaced import nothing_misplaced
from pegwise.reasoner.deductions.one_change import one_change
from pegwise.reasoner.deductions.only_left import only_left, only_left_for_a_code
from pegwise.reasoner.deductions.repeats import counting_repeats
from pegwise.reasoner.deductions.shared_places import shared_places
from pegwise.reasoner.deductions.used_up import code_is_full, used_up
from pegwise.reasoner.findings import Chain, Finding
from pegwise.reasoner.techniques import TECHNIQUES


def _from_one_row(grid: Grid, known: Known, row: Row) -> Iterator[Finding]:
    if row.clue.marks:
        yield from read_marks(grid, known, row)
        return
    yield from whole_reply.no_pins(known, row)
    yield from whole_reply.no_blacks(known, row)
    yield from whole_reply.all_found(grid, known, row)
    yield from used_up(known, row)
    yield from only_left(known, row)
    yield from counting_repeats(grid, known, row)
    yield from nothing_misplaced(grid, known, row)


def findings(grid: Grid, known: Known, rows: Sequence[Row]) -> Iterator[list[Finding]]:
    """First all those that take one row or none, and only if asked, the harder ones."""
    yield [
        *(found for row in rows for found in _from_one_row(grid, known, row)),
        *code_is_full(grid, known),
        *only_left_for_a_code(grid, known),
        *last_symbol(grid, known),
        *last_places(grid, known),
    ]
    plain = [row for row in rows if not row.clue.marks]
    yield [
        *(found for row in plain for found in either_way(grid, known, row)),
        *shared_places(grid, known),
        *adding_up(grid, known, plain),
        *one_change(known, plain),
    ]


def level_of(found: Finding) -> int:
    return max(TECHNIQUES[found.technique].level, 3 * (len(found.rows) > 1))


def follow(grid: Grid, known: Known, rows: Sequence[Row], level: int) -> Known:
    """All that techniques up to this level make of rows that some code fits."""
    while True:
        for batch in findings(grid, known, rows):
            usable = [
                found.facts for found in batch if found.facts.settled & ~known.settled and level_of(found) <= level
            ]
            if usable or level < 3:
                break
        if not usable:
            return known
        for facts in usable:
            known = known.plus(grid.implied(facts))


def refute(
    grid: Grid,
    known: Known,
    rows: Sequence[Row],
    rounds: int,
    when_stuck: Callable[[Known], Finding | None] | None = None,
) -> Chain | None:
    """How what is known contradicts the rows, if so many rounds of findings show it."""
    taken: list[tuple[Finding, Atoms]] = []
    conflict = None
    for _ in range(rounds):
        batch = next(filter(None, findings(grid, known, rows)), [])
        if clashes := [found for found in batch if not found.facts.settled]:
            chains = (_needed(grid, taken, end, end.premises.settled) for end in clashes)
            return min(chains, key=lambda chain: chain.length)
        if not (conflict or batch) and when_stuck and (supposed := when_stuck(known)):
            batch = [supposed]
        if conflict or not batch:
            break
        for found in batch:
            implied = grid.implied(found.facts)
            if atoms := implied.true & known.false | implied.false & known.true:
                # The next round usually has a clash that says this more plainly.
                atom = next(each(atoms))
                chain = _needed(grid, taken, _cut_to(grid, found, atom), found.premises.settled | atom)
                conflict = chain._replace(contradicted=known.among(atom))
                break
            if news := implied.settled & ~known.settled:
                taken.append((found, news))
                known = known.plus(implied)
    return conflict


def _cut_to(grid: Grid, found: Finding, wanted: Atoms) -> Finding:
    """With only those of its facts that settle the wanted atoms."""
    kept = 0
    for atom in each(found.facts.settled):
        if settled := grid.implied(found.facts.among(atom)).settled & wanted:
            kept |= atom
            wanted ^= settled
    return found._replace(facts=found.facts.among(kept))


def _needed(grid: Grid, taken: list[tuple[Finding, Atoms]], end: Finding, wanted: Atoms) -> Chain:
    links = []
    for found, news in reversed(taken):
        if settled := news & wanted:
            links.append(_cut_to(grid, found, settled))
            wanted = wanted ^ settled | found.premises.settled
    return Chain(tuple(reversed(links)), end, wanted)
