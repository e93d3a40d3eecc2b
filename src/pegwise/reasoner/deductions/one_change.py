"""One row's lead over another comes from the atoms that only one of them has."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pegwise.reasoner.atoms import Known, Row
from pegwise.reasoner.findings import Finding, Why, clash


def one_change(known: Known, rows: Sequence[Row]) -> Iterator[Finding]:
    """`about` has the first row's units or its cells, whichever are compared."""
    for side in range(2):
        telling = [(row.number, *row.counts[side]) for row in rows if row.counts[side][0] & ~known.settled]
        for (first, ours, before), (second, theirs, after) in combinations(telling, 2):
            lost = ours & ~theirs
            gained = theirs & ~ours
            for ahead, behind, lead in ((lost, gained, before - after), (gained, lost, after - before)):
                spare = (ahead & ~known.false).bit_count() - (behind & known.true).bit_count() - lead
                if spare > 0:
                    continue
                premises = Known(behind & known.true, ahead & known.false)
                facts = Known(ahead & ~known.settled, behind & ~known.settled)
                if spare < 0:
                    yield clash(Why.IMPOSSIBLE_CHANGE, (first, second), premises, ours)
                elif facts.settled:
                    yield Finding("one-change", Why.CHANGE, (first, second), premises, facts, ours)
