"""A text's one reading, or else the readings to choose from."""

import re
from dataclasses import dataclass

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import SPELLINGS, Palette
from pegwise.game.notation.text import tidy
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.transcripts.files import numbered_lines
from pegwise.transcripts.meaning.options import parse_notation
from pegwise.transcripts.reading import Reading, read_lines
from pegwise.transcripts.refusals import UnclearError
from pegwise.transcripts.vocabulary import KINDS
from pegwise.words import _, one_of, sentences

# Trying other rules reads a text many times over.
_MOST_CHARACTERS = 6000


@dataclass(frozen=True)
class Offer:
    """The turns that a text has by these rules and this notation."""

    rules: str
    notation: str
    turns: tuple[Clue, ...]


def read_transcript(palette: Palette, data: str | bytes, notation: str | None = None) -> Reading:
    """Every row of a text. Raises PegwiseError, with its `line`, and with the `readings` that an option would give."""
    lines = numbered_lines(data)
    given = parse_notation(notation)
    try:
        return read_lines(palette, lines, given)
    except PegwiseError as error:
        offers = _offers(palette, lines, given) or _others(palette, lines, given, error.line)
        if isinstance(error, UnclearError) and not error.asks and len({offer.turns for offer in offers}) == 1:
            return read_lines(palette, lines, parse_notation(offers[0].notation))
        raise _refusal(palette, error, offers) from None


def _refusal(palette: Palette, error: PegwiseError, offers: list[Offer]) -> PegwiseError:
    options = [_as_options(palette, offer) for offer in offers]
    advice = _("It can be read with the option {options}.", options=one_of(options)) if options else None
    refusal = PegwiseError(error.kind, sentences(error.fault, advice), error.line)
    refusal.fault = error.fault
    refusal.readings = tuple(offers)
    return refusal


def _as_options(palette: Palette, offer: Offer) -> str:
    rules = "" if offer.rules == palette.rules.name else f"--rules {offer.rules}"
    notation = f"--notation {offer.notation}" if offer.notation else ""
    return f"{rules} {notation}".strip()


def offers_beside(palette: Palette, data: str, notation: str | None, reading: Reading) -> list[Offer]:
    """Other readings of a text that was read: in a notation that it hints at, or as the game whose words it uses."""
    lines = numbered_lines(data)
    given = parse_notation(notation)
    rules = palette.rules
    offers = [offer for doubt in reading.doubts for offer in _offers(palette, lines, given | {doubt})]
    kinds = {found.lastgroup for number in reading.lines for found in re.finditer(KINDS, tidy(lines[number]))}
    if kinds and rules.kind.name not in kinds:
        offers += [offer for offer in _others(palette, lines, given) if Rules.parse(offer.rules).kind != rules.kind]
    return offers


def _offers(palette: Palette, lines: dict[int, str], given: frozenset[str], needed: int | None = None) -> list[Offer]:
    try:
        reading = read_lines(palette, lines, given)
    except UnclearError as error:
        options = error.options if given.isdisjoint(error.options) else ()
        return [offer for option in options for offer in _offers(palette, lines, given | {option})]
    except PegwiseError:
        return []
    is_whole = reading.clues and needed not in reading.headings
    return [Offer(palette.rules.name, ",".join(sorted(given)), reading.clues)] if is_whole else []


def _others(palette: Palette, lines: dict[int, str], given: frozenset[str], needed: int | None = None) -> list[Offer]:
    """With the colours spelt another way, and by the smallest rules of each kind that read the `needed` line too."""
    if sum(map(len, lines.values())) > _MOST_CHARACTERS:
        return []
    spellings = SPELLINGS if palette.names and given.isdisjoint(SPELLINGS) else ()
    offers = [offer for spelling in spellings for offer in _offers(palette, lines, given | {spelling})]
    sizes = sorted(range(3, 7), key=lambda pegs: abs(pegs - palette.rules.pegs))
    for names in (["digits{}", "digits{}-repeats"], ["{}x6", "{}x8", "{}x9", "{}x6-blanks"]):
        others = (Rules.parse(name.format(pegs)) for pegs in sizes for name in names)
        read = (_offers(Palette.of(rules), lines, given, needed) for rules in others if rules != palette.rules)
        offers += next(filter(None, read), [])
    return offers
