"""A draft of any text, for a person to confirm."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pegwise.arguments import check_arguments
from pegwise.game.notation.palette import SPELLINGS, Palette
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.transcripts.drafts.drafting import DraftRow, draft_rows
from pegwise.transcripts.drafts.other_rules import Alternative, alternatives
from pegwise.transcripts.files import every_line
from pegwise.transcripts.meaning.options import parse_notation


@dataclass(frozen=True)
class PassedLine:
    line: int
    text: str


@dataclass(frozen=True)
class Draft:
    """`passed` has the lines that gave no row. By its `alternatives`, the text would have more guesses."""

    rules: str
    rows: tuple[DraftRow, ...]
    passed: tuple[PassedLine, ...]
    alternatives: tuple[Alternative, ...]


@check_arguments
def draft_transcript(
    text: str | bytes,
    rules: Rules | str = DEFAULT_RULES,
    colours: str | Sequence[str] | None = None,
    *,
    notation: str | None = None,
) -> Draft:
    """The likely guesses of a text in any language, in order, each with its reply if that is certain.

    Raises PegwiseError for bad rules, colours or notation, and for a text over 64 KiB, but for no other text.
    """
    given = parse_notation(notation)
    palette = Palette.of(Rules.parse(rules), colours)
    palette = replace(palette, spelling=min(given.intersection(SPELLINGS), default=""))
    lines = every_line(text)
    rows, passed, is_read_whole = draft_rows(palette, lines, given)
    passed_lines = tuple(PassedLine(number, lines[number]) for number in passed)
    others = alternatives(palette, lines, only_if_named=is_read_whole)
    return Draft(palette.rules.name, tuple(rows), passed_lines, others)
