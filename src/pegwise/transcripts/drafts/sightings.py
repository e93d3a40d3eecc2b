"""Each likely guess of a text, with the words around it and who made it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from pegwise.transcripts.drafts.names import message_of, name_before, names_heading
from pegwise.transcripts.drafts.plain_lines import PlainLine
from pegwise.transcripts.drafts.spotting import Piece, guesses_in
from pegwise.transcripts.drafts.wording import Interpreter, Words

_SET_OFF = re.compile(r"[:：]|[\t,;|>\]]\W*$|^\W*$")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")
_LONG_NUMBER = re.compile(r"^\W*[0-9]{3}")  # As at the start of a row whose guess has a slip in it.
_MOST_LINES_OF_A_REPLY = 4
_MOST_PLAYERS = 4


@dataclass
class Sighting:
    """`before` and `after` share its line. `below` are the lines up to the next guess.

    If the writer puts each reply first, those that came before it have been moved there, and it `is_inverted`.
    """

    line: PlainLine
    guess: Piece
    before: Words
    after: Words
    sender: str
    below: list[tuple[PlainLine, Words]] = field(default_factory=list)
    is_inverted: bool = False

    @property
    def reply_lines(self) -> list[tuple[PlainLine, Words]]:
        """Those below it that may be a part of its reply: none, if its own line has a whole one."""
        if self.after.is_whole_reply:
            return []
        nearest = self.below[:_MOST_LINES_OF_A_REPLY]
        return list(takewhile(lambda pair: not _LONG_NUMBER.search(pair[1].plain), nearest))

    @property
    def says_something(self) -> bool:
        return any(words.is_telling for words in (self.after, *(words for _line, words in self.reply_lines)))


def _on_one_line(reader: Interpreter, line: PlainLine, guesses: list[Piece], senders: list[str]) -> Iterator[Sighting]:
    # What looks like a second guess may be the first one's reply, as in RRGY BBBB.
    if len(guesses) == 2 and reader.alone(Words.of(reader.palette, line, guesses[0].end)):
        del guesses[1]
    ends = [*(guess.start for guess in guesses[1:]), None]
    before = Words.of(reader.palette, line, 0, guesses[0].start)
    name = name_before(before)
    for column, (guess, end) in enumerate(zip(guesses, ends, strict=True)):
        sender = senders[column] if len(senders) == len(guesses) else senders[0] if len(senders) == 1 else ""
        yield Sighting(line, guess, before, Words.of(reader.palette, line, guess.end, end), name or sender)
        before = Words.NONE


def _all_in(reader: Interpreter, lines: Sequence[PlainLine]) -> tuple[list[Sighting], list[tuple[PlainLine, Words]]]:
    """And the lines above the first."""
    sightings: list[Sighting] = []
    above: list[tuple[PlainLine, Words]] = []
    senders: list[str] = []
    for line in lines:
        if guesses := guesses_in(reader.palette, line):
            sightings += _on_one_line(reader, line, guesses, senders)
        elif names := names_heading(reader.palette, line, not sightings or sightings[-1].says_something):
            senders = names
        elif (words := message_of(reader.palette, line)).plain.strip():
            (sightings[-1].below if sightings else above).append((line, words))
    return sightings, above


def _with_replies_first(
    reader: Interpreter, sightings: list[Sighting], above: list[tuple[PlainLine, Words]]
) -> list[Sighting]:
    """If a reply comes before the first guess and none after the last, each guess gets the words before it."""
    first, last = sightings[0], sightings[-1]
    if any(reader.likely(words, ()) for words in (last.after, *(words for _line, words in last.reply_lines))):
        return sightings
    if first.before.names_a_reply and all(each.line is first.line for each in sightings):
        replies = [first.before, *(each.after for each in sightings)]
        pairs = zip(sightings, replies, strict=False)
        return [replace(each, before=Words.NONE, after=words, below=[], is_inverted=True) for each, words in pairs]
    if above and reader.likely(above[-1][1], ()) and not any(each.after.is_telling for each in sightings):
        blocks = [above[-1:], *(each.below for each in sightings)]
        return [replace(each, below=block, is_inverted=True) for each, block in zip(sightings, blocks, strict=False)]
    return sightings


def _is_a_word(sighting: Sighting, is_usual_style: bool) -> bool:
    """Such as "poor", in a game that is not written in letters."""
    _start, _end, _symbols, style = sighting.guess
    return style == "letters" and not is_usual_style and not sighting.after.is_telling


def _is_a_year(sighting: Sighting) -> bool:
    is_in_a_title = sighting.before.plain.strip() and not sighting.after.plain.strip(" .)]") and not sighting.below
    return bool(is_in_a_title and _YEAR.fullmatch(sighting.guess.symbols))


def _without_echoes(sightings: Sequence[Sighting]) -> list[Sighting]:
    kept: list[Sighting] = []
    for sighting in sightings:
        last = kept[-1] if kept and kept[-1].guess.symbols == sighting.guess.symbols else None
        if last and not last.says_something:
            kept[-1] = replace(sighting, sender=last.sender)
        elif not last or sighting.says_something:
            kept.append(sighting)
    return kept


def sightings_in(reader: Interpreter, lines: Sequence[PlainLine]) -> list[Sighting]:
    sightings, above = _all_in(reader, lines)
    if sightings:
        sightings = _with_replies_first(reader, sightings, above)
    styles = Counter(sighting.guess.style for sighting in sightings if sighting.says_something)
    usual = max(styles, key=styles.__getitem__, default="letters")
    likely = [each for each in sightings if not _is_a_word(each, each.guess.style == usual)]
    return _without_echoes(likely[1:] if likely[1:] and _is_a_year(likely[0]) else likely)


def players_of(sightings: Sequence[Sighting]) -> list[str | None]:
    """Who made each guess, if a few people took turns."""
    names = {sighting.sender for sighting in sightings}
    # Otherwise they may be the first words of sentences.
    are_names = len(sightings) >= 2 * len(names) or all(_SET_OFF.search(each.before.written) for each in sightings)
    is_shared = 1 < len(names) <= _MOST_PLAYERS and "" not in names and are_names
    return [sighting.sender.title() if is_shared else None for sighting in sightings]
