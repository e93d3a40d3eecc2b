"""The board helper: the next guess for a game played elsewhere, or the row that went wrong."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pegwise.arguments import check_arguments
from pegwise.coach.advice import advise
from pegwise.coach.diagnosis import Suspect, check_rows, diagnose
from pegwise.coach.splits import Group, Split, few_codes, split_of
from pegwise.coach.transcripts import Row, Transcript, read_game, rules_of
from pegwise.errors import PegwiseError
from pegwise.game.notation.codes import parse_guess, parse_secret
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import Rules
from pegwise.solver.native.tables import UNLIMITED
from pegwise.solver.positions.setups import DEFAULT_POOL, Pool, Setup
from pegwise.solver.strategies.methods import Strategy
from pegwise.solver.strategies.shipped import DEFAULT_STRATEGY, AnyStrategy, parse_strategy
from pegwise.transcripts.reading import Reading
from pegwise.words import _


@dataclass(frozen=True)
class Suggestion(Transcript):
    """The turns as read, and the next guess. When no code fits, `guess` is None and `suspects` may say why."""

    strategy: str
    reason: str = ""
    guess: str | None = None
    worst_case: int | None = None
    average_group: float | None = None
    possible: bool | None = None
    groups: tuple[Group, ...] = ()
    why_probe: str | None = None
    alternative: Split | None = None
    compared: Split | None = None
    codes: tuple[str, ...] = ()
    solved: bool = False
    suspects: tuple[Suspect, ...] = ()
    hole_by_hole: bool = False
    mistakes: tuple[Suspect, ...] | None = None
    pool: Pool = DEFAULT_POOL


@dataclass(frozen=True)
class Question:
    """What is asked of the helper, checked and read. Making one searches nothing."""

    without_marks: Setup
    strategy: Strategy
    reading: Reading
    compare: str | None
    secret: str | None

    @property
    def setup(self) -> Setup:
        """Once a row has marks, the advice counts on marks for the next guess too."""
        return replace(self.without_marks, easy=any(clue.marks for clue in self.reading.clues))

    @classmethod
    def parse(
        cls,
        turns: str | bytes | Iterable[Row],
        rules: Rules | str,
        strategy: AnyStrategy,
        colours: str | Sequence[str] | None = None,
        compare: str | None = None,
        secret: str | None = None,
        pool: str = DEFAULT_POOL,
        notation: str | None = None,
    ) -> "Question":
        rules = Rules.parse(rules)
        palette = Palette.of(rules, colours)
        reading = read_game(palette, turns, notation)
        return cls(
            Setup.parse(rules, "normal", pool),
            parse_strategy(strategy),
            reading,
            None if compare is None else parse_guess(rules, compare, palette),
            None if secret is None else parse_secret(rules, secret, palette),
        )


def answer_question(question: Question, work: int = UNLIMITED) -> Suggestion:
    rules = question.setup.rules
    clues = question.reading.clues
    plain = Suggestion(
        **vars(Transcript.of(rules, question.reading)), strategy=question.strategy.name, pool=question.setup.pool
    )
    if question.secret:
        plain = replace(plain, mistakes=check_rows(question.secret, clues))
    if not plain.candidates:
        found = diagnose(rules, clues)
        return replace(plain, reason=found.explanation, suspects=found.suspects, hole_by_hole=found.hole_by_hole)
    position = question.strategy.start(question.setup)
    changing = (turn.clue for turn in plain.turns if turn.after < turn.before or position.tables.probes_must_fit)
    for clue in clues if position.keeps_every_clue else dict.fromkeys(changing):
        position = position.after(clue)
    if position.is_mixed and position.tables.probes_must_fit:
        raise PegwiseError("pool-invalid", _("With this pool, give marks for every row or for none."))
    advice = advise(position, question.strategy, work)
    solved = bool(clues) and clues[-1].wins
    return replace(
        plain,
        **vars(advice.split),
        reason=_("The code is found.") if solved else advice.reason,
        why_probe=advice.why_probe,
        alternative=advice.alternative,
        compared=split_of(position, question.compare) if question.compare else None,
        codes=few_codes(position),
        solved=solved,
    )


@check_arguments
def suggest(
    turns: str | bytes | Transcript | Iterable[Row] = (),
    rules: Rules | str | None = None,
    strategy: AnyStrategy = DEFAULT_STRATEGY,
    colours: str | Sequence[str] | None = None,
    *,
    compare: str | None = None,
    secret: str | None = None,
    pool: Pool = DEFAULT_POOL,
    notation: str | None = None,
) -> Suggestion:
    """The next guess after these turns: a text, a `Transcript`, `Turn`s, or (guess, black, white) rows.

    `rules` is by default the turns' own, and otherwise classic.
    `compare` is a guess to weigh beside it; `secret` is the revealed code, to check the rows against.
    Raises PegwiseError for bad input, but not for clues that no code fits.
    """
    rows, rules = rules_of(turns, rules)
    return answer_question(Question.parse(rows, rules, strategy, colours, compare, secret, pool, notation))
