"""From a text to its draft."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import Palette
from pegwise.game.scoring import Clue, Mark
from pegwise.transcripts.drafts.keys import keys_in
from pegwise.transcripts.drafts.plain_lines import PlainLine
from pegwise.transcripts.drafts.sightings import Sighting, players_of, sightings_in
from pegwise.transcripts.drafts.spotting import guesses_in
from pegwise.transcripts.drafts.wording import Interpreter, Words
from pegwise.transcripts.files import LONGEST_LINE
from pegwise.transcripts.reading import Reading, read_lines
from pegwise.transcripts.refusals import UnclearError
from pegwise.transcripts.tokens.marks import PLAIN_SQUARES

_LONGEST_QUOTE = 300
_HABITS_HEEDED = 3
_MOST_LINES_OF_A_ROW = 3


@dataclass(frozen=True)
class Likely:
    black: int
    white: int


@dataclass(frozen=True)
class DraftRow:
    """A likely guess, on the `line` from 1 that has this `text`. `black` and `white` are None unless they are certain.

    An open row has the writer's own `words`, and may have a `likely` reading. Rows with the same words have the same
    `wording`. `player` is who guessed, in a text with several.
    """

    line: int
    text: str
    guess: str
    black: int | None = None
    white: int | None = None
    marks: tuple[Mark, ...] | None = None
    words: str = ""
    wording: str = ""
    likely: Likely | None = None
    player: str | None = None


def _quoted(line: PlainLine, place: int = 0) -> str:
    """Of a very long line, only what is around a place. Else many guesses on one would cost quadratic room."""
    start = max(0, min(line.sources[place] - _LONGEST_QUOTE // 3, len(line.raw) - _LONGEST_QUOTE))
    return line.raw[start : start + _LONGEST_QUOTE]


def _strictly(palette: Palette, texts: dict[int, str], notation: frozenset[str]) -> Reading | None:
    try:
        reading = read_lines(palette, texts, notation)
    except PegwiseError:
        return None
    return reading if reading.clues else None


def _may_be_all_gray(palette: Palette, texts: dict[int, str], reading: Reading) -> bool:
    """Whether no reply shows that squares are pins."""
    shades = PLAIN_SQUARES.intersection("".join(texts.values()))
    return len(shades) == 1 and all(palette.rules.pegs in (clue.black, clue.white) for clue in reading.clues)


def _readings(palette: Palette, texts: dict[int, str], notation: frozenset[str]) -> tuple[list[Reading], bool]:
    """Each way in which the strict reader can take the text, and whether it prefers the first."""

    def with_each(options: Sequence[str]) -> list[Reading]:
        return list(filter(None, (_strictly(palette, texts, notation | {option}) for option in options)))

    # Its cost grows with the square of a line's length.
    if any(len(text) > LONGEST_LINE for text in texts.values()):
        return [], False
    try:
        reading = read_lines(palette, texts, notation)
    except UnclearError as error:
        rivals = with_each(error.options)
        guesses = {tuple(clue.guess for clue in rival.clues) for rival in rivals}
        return rivals if len(rivals) > 1 and len(guesses) == 1 else [], False
    except PegwiseError:
        return [], False
    doubts = [*reading.doubts, *(["squares-gray"] if _may_be_all_gray(palette, texts, reading) else [])]
    return [reading, *with_each(doubts)] if reading.clues else [], True


def _rows_as_read(
    palette: Palette, lines: Sequence[PlainLine], readings: Sequence[Reading], prefers_first: bool
) -> Iterator[DraftRow]:
    """A reply is open only where the readings differ."""
    first = readings[0]
    by_number = {line.number: line for line in lines}
    for row, (clue, number) in enumerate(zip(first.clues, first.lines, strict=True)):
        line = by_number[number]
        place = number, _quoted(line), clue.guess
        if all(other.clues[row : row + 1] == (clue,) for other in readings):
            yield DraftRow(*place, clue.black, clue.white, clue.marks)
            continue
        next_row = min(first.lines[row + 1 : row + 2], default=number + _MOST_LINES_OF_A_ROW)
        below = [by_number[other] for other in range(number + 1, next_row) if other in by_number]
        reply_start = next((guess.end for guess in guesses_in(palette, line)), 0)
        words = Words.joined([Words.of(palette, line, reply_start), *(Words.of(palette, each) for each in below)])
        likely = Likely(clue.black, clue.white) if prefers_first else None
        yield DraftRow(*place, words=words.shown, wording=words.key, likely=likely)


def _reply_words(sighting: Sighting) -> Words:
    stretches = [sighting.after, *(words for _line, words in sighting.reply_lines)]
    return Words.joined(stretches) if sighting.says_something or not sighting.before.names_a_reply else sighting.before


def _is_entangled(sightings: Sequence[Sighting], index: int) -> bool:
    """Whether its words could be another guess's reply, or its own reply could be among another's words."""
    sighting = sightings[index]
    is_below = not sighting.after.is_whole_reply and bool(sighting.below)
    follows_an_unanswered = index > 0 and not sightings[index - 1].says_something
    following = sightings[index + 1 : index + 2]
    runs_on = any(other.before.names_a_reply for other in following) and not sighting.after.is_whole_reply
    is_cut_short = len(sighting.reply_lines) < len(sighting.below) and any(
        words.names_a_reply for _line, words in sighting.below[len(sighting.reply_lines) :]
    )
    is_out_of_order = sighting.before.names_a_reply or sighting.is_inverted
    return is_out_of_order or (is_below and follows_an_unanswered) or runs_on or is_cut_short


def _rows_as_found(
    reader: Interpreter, lines: Sequence[PlainLine], sightings: Sequence[Sighting]
) -> Iterator[DraftRow]:
    replies = [_reply_words(sighting) for sighting in sightings]
    wordings = dict.fromkeys(words.plain for words in replies if words.is_all_known and reader.alone(words))
    habit = [reply for reply in wordings if not _wins(reader.alone(Words(reply, reply)))][:_HABITS_HEEDED]
    keys = keys_in(reader.palette, lines, sightings)
    for index, (sighting, words, player) in enumerate(zip(sightings, replies, players_of(sightings), strict=True)):
        place = sighting.line.number, _quoted(sighting.line, sighting.guess.start), sighting.guess.symbols
        certain = None if keys.has_a_legend or _is_entangled(sightings, index) else reader.certain(words)
        if certain:
            yield DraftRow(*place, certain.black, certain.white, certain.marks, player=player)
            continue
        is_misleading = keys.swaps_the_pins or (keys.has_white_first and not words.names_a_reply)
        likely = reader.likely(words, habit) if words.plain.strip() and not is_misleading else None
        guessed = Likely(likely.black, likely.white) if likely else None
        yield DraftRow(*place, words=words.shown, wording=words.key, likely=guessed, player=player)


def _wins(reply: Clue | None) -> bool:
    return bool(reply and reply.wins)


def draft_rows(
    palette: Palette, texts: dict[int, str], notation: frozenset[str]
) -> tuple[list[DraftRow], list[int], bool]:
    """The rows, the lines that have neither a guess nor a reply's words, and whether the strict reader found them."""
    lines = [PlainLine.of(number, raw) for number, raw in texts.items() if raw.strip()]
    readings, prefers_first = _readings(palette, texts, notation)
    if readings:
        return list(_rows_as_read(palette, lines, readings, prefers_first)), list(readings[0].headings), True
    reader = Interpreter(palette, notation)
    sightings = sightings_in(reader, lines)
    used = {line.number for each in sightings for line in (each.line, *(line for line, _words in each.reply_lines))}
    passed = [line.number for line in lines if line.number not in used]
    return list(_rows_as_found(reader, lines, sightings)), passed, False
