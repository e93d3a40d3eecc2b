"""Sorting a text's lines into rows and the rest. A line that holds a code is read or refused, never passed over."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import text_of, tokenize
from pegwise.transcripts.lines.codes import holds_code
from pegwise.transcripts.lines.frames import Line
from pegwise.transcripts.lines.leads import after_lead
from pegwise.transcripts.lines.titles import hints_at_a_guess, may_be_passed_over
from pegwise.transcripts.meaning.players import TWO_PEOPLE, Players, is_bare_name
from pegwise.transcripts.refusals import on_line, refuse
from pegwise.transcripts.tokens.guesses import take_guess, whole_guess
from pegwise.transcripts.tokens.headers import Header, read_header
from pegwise.transcripts.tokens.marks import split_marks
from pegwise.transcripts.tokens.replies import read_reply, says_something
from pegwise.transcripts.tokens.tables import CELL_MISSING, cells_under, guess_and_reply, without_row_number
from pegwise.transcripts.vocabulary import SWAPPED, roles_in
from pegwise.words import N_, _

_MOST_TITLES = 20
_ROLES_OF_A_REPLY = {"count", "black", "white", "right", "wrong"}

_LETTER_OR_DIGIT = re.compile(r"\w")
_WORD = re.compile(r"[^\W\d_]{2}")
_WORD_PICTURE_OR_DASHES = re.compile(r"[\w\u2600-\U0001faff]|- -")
_ROW_NUMBER_ALONE = re.compile(r"\W*[0-9]{1,2}\W*")
_LONE_COUNT = re.compile(r"\W*[1-9]")
_LONE_ZERO = re.compile(r"\W*0\W*")
# Three dashes at the start are a rule across the page.
_PLUS_AND_MINUS_PINS = re.compile(r"^(?!\s*---)(.*:|.*\t)?(\s*[+-]){1,6}\s*$")
_ENDS_IN_TWO_COUNTS = re.compile(r"[^\w+-][0-9]\W+[0-9]\W*$")


@dataclass
class Row:
    """`lines` are that of the guess and those of its reply. While it `is_open`, the next line may add to the reply."""

    lines: list[Line]
    guess: str
    reply: str
    is_open: bool
    cells: list[str]

    @property
    def line(self) -> Line:
        return self.lines[0]


@dataclass
class Sheet:
    """A text's rows, its header, and the lines that were passed over."""

    palette: Palette
    players: Players
    is_chat: bool
    rows: list[Row] = field(default_factory=list)
    passed: list[Line] = field(default_factory=list)
    header: Header | None = None

    @classmethod
    def of(cls, palette: Palette, lines: list[Line], is_one_game: bool) -> "Sheet":
        """Raises PegwiseError, naming the line."""
        sheet = cls(palette, Players(lines, is_one_game), any(line.is_chat for line in lines))
        filled = (line for line in lines if _LETTER_OR_DIGIT.search(line.whole))
        below = {line.number: following.whole for line, following in pairwise(filled)}
        for line in lines:
            with on_line(line.number):
                sheet._take(line, below.get(line.number, ""))
                sheet._check_titles()
        if not sheet.rows:
            sheet._check_nothing_is_lost()
        elif sheet.header:
            sheet.players.check_columns(sheet.header, {row.line: row.cells for row in sheet.rows if row.cells})
        return sheet

    @property
    def _awaits_reply(self) -> bool:
        return bool(self.rows) and self.rows[-1].is_open

    def _take(self, line: Line, below: str) -> None:
        if self._is_reply(line):
            row = self.rows[-1]
            row.lines.append(line)
            row.reply += f" {line.text}"
            row.is_open &= not line.speaker  # A second message may correct the first.
        elif re.search(SWAPPED, line.text):
            raise refuse(self.palette.rules, N_("This gives the pins other meanings. Write replies like: {example}."))
        elif header := self._header(line, below):
            self.header = header
            self.passed.append(line)
        elif not self._is_empty(line):
            self._take_row_or_talk(line)
        elif _WORD.search(line.whole):
            self.passed.append(line)

    def _take_row_or_talk(self, line: Line) -> None:
        try:
            row = self._row(line)
        except PegwiseError:
            if self._was_meant_as_a_row(line):
                raise
            self._pass_over(line)
        else:
            self.players.note_guess(line)
            self.rows.append(row)

    def _was_meant_as_a_row(self, line: Line) -> bool:
        could_be_the_reply = self._awaits_reply and not holds_code(self.palette, line.text)
        return not could_be_the_reply and not may_be_passed_over(self.palette, line)

    def _pass_over(self, line: Line) -> None:
        """Titles come before all rows, and talk is in a chat or after the win."""
        if (self.rows or self.header) and not self._is_talk(line):
            raise PegwiseError("transcript-invalid", self._why_not_passed(line))
        self.passed.append(line)

    def _why_not_passed(self, line: Line) -> str:
        is_second_name = is_bare_name(line) and any(is_bare_name(title) for title in self.passed)
        if is_second_name and self.rows and not self._awaits_reply:
            return _(TWO_PEOPLE)
        return _("This is neither a row nor a reply. Mend or remove it.")

    def _is_talk(self, line: Line) -> bool:
        is_won = bool(self.rows) and "win" in roles_in(self.rows[-1].reply)
        if not (self.is_chat or is_won) or roles_in(line.text) & _ROLES_OF_A_REPLY or split_marks(line.text)[1][1:]:
            return False
        return may_be_passed_over(self.palette, line)

    def _is_empty(self, line: Line) -> bool:
        """A prompt, a row's number or mere punctuation."""
        text = line.text
        if holds_code(self.palette, text):
            return False
        if self.header and "number" in self.header.columns and _ROW_NUMBER_ALONE.fullmatch(text):
            return True
        is_prompt = not _WORD_PICTURE_OR_DASHES.search(after_lead(self.palette, text)) and "no" not in text
        return is_prompt or roles_in(text) <= {"plus", "filler"}

    def _is_reply(self, line: Line) -> bool:
        if not self.rows or not self._may_answer(line):
            return False
        if self._awaits_reply and self._is_marks(line):
            return True
        roles = roles_in(line.text)
        if "unknown" in roles or holds_code(self.palette, line.text):
            return False
        says_anything = bool(_PLUS_AND_MINUS_PINS.search(line.whole)) or not self._is_empty(line)
        return "win" in roles or (self._awaits_reply and says_anything)

    def _is_marks(self, line: Line) -> bool:
        """Under a guess in squares, 🟩🟨🟨🟩 could as well be the next guess, and so it is not taken for marks."""
        before, marks = split_marks(line.text)
        if len(marks) < 2 or "unknown" in roles_in(before) or holds_code(self.palette, before):
            return False
        if not holds_code(self.palette, line.text):
            return True
        above = [token for token in tokenize(self.rows[-1].line.text)[0] if token.text in self.palette.spellings]
        in_words = any(token.text in self.palette.names for token in above)
        in_signs = any(token.kind == "sign" for token in above)
        return not (in_words if marks[0].isalpha() else in_signs)

    def _may_answer(self, line: Line) -> bool:
        """Not a question, nor the guesser's own words, nor a lone count under a label that we do not know."""
        if line.text.rstrip().endswith("?"):
            return False
        if not line.speaker:
            return True
        is_own = self.players.are_several and line.speaker == self.rows[-1].line.speaker
        return not is_own and not _LONE_COUNT.fullmatch(line.text)

    def _header(self, line: Line, below: str) -> Header | None:
        """Among the rows, only the same header may come again."""
        if self.rows and not self.header:
            return None
        header = read_header(self.palette, line.whole)
        if header and header.names[0] == "1" and not self._stands_over_counts(header, line, below):
            return None
        return header if not self.rows or header == self.header else None

    def _stands_over_counts(self, header: Header, line: Line, below: str) -> bool:
        """1,2,3,4,Black,White is a header if counts stand under it, and otherwise a guess with two pins."""
        if not _ENDS_IN_TWO_COUNTS.search(below):
            return False
        if not header.delimiter or below.count(header.delimiter) != line.whole.count(header.delimiter):
            raise refuse(self.palette.rules, N_("This could be a header or a row. Write either as the others are."))
        return True

    def _row(self, line: Line) -> Row:
        rules = self.palette.rules
        cells = cells_under(rules, self.header, line.whole) if self.header else None
        guess, reply = self._guess_and_reply(line, cells)
        is_open = not says_something(reply)
        if not is_open:
            read_reply(rules, reply)  # A line with words that no reply has may yet be a title.
        if self.header and self.header.counts and _LONE_ZERO.fullmatch(reply):
            raise refuse(rules, CELL_MISSING)
        return Row([line], guess, reply, is_open, cells or [])

    def _guess_and_reply(self, line: Line, cells: list[str] | None) -> tuple[str, str]:
        if self.header and cells is not None:
            spelt, reply = guess_and_reply(self.palette.rules, self.header, cells)
            return whole_guess(self.palette, tokenize(spelt)[0]), reply
        text = without_row_number(self.header, line.whole) if self.header else line.text
        tokens, tail = tokenize(after_lead(self.palette, text))
        guess, rest = take_guess(self.palette, tokens)
        return guess, text_of(rest) + tail

    def _check_titles(self) -> None:
        if not self.rows and len(self.passed) > _MOST_TITLES:
            fault = N_("No row is among the first {count} lines of text.")
            raise refuse(self.palette.rules, fault, count=_MOST_TITLES)

    def _check_nothing_is_lost(self) -> None:
        """Titles alone are a game not yet begun, unless one of them may be a row that we cannot read."""
        for line in self.passed:
            if not read_header(self.palette, line.whole) and hints_at_a_guess(self.palette, line):
                fault = _("This line may hold a guess, but no row was found. Write each guess, and then its reply.")
                raise PegwiseError("transcript-invalid", fault, line.number)
