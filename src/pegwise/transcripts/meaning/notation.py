"""What a text's signs mean. It is decided once for all its rows, since one writer keeps one habit."""

import re
from functools import cached_property

from pegwise.game.notation.text import tidy
from pegwise.game.scoring import Clue, clue_of_marks
from pegwise.transcripts.lines.frames import Line
from pegwise.transcripts.meaning.dashes import SEPARATOR_ALONE, meaning_of_dashes
from pegwise.transcripts.meaning.initials import Initials
from pegwise.transcripts.meaning.options import DASHES, ORDERS, chosen_of
from pegwise.transcripts.meaning.rights import Rights
from pegwise.transcripts.meaning.rows import Sheet
from pegwise.transcripts.meaning.squares import Squares
from pegwise.transcripts.refusals import UnclearError, refuse
from pegwise.transcripts.tokens.headers import may_name_columns, order_in
from pegwise.transcripts.tokens.replies import (
    COUNTED_TWICE,
    NO_REPLY,
    ONE_COUNT_MISSING,
    ONE_MARK_EACH,
    ONLY_ONE_COUNT,
    Written,
    check_pins,
)
from pegwise.transcripts.vocabulary import FIRST, GAME
from pegwise.words import _

_COUNT_AND_DASH = re.compile(r"\W*[0-9]-\s*")
_BARE_SIDES = {
    "black-first": {"first": "black", "second": "white"},
    "white-first": {"first": "white", "second": "black"},
    "total-first": {"first": "right", "second": "black"},
}


class Notation:
    """`given` has the options that were chosen. `doubts` gathers those that were passed over unasked."""

    def __init__(self, sheet: Sheet, replies: list[Written], given: frozenset[str]) -> None:
        rules = sheet.palette.rules
        bare = [row.line for row, reply in zip(sheet.rows, replies, strict=True) if "first" in reply.counts]
        as_written = " ".join(tidy(line.raw) for row in sheet.rows for line in row.lines)
        self.doubts: set[str] = set()
        self._rules = rules
        self._given = given
        self._replies = replies
        self._bare_sides = _BARE_SIDES[chosen_of(ORDERS, given) or _order(sheet, bare[0])] if bare else {}
        self._initials = Initials(rules, given, replies, as_written)
        self._rights = Rights(rules, given, replies)
        self._squares = Squares(rules, given, replies)

    def clue(self, guess: str, written: Written) -> Clue:
        """Raises PegwiseError."""
        marks = self._squares.marks(written)
        if not marks:
            return Clue(guess, *self._pins(written))
        clue = clue_of_marks(guess, marks)
        has_counts_too = bool(written.marks and written.counts)
        if has_counts_too and self._pins(written) != (clue.black, clue.white):
            raise refuse(self._rules, ONE_MARK_EACH)
        return clue

    def _pins(self, written: Written) -> tuple[int, int]:
        self._check_it_is_finished(written)
        counts = self._counts_by_side(written)
        if counts.get("right"):
            return check_pins(self._rules, *self._rights.pins(counts, written))
        if counts == {"black": 0} and written.has("verb"):  # "Nothing is in the right place."
            raise refuse(self._rules, ONLY_ONE_COUNT)
        return check_pins(self._rules, counts.get("black", 0), counts.get("white", 0))

    def _check_it_is_finished(self, written: Written) -> None:
        if written is self._replies[-1] and written.text == SEPARATOR_ALONE and "dash-none" not in self._given:
            raise UnclearError(_(NO_REPLY), ["dash-none"], asks=True)
        if self._bare_sides and _COUNT_AND_DASH.fullmatch(written.text):
            raise refuse(self._rules, ONE_COUNT_MISSING)

    def _counts_by_side(self, written: Written) -> dict[str, int]:
        counts: dict[str, int] = {}
        for label, count in written.counts.items():
            side = self._side(label, written) if count or label == "second" else label
            if side in counts:
                raise refuse(self._rules, COUNTED_TWICE)
            counts[side] = count
        return counts

    def _side(self, label: str, written: Written) -> str:
        if label in self._bare_sides:
            return self._bare_sides[label]
        if label == "-":
            return "white" if self._dashes_are_white else "none"
        return self._initials.side(label, written) if len(label) == 1 else label

    @cached_property
    def _dashes_are_white(self) -> bool:
        meaning = chosen_of(DASHES, self._given) or meaning_of_dashes(self._replies, self._rules.pegs)
        if not meaning:
            raise UnclearError(_("A dash could count a symbol in the wrong place, or stand for nothing."), DASHES)
        if meaning == "likely-none":
            self.doubts.add("dash-white")
        return meaning == "dash-white"


def _order(sheet: Sheet, first: Line) -> str:
    """What the header or a title says of the order of bare counts, such as those on the `first` line."""
    if sheet.header:
        return sheet.header.order or "black-first"
    titles = (line for line in sheet.passed if line.number < first.number)
    return next(filter(None, (_order_in_title(sheet, title, first) for title in titles)), "black-first")


def _order_in_title(sheet: Sheet, title: Line, row: Line) -> str | None:
    text = re.sub(GAME, " ", title.whole) if sheet.palette.names else title.whole
    order = order_in(text)
    if order and re.search(FIRST, text):
        return order
    if order == "white-first" or (not order and may_name_columns(text, row.whole)):
        fault = _("This looks like a header, but it is unclear which count comes first.")
        raise UnclearError(fault, ORDERS[:2] if order else ORDERS, title.number)
    return None
