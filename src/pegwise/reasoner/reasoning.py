"""All that is certain, one step at a time and the easiest first."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations

from pegwise.game.notation.palette import Palette
from pegwise.game.notebook import Notebook
from pegwise.game.scoring import Clue
from pegwise.reasoner.atoms import Atoms, Known, each, grid_of
from pegwise.reasoner.chains import findings, follow, level_of
from pegwise.reasoner.evidence import Evidence
from pegwise.reasoner.facts import facts_in
from pegwise.reasoner.findings import Finding
from pegwise.reasoner.next_try import next_try
from pegwise.reasoner.steps import Advice, Clash, Step
from pegwise.reasoner.supposing import by_a_chain, by_cases, refute_by_cases
from pegwise.reasoner.techniques import TECHNIQUES
from pegwise.reasoner.wording.advice import tell_trial
from pegwise.reasoner.wording.lines import Line, parts_of, spelled, text_of
from pegwise.reasoner.wording.phrases import Phrases
from pegwise.reasoner.wording.telling import conclusion_of, tell, tell_chain
from pegwise.space.codes import CodeSet
from pegwise.words import _, all_of, ngettext

_RANKS = {name: rank for rank, name in enumerate(TECHNIQUES)}
_SHORT_CHAIN = 2
_LARGEST_CLASH_TRIED = 3


class Reasoner:
    def __init__(self, palette: Palette, clues: dict[int, Clue]) -> None:
        """`clues` are by their rows' numbers."""
        self._palette = palette
        self._grid = grid_of(palette.rules)
        self._rows = [self._grid.row(number, clue) for number, clue in clues.items()]
        self._evidence = Evidence(self._grid, self._rows)
        self._say = Phrases(self._grid, self._rows)
        self._taken: list[tuple[Known, CodeSet]] = []
        self._last: Finding | None = None
        self._known = self._grid.given
        self.codes = self._evidence.fitting(clues)
        self.certain = self._evidence.certain(self.codes)
        self.is_complete = False
        self._by_the_rules = self._evidence.certain(self._evidence.space.everything).settled

    def steps(self, suppositions: int) -> Iterator[Step]:
        """For rows that some code fits. It stops where one more supposition than allowed would be needed.

        A step is `shown` if it changes the notebook. `with_needed_shown` adds those that others rest on.
        """
        grid, certain = self._grid, self.certain
        self.is_complete = False
        # Such as "3 times at most": true, but of little use unless it makes the count exact.
        loose = certain.false & grid.units & ~grid.first_units & ~grid.next_copies(certain.true)
        while (wanted := certain.among(~self._known.settled & ~self._by_the_rules)).settled:
            if (self._known.true & grid.cells).bit_count() == grid.pegs:
                break
            useful = wanted.among(~loose)
            step = self._directly(useful)
            if not step and suppositions:
                suppositions -= 1
                step = self._by_supposing(useful if useful.settled else wanted)
            if not step:
                return
            yield step
        self.is_complete = True

    def _directly(self, useful: Known) -> Step | None:
        grid, known = self._grid, self._known
        minor = []
        for batch in findings(grid, known, self._rows):
            ranked = sorted(
                (found for found in batch if found.facts.settled),
                key=lambda found: (_RANKS[found.technique], len(found.rows), found.premises.settled.bit_count()),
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

    def _by_supposing(self, wanted: Known) -> Step | None:
        position = (self._grid, self._evidence, self._known, self._rows, wanted)
        for found in by_a_chain(*position):
            is_short = found.chain and found.chain.length <= _SHORT_CHAIN
            if step := self._checked(found, 4 if is_short else 5):
                return step
        return next(filter(None, (self._checked(found, 5) for found in by_cases(*position))), None)

    def _sources(self, atoms: Atoms) -> list[int]:
        """Few steps that give the atoms, so that "once at most" stands in for an earlier "twice at most"."""
        sources = []
        atoms &= ~self._grid.given.settled
        while atoms:
            given = [atoms & implied.settled for implied, _codes in self._taken]
            most = max(given, key=int.bit_count, default=0)
            if not most:
                break
            sources.append(given.index(most) + 1)
            atoms ^= most
        return sorted(sources)

    def _checked(self, found: Finding, level: int) -> Step | None:
        """Unless some code that its rows and earlier steps allow would break it, or one of its rows is spare."""
        uses = self._sources(found.premises.settled)
        wrong = self._evidence.space.everything ^ self._evidence.having(found.facts)
        for number in uses:
            wrong &= self._taken[number - 1][1]
        return self._take(found, uses, level) if self._evidence.needs_each(found.rows, wrong) else None

    def _take(self, found: Finding, uses: Sequence[int], level: int) -> Step:
        grid = self._grid
        implied = grid.implied(found.facts)
        marks = implied.settled & ~self._known.settled & (grid.first_units | grid.cells)
        self._taken.append((implied, self._evidence.having(found.facts)))
        self._known = self._known.plus(implied)
        self._last = found
        return self._told(found, uses, level, shown=bool(marks))

    def on_its_own(self, step: Step) -> Step:
        """The step just taken, for a reader who has seen only those that it uses. More may then be news."""
        grid, last = self._grid, self._last
        if not last or last.chain:
            return step
        seen = reduce(Known.plus, (self._taken[number - 1][0] for number in step.uses), grid.given)
        rows = [row for row in self._rows if row.number in last.rows]
        for found in (found for batch in findings(grid, seen, rows) for found in batch):
            is_the_same = (found.why, found.rows, found.about) == (last.why, last.rows, last.about)
            says_as_much = not last.facts.settled & ~grid.implied(found.facts).settled
            if is_the_same and says_as_much and self.certain.among(found.facts.settled) == found.facts:
                return self._told(found, step.uses, step.level, step.shown)
        return step

    def _told(self, found: Finding, uses: Sequence[int], level: int, shown: bool) -> Step:
        grid = self._grid
        lines = tuple(tell(self._say, found))
        conclusion = conclusion_of(self._say, found)
        return Step(
            facts_in(grid, found.facts),
            found.rows,
            tuple(uses),
            found.technique,
            TECHNIQUES[found.technique].title_for(grid.rules),
            level,
            text_of(self._palette, lines),
            spelled(self._palette, conclusion),
            shown=shown,
            lines=lines,
            conclusion_parts=conclusion,
        )

    def notebook(self) -> Notebook:
        """All that is certain, as a player would mark it."""
        grid = self._grid
        true, false = self.certain
        notebook = Notebook({}, {})
        for atom in each(grid.first_units & (true | false)):
            notebook.digits[grid.locate(atom)[0]] = "in" if atom & true else "out"
        for atom in each(grid.cells & (true | false)):
            symbol, hole = grid.locate(atom)
            if notebook.digits.get(symbol) != "out":
                notebook.cells[f"{hole + 1}:{symbol}"] = "here" if atom & true else "no"
        return notebook

    def advice(self) -> Advice:
        """For rows that several codes fit."""
        trial = next_try(self._grid, self._evidence, self._rows, self.codes)
        lines = tuple(tell_trial(self._say, trial))
        return Advice(trial.guess.clue.guess, text_of(self._palette, lines), lines)

    def clash(self) -> Clash:
        """For rows that no code fits."""
        numbers = [row.number for row in self._rows]
        needed = self._evidence.fewest(numbers, self._evidence.space.everything)
        sizes = range(1, min(len(needed), _LARGEST_CLASH_TRIED + 1))
        smaller = (some for size in sizes for some in combinations(numbers, size))
        needed = next((some for some in smaller if not self._evidence.fitting(some)), needed)
        opening = ngettext(
            "No code gives row {rows} its reply.",
            "Rows {rows} cannot all be right.",
            len(needed),
            rows=all_of(map(str, needed)),
        )
        chain = refute_by_cases(self._grid, self._grid.given, [row for row in self._rows if row.number in needed])
        supposing = _("Suppose they are.") if len(needed) > 1 else _("Suppose one does.")
        lines = [Line(parts_of(opening, supposing if chain else None), needed)]
        if chain:
            lines += tell_chain(self._say, chain, Known())
        return Clash(needed, text_of(self._palette, lines), tuple(lines))
