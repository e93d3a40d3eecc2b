"""What a game's rows show, step by step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pegwise.arguments import check_arguments
from pegwise.coach.transcripts import Row, Transcript, read_game, rules_of
from pegwise.game.notation.palette import Palette
from pegwise.game.notebook import Notebook
from pegwise.game.rules import Rules
from pegwise.reasoner.reasoning import Reasoner
from pegwise.reasoner.steps import Advice, Clash, Step, with_needed_shown, without_detours
from pegwise.space.turns import Turn
from pegwise.transcripts.reading import Reading
from pegwise.words import _

_ROWS_TAKEN_WHOLE = 12
_MOST_ROWS = 16
# A supposition's work grows with the number of codes.
_SUPPOSITIONS_TIMES_CODES = 3_000_000
_MOST_SUPPOSITIONS = 40


@dataclass(frozen=True)
class Explanation(Transcript):
    """`notebook` has all that is certain. Unless `complete`, the steps stop short of that, and `note` says so.

    When no code fits there are no steps, and `clash` says why. When several do, `advice` says what to try next.
    """

    steps: tuple[Step, ...] = ()
    notebook: Notebook | None = None
    complete: bool = True
    note: str | None = None
    clash: Clash | None = None
    advice: Advice | None = None


def reasoner_for(palette: Palette, turns: Sequence[Turn]) -> tuple[Reasoner, bool]:
    """It gets the rows of a long game that rule something out. The flag says whether that is all of those."""
    rows = [
        (number, turn.clue)
        for number, turn in enumerate(turns, 1)
        if len(turns) <= _ROWS_TAKEN_WHOLE or turn.after < turn.before
    ]
    return Reasoner(palette, dict(rows[-_MOST_ROWS:])), len(rows) <= _MOST_ROWS


def explain_reading(palette: Palette, reading: Reading) -> Explanation:
    rules = palette.rules
    read = Transcript.of(rules, reading)
    reasoner, has_all = reasoner_for(palette, read.turns)
    if not reasoner.codes:
        return Explanation(**vars(read), clash=reasoner.clash())
    if not read.candidates:
        return Explanation(**vars(read), complete=False, note=_("No code fits, and the rows are too many to say why."))
    suppositions = min(_SUPPOSITIONS_TIMES_CODES // rules.codes, _MOST_SUPPOSITIONS)
    steps = with_needed_shown(list(reasoner.steps(suppositions)))
    complete = has_all and reasoner.is_complete
    if complete and read.candidates == 1:
        steps = without_detours(steps)
    note = None if complete else _("The rows show more than this, but working it out would take too long.")
    advice = reasoner.advice() if has_all and read.candidates > 1 else None
    notebook = reasoner.notebook()
    return Explanation(**vars(read), steps=steps, notebook=notebook, complete=complete, note=note, advice=advice)


@check_arguments
def explain(
    turns: str | bytes | Transcript | Iterable[Row] = (),
    rules: Rules | str | None = None,
    colours: str | Sequence[str] | None = None,
    *,
    notation: str | None = None,
) -> Explanation:
    """All that these turns make certain, easiest step first. They are given as for `suggest`.

    Raises PegwiseError for bad input, but not for clues that no code fits.
    """
    rows, rules = rules_of(turns, rules)
    palette = Palette.of(rules, colours)
    return explain_reading(palette, read_game(palette, rows, notation))
