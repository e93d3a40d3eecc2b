"""Exercises in one technique. Each asks for a fact that the reasoner finds by it, and by nothing easier."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_
from random import Random

from pegwise.course.exercises import Exercise, Pick, Working, by_kind, in_their_places
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.reasoner.facts import CountFact, Fact, HoleFact
from pegwise.reasoner.reasoning import Reasoner
from pegwise.reasoner.steps import Step, resting_under
from pegwise.reasoner.wording.lines import Line, drawn, parts_of
from pegwise.space.codes import CodeSet, Space, space_of
from pegwise.words import N_, _

_WRONG_PICKS = 3
_MOST_GIVEN = 3
_QUESTIONS = {
    "in": (N_("Which of these must be in the code?"), N_("Which of these must be in the number?")),
    "out": (N_("Which of these cannot be in the code?"), N_("Which of these cannot be in the number?")),
    "here": (N_("Which of these must be in place {place}?"),) * 2,
    "not-here": (N_("Which of these cannot be in place {place}?"),) * 2,
    "most": (N_("How many {symbol} can the code have at most?"),) * 2,
}
_COULD_BE = (
    N_("Not quite. The code could be {code}: that fits every row."),
    N_("Not quite. The number could be {code}: that fits every row."),
)
# Where only some of a technique's facts show what it is for.
_ASKED = {
    "all-found": ("out",),
    "last-place": ("here",),
    "no-whites": ("not-here", "here"),
    "counting-repeats": ("most", "in"),
    "no-room": ("most", "out"),
    "rows-add-up": ("in", "out"),
}
_USUALLY_ASKED = ("in", "out", "here", "not-here")


@dataclass(frozen=True)
class _Claim:
    """`number` is a hole, or for "most" a count."""

    ask: str
    symbol: str
    number: int = 0

    def holding(self, space: Space) -> CodeSet:
        sets = space.at if self.ask.endswith("here") else space.more_than
        codes = sets[self.symbol][self.number]
        return codes if self.ask in ("in", "here") else space.everything ^ codes


def _claims_in(rules: Rules, fact: Fact) -> Iterator[_Claim]:
    if isinstance(fact, HoleFact):
        yield _Claim("here" if fact.present else "not-here", fact.symbol, fact.hole)
        return
    if fact.least:
        yield _Claim("in", fact.symbol)
    if fact.most < rules.pegs:
        yield _Claim("most" if fact.most else "out", fact.symbol, fact.most)


def _having(space: Space, fact: Fact) -> CodeSet:
    if isinstance(fact, CountFact):
        more_than = [space.everything, *space.more_than[fact.symbol], 0]
        return more_than[fact.least] & ~more_than[fact.most + 1]
    there = space.at[fact.symbol][fact.hole]
    return there if fact.present else space.everything ^ there


def _objection(space: Space, against: CodeSet, chance: Random) -> Line:
    code = space.rules.code_at(int(chance.choice(space.indices(against))))
    words = by_kind(space.rules, *_COULD_BE, code=drawn(code))
    return Line(parts_of(words), supposed=in_their_places(code))


def _symbol_picks(space: Space, clues: Sequence[Clue], claim: _Claim, chance: Random) -> list[Pick]:
    """The wrong ones are tempting: symbols of the rows, of which the claim may yet be true."""
    fitting = space.candidates(clues)
    played = "".join(clue.guess for clue in clues)
    symbols = chance.sample(space.rules.symbols, len(space.rules.symbols))
    against = {symbol: fitting & ~_Claim(claim.ask, symbol, claim.number).holding(space) for symbol in symbols}
    wrong = sorted(filter(against.get, symbols), key=lambda symbol: (symbol not in played, against[symbol] == fitting))
    picks = [Pick(_objection(space, against[symbol], chance), symbol) for symbol in wrong[:_WRONG_PICKS]]
    return [Pick(code=claim.symbol), *picks]


def _count_picks(space: Space, clues: Sequence[Clue], claim: _Claim, chance: Random) -> list[Pick]:
    """None, if the other rows allow still fewer."""
    with_so_many = space.candidates(clues) & space.more_than[claim.symbol][claim.number - 1]
    if not with_so_many:
        return []
    too_few = _objection(space, with_so_many, chance)
    words = _("Not quite. With that many, a reply would be different.")
    too_many = Line(parts_of(words), tuple(range(1, len(clues) + 1)))
    return [
        Pick(None if count == claim.number else too_few if count < claim.number else too_many, count=count)
        for count in range(1, space.rules.pegs + 1)
    ]


def _steps_up_to(rules: Rules, technique: str, clues: Sequence[Clue]) -> Iterator[tuple[list[Step], Step]]:
    """The steps so far, each time that one uses the technique, and that one as a learner must be told it."""
    steps = []
    reasoner = Reasoner(Palette.of(rules), dict(enumerate(clues, 1)))
    for step in reasoner.steps(suppositions=int(technique == "suppose")):
        steps.append(step)
        if step.technique == technique:
            yield steps, reasoner.on_its_own(step)


def _new_claims(space: Space, steps: Sequence[Step]) -> list[_Claim]:
    """Those of the last step that the earlier ones leave open: together, or if it needs no row, each alone."""
    *earlier, step = steps
    allowed = [reduce(and_, (_having(space, fact) for fact in each.facts)) for each in earlier]
    if step.rows:
        allowed = [reduce(and_, allowed, space.everything)]
    asked = _ASKED.get(step.technique, _USUALLY_ASKED)
    claims = [claim for fact in step.facts for claim in _claims_in(space.rules, fact)]
    return [claim for claim in claims if claim.ask in asked and all(codes & ~claim.holding(space) for codes in allowed)]


def deducing(rules: Rules, technique: str, clues: Sequence[Clue], chance: Random) -> Exercise | None:
    """None, unless the clues call for the technique and have no row to spare."""
    space = space_of(rules)
    for steps, step in _steps_up_to(rules, technique, clues):
        rows = {row for number in resting_under(steps, {len(steps)}) for row in steps[number - 1].rows}
        claims = _new_claims(space, steps)
        if not claims or len(rows) < len(clues) or len(step.uses) > _MOST_GIVEN:
            continue
        claim = chance.choice(claims)
        picks = (_count_picks if claim.ask == "most" else _symbol_picks)(space, clues, claim, chance)
        if len(picks) < _WRONG_PICKS:
            continue
        question = by_kind(rules, *_QUESTIONS[claim.ask], place=claim.number + 1, symbol=drawn(claim.symbol))
        given = tuple(steps[number - 1].conclusion_parts for number in step.uses)
        working = Working(step.conclusion_parts, step.lines, step.facts)
        return Exercise(tuple(clues), parts_of(question), tuple(picks), working, given)
    return None
