"""All that is certain, one step at a time and the easiest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from pegwise.game.notation.palette import Palette
from pegwise.game.notebook import Notebook
from pegwise.game.scoring import Clue
from pegwise.reasoner.atoms import Atoms, Known, each, grid_of
from pegwise.reasoner.chains import findings, follow, level_of, refute
from pegwise.reasoner.evidence import Evidence
from pegwise.reasoner.phrases import Phrases
from pegwise.reasoner.supposing import by_a_chain, by_cases, tell, tell_cases
from pegwise.reasoner.techniques import TECHNIQUES, TITLES_WITH_DIGITS, Finding
from pegwise.space.codes import CodeSet
from pegwise.words import _, all_of, ngettext, sentences

_RANKS = {name: rank for rank, name in enumerate(TECHNIQUES)}
_SHORT_CHAIN = 2


@dataclass(frozen=True)
class HoleFact:
    symbol: str
    hole: int
    present: bool

    def holds_for(self, code: str) -> bool:
        return (code[self.hole] == self.symbol) == self.present


@dataclass(frozen=True)
class CountFact:
    symbol: str
    least: int
    most: int

    def holds_for(self, code: str) -> bool:
        return self.least <= code.count(self.symbol) <= self.most


@dataclass(frozen=True)
class Step:
    """The `facts` follow from the `rows` and the earlier steps in `uses`, both counted from 1.

    `text` gives the reason and then the facts, and `conclusion` the facts alone. `level` is from 1 to 5.
    """

    facts: tuple[HoleFact | CountFact, ...]
    rows: tuple[int, ...]
    uses: tuple[int, ...]
    technique: str
    title: str
    level: int
    text: str
    conclusion: str


@dataclass(frozen=True)
class Clash:
    """Rows that no code fits, with none to spare, and why."""

    rows: tuple[int, ...]
    text: str


def without_detours(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Of steps that lead to the one code that fits, only those that its holes rest on."""
    needed: set[int] = set()
    for number, step in reversed(list(enumerate(steps, 1))):
        if number in needed or any(isinstance(fact, HoleFact) and fact.present for fact in step.facts):
            needed |= {number, *step.uses}
    renumbered = {old: new for new, old in enumerate(sorted(needed), 1)}
    return tuple(
        replace(steps[old - 1], uses=tuple(map(renumbered.__getitem__, steps[old - 1].uses))) for old in renumbered
    )


class Reasoner:
    def __init__(self, palette: Palette, clues: dict[int, Clue]) -> None:
        """`clues` are by their rows' numbers."""
        self._grid = grid = grid_of(palette.rules)
        self._rows = [grid.row(number, clue) for number, clue in clues.items()]
        self._evidence, self._say = Evidence(grid, self._rows), Phrases(grid, palette)
        self._taken: list[tuple[Known, CodeSet]] = []
        self._known = grid.given
        self.codes = self._evidence.fitting(clues)
        self.certain, self.is_complete = self._evidence.certain(self.codes), False
        self._by_the_rules = self._evidence.certain(self._evidence.space.everything).settled

    def steps(self, suppositions: int) -> Iterator[Step]:
        """For rows that some code fits. It stops where one more supposition than allowed would be needed."""
        grid, certain = self._grid, self.certain
        self.is_complete = False
        # Such as "3 times at most": true, but of little use unless it makes the count exact.
        loose = certain.false & grid.units & ~grid.first_units & ~grid.next_copies(certain.true)
        while (wanted := certain.among(~self._known.settled & ~self._by_the_rules)).settled:
            if (self._known.true & grid.cells).bit_count() == grid.pegs:
                break
            step = self._directly(wanted.among(~loose))
            if not step and (suppositions := suppositions - 1) < 0:
                return
            yield step or self._by_supposing(wanted.among(~loose) if wanted.settled & ~loose else wanted)
        self.is_complete = True

    def _directly(self, useful: Known) -> Step | None:
        grid, known, minor = self._grid, self._known, []
        for batch in findings(grid, known, self._rows):
            ranked = sorted(
                (found for found in batch if found.facts.settled),
                key=lambda found: (_RANKS[found.technique], len(found.rows), found.premises.bit_count()),
            )
            for found in ranked:
                if found.technique == "no-room":
                    minor.append(found)
                elif step := self._checked(found, level_of(found)):
                    return step
        if useful.settled and minor and not follow(grid, known, self._rows, 3).settled & useful.settled:
            return None
        minor.sort(key=lambda found: (len(found.rows), -found.facts.settled.bit_count()))
        return next(filter(None, (self._checked(found, level_of(found)) for found in minor)), None)

    def _by_supposing(self, wanted: Known) -> Step:
        for found, links in by_a_chain(self._grid, self._evidence, self._known, self._rows, wanted):
            if step := self._checked(found, 4 if links <= _SHORT_CHAIN else 5):
                return step
        found = by_cases(self._evidence, self._known, self._rows, wanted)
        return self._take(found, self._without_spare(found), 5)

    def _sources(self, atoms: Atoms) -> list[int]:
        """Few steps that give the atoms, so that "once at most" stands in for an earlier "twice at most"."""
        sources, atoms = [], atoms & ~self._grid.given.settled
        while atoms:
            given = [atoms & implied.settled for implied, _codes in self._taken]
            most = max(given, key=int.bit_count, default=0)
            if not most:
                break
            sources.append(given.index(most) + 1)
            atoms ^= most
        return sorted(sources)

    def _wrong(self, found: Finding, uses: Sequence[int]) -> CodeSet:
        """The codes that the steps allow and the finding does not."""
        codes = self._evidence.space.everything ^ self._evidence.having(found.facts)
        for number in uses:
            codes &= self._taken[number - 1][1]
        return codes

    def _checked(self, found: Finding, level: int) -> Step | None:
        uses = self._sources(found.premises)
        if not self._evidence.needs_each(found.rows, self._wrong(found, uses)):
            return None
        return self._take(found, uses, level)

    def _without_spare(self, found: Finding) -> list[int]:
        uses = list(range(1, len(self._taken) + 1))
        for number in uses[::-1]:
            fewer = [other for other in uses if other != number]
            if self._wrong(found, fewer) == self._wrong(found, uses):
                uses = fewer
        return uses

    def _take(self, found: Finding, uses: list[int], level: int) -> Step:
        grid, say = self._grid, self._say
        implied, said = grid.implied(found.facts), grid.essence(found.facts)
        self._taken.append((implied, self._evidence.having(found.facts)))
        self._known = self._known.plus(implied)
        counts = [CountFact(symbol, *bounds) for symbol, bounds in say.bounds(said).items()]
        cells = [HoleFact(*grid.locate(cell), bool(cell & said.true)) for cell in each(said.settled & grid.cells)]
        claim = say.claim(said)
        text = sentences(found.reason(say), _("So {claim}.", claim=claim))
        conclusion = _("{claim}.", claim=claim[0].upper() + claim[1:])
        own = {} if grid.rules.has_colours else TITLES_WITH_DIGITS
        title = _(own.get(found.technique) or TECHNIQUES[found.technique].title)
        return Step((*counts, *cells), found.rows, tuple(uses), found.technique, title, level, text, conclusion)

    def notebook(self) -> Notebook:
        """All that is certain, as a player would mark it."""
        grid, (true, false) = self._grid, self.certain
        notebook = Notebook({}, {})
        for atom in each(grid.first_units & (true | false)):
            notebook.digits[grid.locate(atom)[0]] = "in" if atom & true else "out"
        for atom in each(grid.cells & (true | false)):
            symbol, hole = grid.locate(atom)
            if notebook.digits.get(symbol) != "out":
                notebook.cells[f"{hole + 1}:{symbol}"] = "here" if atom & true else "no"
        return notebook

    def clash(self) -> Clash:
        """For rows that no code fits."""
        evidence, numbers = self._evidence, [row.number for row in self._rows]
        needed = evidence.fewest(numbers, evidence.space.everything)
        smaller = (some for size in range(1, min(len(needed), 4)) for some in combinations(numbers, size))
        needed = next((some for some in smaller if not evidence.fitting(some)), needed)
        rows = [row for row in self._rows if row.number in needed]
        values = {"rows": all_of(map(str, needed))}
        opening = ngettext(
            "No code gives row {rows} its reply.", "Rows {rows} cannot all be right.", len(needed), **values
        )
        if chain := refute(self._grid, self._grid.given, rows, len(rows) * self._grid.pegs):
            return Clash(
                needed,
                sentences(
                    opening,
                    _("Suppose they are.") if len(needed) > 1 else _("Suppose one does."),
                    tell(self._say, chain),
                ),
            )
        if len(needed) == 1:
            return Clash(needed, opening)
        return Clash(
            needed,
            sentences(
                opening,
                _("Suppose they are."),
                tell_cases(self._say, evidence, evidence.fitting(needed[:-1]), rows, needed[-1]),
            ),
        )
