"""Reading a whole game. A line that holds a code is read or refused, never passed over."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import SPELLINGS, Palette
from pegwise.game.notation.text import text_of, tokenize
from pegwise.game.scoring import Clue
from pegwise.transcripts.guesses import take_guess
from pegwise.transcripts.lines import Line, after_lead, holds_code
from pegwise.transcripts.notation import ORDERS, Notation, UnclearError, without_separator
from pegwise.transcripts.replies import read_reply, refuse, says_something
from pegwise.transcripts.tables import CELL_MISSING, Header, arranged, may_name_columns, order_in, read_header
from pegwise.transcripts.vocabulary import FIRST, GAME, SWAPPED, words_of
from pegwise.words import N_, _

_MOST_TITLES = 20
_ROW_NUMBER = re.compile(r"\W*([0-9]{1,3})[\s,;|]+(?=\S)")
AFTER_THE_WIN = N_("The row before this one won the game, so no row can follow it.")


@dataclass(frozen=True, slots=True)
class Reading:
    """The clues of a text, the line of each, the lines passed over, and other notations that it might be in."""

    clues: tuple[Clue, ...]
    lines: tuple[int, ...]
    headings: tuple[int, ...]
    doubts: tuple[str, ...] = ()


@dataclass
class _Row:
    line: Line
    guess: str
    reply: str
    is_open: bool  # Its reply is on the lines below.


@dataclass
class _Sheet:
    """A text's lines, sorted into rows and the rest."""

    palette: Palette
    is_chat: bool
    speakers: set[str]
    rows: list[_Row] = field(default_factory=list)
    passed: list[Line] = field(default_factory=list)
    header: Header | None = None

    def take(self, line: Line, below: str) -> None:
        palette, text = self.palette, line.text
        roles, has_code = {word.role for word in words_of(text)}, holds_code(palette, text)
        is_number = self.header and "number" in self.header.columns and re.fullmatch(r"\W*[0-9]{1,2}\W*", text)
        is_prompt = not re.search(r"[\w\u2600-\U0001faff]|- -", after_lead(palette, text)) and "no" not in text
        is_empty = not has_code and (is_number or is_prompt or roles <= {"plus", "filler"})
        is_reply = not has_code and "unknown" not in roles and self._may_answer(line)
        are_pins = re.search(r"^(?!\s*---)(.*:|.*\t)?(\s*[+-]){1,6}\s*$", line.whole)
        if is_reply and ("win" in roles or (self.rows[-1].is_open and (are_pins or not is_empty))):
            self.rows[-1].reply += f" {text}"
            self.rows[-1].is_open &= not line.speaker  # A second message may correct the first.
        elif re.search(SWAPPED, text):
            raise refuse(palette.rules, N_("This gives the pins other meanings. Write replies like: {example}."))
        elif header := self._header(line, below):
            self.header = header
            self.passed.append(line)
        elif is_empty:
            self.passed += [line] * bool(re.search(r"[^\W\d_]{2}", line.whole))
        else:
            try:
                self.rows.append(self._row(line))
            except PegwiseError:
                is_talk = self.is_chat and not roles & {"count", "black", "white", "right", "wrong"}
                if not line.may_be_passed_over(palette) and (has_code or not self.rows or not self.rows[-1].is_open):
                    raise
                if (self.rows or self.header) and not (is_talk and line.may_be_passed_over(palette)):
                    raise refuse(palette.rules, N_("This is neither a row nor a reply. Mend or remove it.")) from None
                self.passed.append(line)
        if not self.rows and len(self.passed) > _MOST_TITLES:
            raise refuse(palette.rules, N_("No row is among the first {count} lines of text."), count=_MOST_TITLES)

    def _may_answer(self, line: Line) -> bool:
        """Not a question, nor the guesser's own words, nor a lone count under a label that we do not know."""
        is_lone = line.speaker and re.fullmatch(r"\W*[1-9]", line.text)
        is_own = self.rows and len(self.speakers) > 1 and line.speaker == self.rows[-1].line.speaker != ""
        return bool(self.rows) and not (is_lone or is_own or line.text.rstrip().endswith("?"))

    def _header(self, line: Line, below: str) -> Header | None:
        header = read_header(self.palette, line.whole) if self.header or not self.rows else None
        if header and header.names[0] == "1":
            # 1,2,3,4,Black,White is a header if counts stand under it, and otherwise a guess with two pins.
            if not re.search(r"[^\w+-][0-9]\W+[0-9]\W*$", below):
                return None
            if not header.delimiter or below.count(header.delimiter) != line.whole.count(header.delimiter):
                raise refuse(self.palette.rules, N_("This could be a header or a row. Write either as the others are."))
        return header if not self.rows or header == self.header else None

    def _row(self, line: Line) -> _Row:
        palette, header = self.palette, self.header
        text, reply = arranged(palette, header, line.whole) if header else (line.text, None)
        tokens, tail = tokenize(text if reply else after_lead(palette, text))
        guess, rest = take_guess(palette, tokens, whole=bool(reply))
        reply = reply or text_of(rest) + tail
        is_open = not says_something(reply)
        if not is_open:
            read_reply(palette.rules, reply)  # A line with words that no reply has may yet be a title.
        if header and header.counts and re.fullmatch(r"\W*0\W*", reply):
            raise refuse(palette.rules, CELL_MISSING)
        if line.speaker and self.rows and self.rows[-1].line.speaker not in ("", line.speaker):
            raise refuse(palette.rules, N_("Two people guess here, perhaps in two games. Keep the guesses of one."))
        return _Row(line, guess, reply, is_open)

    def order(self, first: Line) -> str | None:
        """What the header or a title says of the order of bare counts, such as those on the `first` line."""
        for title in () if self.header else (line for line in self.passed if line.number < first.number):
            text = re.sub(GAME, " ", title.whole) if self.palette.names else title.whole
            if (order := order_in(text)) and re.search(FIRST, text):
                return order
            if order == "white-first" or (not order and may_name_columns(text, first.whole)):
                fault = _("This looks like a header, but it is unclear which count comes first.")
                raise UnclearError(fault, ORDERS[: 2 if order else 3], title.number)
        return self.header.order if self.header else None


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except UnclearError as error:
        raise UnclearError(error.detail, error.options, number, error.asks) from None
    except PegwiseError as error:
        raise PegwiseError("transcript-invalid", error.detail, number) from None


def read_lines(palette: Palette, raw: dict[int, str], notation: frozenset[str]) -> Reading:
    """Every row of these numbered lines. Raises PegwiseError, naming the line, for one that is unclear."""
    palette = replace(palette, spelling=min(notation.intersection(SPELLINGS), default=""))
    lines = [Line.of(palette, number, text) for number, text in raw.items() if text.strip()]
    try:
        return _read(palette, lines, notation)
    except PegwiseError as error:
        # Where not even the first row reads, a column that counts up may hold the rows' numbers.
        starts = {line: _ROW_NUMBER.match(line.text) for line in lines if holds_code(palette, line.text)}
        rows = {line: found for line, found in starts.items() if found}
        counts_up = [int(found[1]) for found in rows.values()] == list(range(1, len(starts) + 1))
        is_column = len(rows) > 1 or any("\t" in found[0] for found in rows.values())
        if not (counts_up and is_column and error.line == next(iter(rows)).number):
            raise
    cut = [replace(line, text=line.text[rows[line].end() :]) if line in rows else line for line in lines]
    return _read(palette, cut, notation)


def _read(palette: Palette, lines: list[Line], given: frozenset[str]) -> Reading:
    sheet = _Sheet(palette, any(line.is_chat for line in lines), {line.speaker for line in lines} - {""})
    filled = (line for line in lines if re.search(r"\w", line.whole))
    below = {line.number: following.whole for line, following in pairwise(filled)}
    for line in lines:
        with _on_line(line.number):
            sheet.take(line, below.get(line.number, ""))
    replies = []
    for row, text in zip(sheet.rows, without_separator([row.reply for row in sheet.rows]), strict=True):
        with _on_line(row.line.number):
            replies.append(read_reply(palette.rules, text))
    bare = [row.line for row, reply in zip(sheet.rows, replies, strict=True) if "first" in reply.counts]
    if bare and given.isdisjoint(ORDERS):
        given |= {sheet.order(bare[0]) or ORDERS[0]}
    notation, clues = Notation(palette.rules, given, replies), list[Clue]()
    for row, reply in zip(sheet.rows, replies, strict=True):
        with _on_line(row.line.number):
            if clues and clues[-1].wins:
                raise PegwiseError("game-over", _(AFTER_THE_WIN))
            clues.append(Clue(row.guess, *notation.settle(reply)))
    passed = tuple(line.number for line in sheet.passed)
    return Reading(tuple(clues), tuple(row.line.number for row in sheet.rows), passed, tuple(notation.doubts))
