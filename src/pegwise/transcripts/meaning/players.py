"""Who guesses. Two people's guesses may be two games, and are not read as one unasked."""

import re
from collections import Counter

from pegwise.transcripts.lines.frames import Line
from pegwise.transcripts.lines.stamps import has_time
from pegwise.transcripts.meaning.options import ONE_GAME
from pegwise.transcripts.refusals import UnclearError
from pegwise.transcripts.tokens.headers import Header
from pegwise.transcripts.vocabulary import LEAD, WEEKDAY, roles_in
from pegwise.words import N_, _

TWO_PEOPLE = N_("Two people guess here, perhaps in two games. Keep the guesses of one.")

_LETTERS = r"[^\W\d_]+"
_NAME = re.compile(rf"{_LETTERS}(?:[ _.'’]{_LETTERS}){{0,2}}(?: ?[0-9](?![0-9]))?")  # Ann, Ann Lee, Player 2
_NAME_FIRST = re.compile(rf"\W*({_NAME.pattern})\D*")
_WORD = re.compile(_LETTERS)
_PUNCTUATION = re.compile(r"\W*")
_FROM_THE_DAY_ON = rf"{WEEKDAY}.*"
_NAME_ROLES = {"unknown", "initial"}


def _is_name(text: str) -> bool:
    """A pronoun, or up to three words that are no reply, no day and nothing like "Round 2"."""
    if not _NAME.fullmatch(text):
        return False
    roles = roles_in(text.rstrip("0123456789"))
    is_ours = re.search(WEEKDAY, text) or re.search(LEAD, text)
    return roles == {"filler"} or (roles <= _NAME_ROLES and not is_ours)


def is_bare_name(line: Line) -> bool:
    """Whether a line is a name and nothing else, with a capital if its script has them."""
    name = line.whole.strip()
    return not line.raw.strip()[0].islower() and "unknown" in roles_in(name) and _is_name(name)


def _announced(line: Line, is_repeated: bool) -> str:
    """The name on a line that only says who writes the next ones."""
    if line.speaker:
        is_alone = _PUNCTUATION.fullmatch(line.text) and (line.is_stamped or line.whole.rstrip().endswith(":"))
        name = line.speaker if is_alone else ""
    elif has_time(line.whole):
        found = _NAME_FIRST.fullmatch(line.text)
        name = found[1] if found else ""
    else:
        name = line.whole if is_repeated and is_bare_name(line) else ""
    name = re.sub(_FROM_THE_DAY_ON, "", name).strip()  # As in "Ann Today at 10:31".
    return name if _is_name(name) else ""


def _writers(lines: list[Line]) -> dict[int, str]:
    """By its number, who wrote each line: its speaker, or else the last one announced on a line of their own."""
    times_written = Counter(line.whole for line in lines)
    writers = {}
    announced = ""
    for line in lines:
        writers[line.number] = line.speaker if line.is_chat else announced
        name = _announced(line, times_written[line.whole] > 1)
        if name or (has_time(line.whole) and not _PUNCTUATION.fullmatch(line.text)):
            announced = name
    return writers


class Players:
    def __init__(self, lines: list[Line], is_one_game: bool) -> None:
        self.are_several = len({line.speaker for line in lines} - {""}) > 1
        self._is_one_game = is_one_game
        self._writers = _writers(lines)
        self._guesser = ""

    def note_guess(self, line: Line) -> None:
        """Raises UnclearError if somebody else made the guesses before it."""
        writer = self._writers[line.number]
        if writer and self._guesser not in ("", writer):
            self._refuse(line)
        self._guesser = writer or self._guesser

    def check_columns(self, header: Header, rows: dict[Line, list[str]]) -> None:
        """Raises UnclearError if a column that is not read has the names of several people."""
        for place, column in enumerate(header.columns):
            names = {line: cells[place] if place < len(cells) else "" for line, cells in rows.items()}
            if column == "other" and _are_players(header, place, names):
                first = next(iter(names.values()))
                self._refuse(next(line for line, name in names.items() if name != first))

    def _refuse(self, line: Line) -> None:
        if not self._is_one_game:
            raise UnclearError(_(TWO_PEOPLE), [ONE_GAME], line.number, asks=True)


def _are_players(header: Header, place: int, cells: dict[Line, str]) -> bool:
    """Notes differ from row to row. So it takes names that come again, or that have capitals and lead their rows."""
    names = set(cells.values())
    if len(names) < 2 or not all(map(_is_name, names)) or not roles_in(header.names[place]) <= {*_NAME_ROLES, "filler"}:
        return False
    have_capitals = not any(name.islower() and name in _WORD.findall(line.raw) for line, name in cells.items())
    return len(names) < len(cells) or (have_capitals and place < header.columns.index("guess"))
