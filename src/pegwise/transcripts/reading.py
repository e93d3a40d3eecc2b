"""Reading a whole game, stage by stage."""

from dataclasses import dataclass, replace

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import SPELLINGS, Palette
from pegwise.game.scoring import Clue
from pegwise.transcripts.lines.frames import Line
from pegwise.transcripts.lines.leads import without_number_column
from pegwise.transcripts.meaning.dashes import with_long_dashes, without_separator
from pegwise.transcripts.meaning.notation import Notation
from pegwise.transcripts.meaning.options import ONE_GAME, chosen_of
from pegwise.transcripts.meaning.rows import Sheet
from pegwise.transcripts.refusals import on_line
from pegwise.transcripts.tokens.replies import Written, read_reply
from pegwise.words import N_, _

AFTER_THE_WIN = N_("The row before this one won the game, so no row can follow it.")


@dataclass(frozen=True, slots=True)
class Reading:
    """The clues of a text, the line of each, the lines passed over, and other notations that it might be in."""

    clues: tuple[Clue, ...]
    lines: tuple[int, ...]
    headings: tuple[int, ...]
    doubts: tuple[str, ...] = ()


def read_lines(palette: Palette, raw: dict[int, str], given: frozenset[str]) -> Reading:
    """Every row of these numbered lines. Raises PegwiseError, naming the line, for one that is unclear."""
    palette = replace(palette, spelling=chosen_of(tuple(SPELLINGS), given) or "")
    lines = [Line.of(palette, number, text) for number, text in raw.items() if text.strip()]
    try:
        return _read(palette, lines, given)
    except PegwiseError as error:
        # Where not even the first row reads, a column that counts up may hold the rows' numbers.
        unnumbered = without_number_column(palette, lines)
        if not unnumbered or error.line != min(unnumbered):
            raise
    return _read(palette, [unnumbered.get(line.number, line) for line in lines], given)


def _read(palette: Palette, lines: list[Line], given: frozenset[str]) -> Reading:
    sheet = Sheet.of(palette, lines, is_one_game=ONE_GAME in given)
    replies = with_long_dashes(sheet.rows, _replies(sheet), given)
    notation = Notation(sheet, replies, given)
    clues: list[Clue] = []
    for row, reply in zip(sheet.rows, replies, strict=True):
        with on_line(row.line.number):
            if clues and clues[-1].wins:
                raise PegwiseError("game-over", _(AFTER_THE_WIN))
            clues.append(notation.clue(row.guess, reply))
    rows = tuple(row.line.number for row in sheet.rows)
    passed = tuple(line.number for line in sheet.passed)
    return Reading(tuple(clues), rows, passed, tuple(notation.doubts))


def _replies(sheet: Sheet) -> list[Written]:
    replies = []
    for row, text in zip(sheet.rows, without_separator([row.reply for row in sheet.rows]), strict=True):
        with on_line(row.line.number):
            replies.append(read_reply(sheet.palette.rules, text))
    return replies
