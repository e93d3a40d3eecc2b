"""What a text's legend or header says of the pins."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pegwise.game.notation.palette import Palette
from pegwise.transcripts.drafts.plain_lines import PlainLine
from pegwise.transcripts.drafts.sightings import Sighting
from pegwise.transcripts.drafts.wording import Words

_EXPLAINS_A_SIGN = re.compile(r"=|\bmeans?\b")
_SWAPPED = (["white", "black", "black", "white"], ["black", "white", "white", "black"])


class Keys(NamedTuple):
    has_a_legend: bool
    swaps_the_pins: bool
    has_white_first: bool


def _pins_named(palette: Palette, line: PlainLine) -> list[str]:
    return [word.role for word in Words.of(palette, line).words if word.role in ("black", "white")]


def keys_in(palette: Palette, lines: Sequence[PlainLine], sightings: Sequence[Sighting]) -> Keys:
    guessing = {sighting.line.number for sighting in sightings}
    first = min(guessing, default=0)
    explaining = (line for line in lines if line.number not in guessing and _EXPLAINS_A_SIGN.search(line.plain))
    legends = [_pins_named(palette, line) for line in explaining]
    return Keys(
        has_a_legend=any(len(set(pins)) > 1 for pins in legends),
        swaps_the_pins=any(pins in _SWAPPED for pins in legends),
        has_white_first=any(_pins_named(palette, line) == ["white", "black"] for line in lines if line.number < first),
    )
