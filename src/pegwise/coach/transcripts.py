"""A typed or saved game, read and counted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pegwise.arguments import check_arguments
from pegwise.errors import PegwiseError
from pegwise.game.notation.codes import parse_guess
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.game.scoring import Clue, clue_of_marks
from pegwise.space.turns import Turn, candidates_after, count_turns
from pegwise.transcripts.offers import read_transcript
from pegwise.transcripts.reading import AFTER_THE_WIN, Reading
from pegwise.transcripts.tokens.replies import ONE_MARK_EACH, check_pins
from pegwise.words import _, all_of

Row = tuple[str, int, int] | Turn | Clue


@dataclass(frozen=True)
class Transcript:
    """`lines` has each turn's line, from 1; `headings` has the lines passed over: titles, headers, prompts and talk."""

    rules: str
    turns: tuple[Turn, ...]
    candidates: int
    lines: tuple[int, ...]
    headings: tuple[int, ...]

    @classmethod
    def of(cls, rules: Rules, reading: Reading) -> "Transcript":
        turns = count_turns(rules, reading.clues)
        return cls(rules.name, turns, candidates_after(rules, turns), reading.lines, reading.headings)


@check_arguments
def parse_transcript(
    text: str | bytes,
    rules: Rules | str = DEFAULT_RULES,
    colours: str | Sequence[str] | None = None,
    *,
    notation: str | None = None,
) -> Transcript:
    """Read a game. Raises PegwiseError, with its `line`, for a row that is unclear.

    If a `notation` or other rules would settle it, the error's `readings` has each, with the turns that it gives.
    """
    rules = Rules.parse(rules)
    return Transcript.of(rules, read_transcript(Palette.of(rules, colours), text, notation))


def rules_of(
    game: str | bytes | Transcript | Iterable[Row], rules: Rules | str | None
) -> tuple[str | bytes | list[Row], Rules]:
    """A game's text or rows, and its rules: those given, else its turns' own, else classic."""
    if isinstance(game, Transcript):
        return list(game.turns), Rules.parse(rules or game.rules)
    if isinstance(game, str | bytes):
        return game, Rules.parse(DEFAULT_RULES if rules is None else rules)
    rows = list(game)
    if rules is not None:
        return rows, Rules.parse(rules)
    names = sorted({str(own) for row in rows if (own := getattr(row, "rules", None))})
    if len(names) > 1:
        raise PegwiseError("rules-invalid", f"These turns come from games of {all_of(names)}. Give the rules.")
    return rows, Rules.parse(names[0] if names else DEFAULT_RULES)


def read_game(palette: Palette, game: str | bytes | Iterable[Row], notation: str | None = None) -> Reading:
    if isinstance(game, str | bytes):
        return read_transcript(palette, game, notation)
    rows = [row if isinstance(row, Turn | Clue) else Clue(*row) for row in game]
    clues = list[Clue]()
    for number, row in enumerate(rows, 1):
        try:
            if clues and clues[-1].wins:
                raise PegwiseError("game-over", _(AFTER_THE_WIN))
            clues.append(_checked(palette, row))
        except PegwiseError as error:
            raise PegwiseError(error.kind, _("Row {row}: {fault}", row=number, fault=error.detail)) from None
    return Reading(tuple(clues), (), ())


def _checked(palette: Palette, row: Turn | Clue) -> Clue:
    rules = palette.rules
    guess = parse_guess(rules, row.guess, palette)
    black, white = check_pins(rules, row.black, row.white)
    if not row.marks:
        return Clue(guess, black, white)
    counted = [row.marks.count(mark) for mark in ("green", "yellow", "gray")]
    if len(row.marks) != rules.pegs or counted != [black, white, rules.pegs - black - white]:
        raise PegwiseError("reply-invalid", _(ONE_MARK_EACH))
    return clue_of_marks(guess, row.marks)
