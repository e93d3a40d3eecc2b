"""What to try when nothing more is certain: a group that is known of, and a guess whose reply tells about it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import comb
from typing import NamedTuple

from pegwise.game.scoring import Clue
from pegwise.reasoner.atoms import Atoms, Grid, Known, Row, each
from pegwise.reasoner.deductions.adding_up import sum_of
from pegwise.reasoner.evidence import Evidence
from pegwise.space.codes import CodeSet

_MOST_GUESSES_TRIED = 40
_GUESSES_TIMES_CODES = 400_000
# A guess is one to learn from only if it is also a good one: this share of those tried, at least.
_BEST_SHARE = 0.35
_MOST_GROUPS_TRIED = 3
# A reply is worth telling of if the first share of the codes would give it, or failing that, the second.
_LIKELY_SHARES = (0.15, 0.02)


class Group(NamedTuple):
    """Of the `atoms`, exactly `wanted` are true, as the `rows` show."""

    atoms: Atoms
    wanted: int
    rows: tuple[int, ...]


class Outcome(NamedTuple):
    """If the guess gets this `reply`, the `facts` are certain. So many `codes` would give it.

    A number stands for every reply with so many right, or where only places are open, with so many in place.
    """

    reply: int | Clue
    facts: Known
    codes: int


class Trial(NamedTuple):
    """A guess that fits every row. It leaves `worst_case` codes at most."""

    group: Group | None
    guess: Row
    outcome: Outcome | None
    worst_case: int


def _open_groups(grid: Grid, known: Known, rows: Sequence[Row]) -> Iterator[Group]:
    """Of symbols, while any is open, and then of places."""
    plain = [row for row in rows if not row.clue.marks]
    is_of_places = not grid.units & ~known.settled
    counts: list[tuple[Atoms, int, tuple[int, ...]]] = [(*row.counts[is_of_places], (row.number,)) for row in plain]
    if grid.distinct and not is_of_places:
        for some in (some for size in (1, 2, 3) for some in combinations(plain, size)):
            total = sum_of(grid, some)
            if not total.shared & ~known.false:
                counts.append((total.rest, grid.pegs - total.found, tuple(row.number for row in some)))
    for atoms, total_true, numbers in counts:
        open_atoms = atoms & ~known.settled
        # A list with "a second red" in it is a riddle. As one side of an either-or, it is not.
        is_plain = not open_atoms & grid.units & ~grid.first_units or open_atoms.bit_count() == 2
        if is_plain and len({grid.locate(atom)[0] for atom in each(open_atoms)}) > 1:
            yield Group(open_atoms, total_true - (atoms & known.true).bit_count(), numbers)


def _narrowest_apart(groups: Iterator[Group]) -> tuple[Group, ...]:
    chosen: list[Group] = []
    for group in sorted(groups, key=lambda group: (comb(group.atoms.bit_count(), group.wanted), len(group.rows))):
        if not any(group.atoms & other.atoms for other in chosen):
            chosen.append(group)
    return tuple(chosen[:_MOST_GROUPS_TRIED])


def _replies(grid: Grid, evidence: Evidence, guess: str, codes: CodeSet) -> dict[Clue, CodeSet]:
    clues = (Clue(guess, black, white) for black in range(grid.pegs + 1) for white in range(grid.pegs - black + 1))
    return {clue: some for clue in clues if (some := evidence.space.fitting(clue, codes))}


def _cases(replies: dict[Clue, CodeSet], is_of_places: bool) -> dict[int | Clue, CodeSet]:
    """Each reply, and each total. What finds all of a guess needs no telling."""
    cases: dict[int | Clue, CodeSet] = {}
    for clue, codes in replies.items():
        total = clue.black if is_of_places else clue.black + clue.white
        if total < len(clue.guess):
            cases[total] = cases.get(total, 0) | codes
            cases[clue] = codes
    return cases


def _outcomes(
    grid: Grid, evidence: Evidence, replies: dict[Clue, CodeSet], wanted: Atoms, fewest: float
) -> Iterator[Outcome]:
    """Those of enough codes that settle some wanted atoms. A mere "twice at most" does not count."""
    for reply, codes in _cases(replies, bool(wanted & grid.cells)).items():
        if codes.bit_count() < fewest:
            continue
        true, false = evidence.certain(codes, wanted)
        facts = Known(true) if true else Known(0, false & (grid.first_units | grid.cells))
        if facts.settled:
            yield Outcome(reply, facts, codes.bit_count())


def _use(outcome: Outcome) -> int:
    """What is in says more than what is out."""
    return outcome.codes * (2 if outcome.facts.true else 1)


def next_try(grid: Grid, evidence: Evidence, rows: Sequence[Row], codes: CodeSet) -> Trial:
    """For two codes or more."""
    known = evidence.certain(codes)
    is_of_places = not grid.units & ~known.settled
    groups = _narrowest_apart(_open_groups(grid, known, rows))
    unsettled = (grid.cells if is_of_places else grid.units) & ~known.settled

    indices = evidence.space.indices(codes)
    tries = max(1, min(_GUESSES_TIMES_CODES // grid.rules.codes, _MOST_GUESSES_TRIED))
    spread = indices[len(indices) // (2 * tries) :: -(-len(indices) // tries)]
    replies = {guess: _replies(grid, evidence, guess, codes) for guess in evidence.space.spell(spread)}
    by_merit = sorted(replies, key=lambda guess: sum(some.bit_count() ** 2 for some in replies[guess].values()))
    good = by_merit[: 1 + int(len(by_merit) * _BEST_SHARE)]

    def trial(group: Group | None, guess: str, outcome: Outcome | None) -> Trial:
        worst_case = max(some.bit_count() for some in replies[guess].values())
        return Trial(group, grid.row(0, Clue(guess, 0, 0)), outcome, worst_case)

    for share, group in product(_LIKELY_SHARES, groups or (None,)):
        wanted = group.atoms if group else unsettled
        fewest = share * len(indices)
        told = [(guess, case) for guess in good for case in _outcomes(grid, evidence, replies[guess], wanted, fewest)]
        if told:
            return trial(group, *max(told, key=lambda pair: _use(pair[1])))
    return trial(groups[0] if groups else None, good[0], None)
