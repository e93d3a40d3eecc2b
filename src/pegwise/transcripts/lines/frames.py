"""A line, and the frame around what it says: stamps, a speaker, a bullet, a program's chatter."""

import re
from dataclasses import dataclass

from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import is_word, tidy, tokenize
from pegwise.transcripts.lines.codes import holds_code
from pegwise.transcripts.lines.stamps import without_stamps
from pegwise.transcripts.vocabulary import LEAD, NOISE, WIN, in_english, roles_in

# "Rory" is spelt in colours' letters, but among other words it is a name.
_CAPITALISED_NAME = re.compile(r"\b[A-Z][a-z]+\b(?=:|\W+\w+\W+\w)|(?<=\w )[A-Z][a-z]+\b")
_WIDE_GAP = re.compile(" {3,}")
_BULLET = r"^\s*[•▪‣◦·]\s+(?![•◦\s]|$)"
_NOISE = re.compile(f"{NOISE}|{_BULLET}")
_SPEAKER = re.compile(r"\W*(\w[^:?]{0,59})[:?](?=\s|$)")
_SPEAKER_WITHOUT_COLON = re.compile(r"\W*(\w[^\s\]]*)[\]\s]*(?:\t|\]|\s\s)")
_PHONE_NUMBER = re.compile(r"[0-9 ()-]{9,}")
# "All 3 digits found! Game over": a count, a word of winning, and then talk.
_FAREWELL = re.compile(rf"^\D*(?P<count>[0-9])\D*{WIN}!(?P<talk>\D*)$")
_REPLY_ROLES = {"black", "white", "red", "right", "wrong"}


@dataclass(frozen=True, slots=True)
class Line:
    """`raw` is as written, `whole` is tidy, and `text` is that without its frame. `names` are capitalised words."""

    number: int
    raw: str
    whole: str
    text: str
    speaker: str
    is_stamped: bool
    names: frozenset[str]

    @classmethod
    def of(cls, palette: Palette, number: int, raw: str) -> "Line":
        names = frozenset(name.lower() for name in _CAPITALISED_NAME.findall(raw))
        whole = in_english(palette, _WIDE_GAP.sub("  ", tidy(raw)))
        quiet = _NOISE.sub("", whole)
        unstamped = without_stamps(quiet)
        is_stamped = unstamped != quiet
        speaker, text = _split_speaker(palette, unstamped, names, is_stamped)
        return cls(number, raw, whole, _without_farewell(palette, text), speaker, is_stamped, names)

    @property
    def is_chat(self) -> bool:
        return self.is_stamped or bool(self.speaker)


def _split_speaker(palette: Palette, text: str, names: frozenset[str], is_stamped: bool) -> tuple[str, str]:
    """Who speaks, and what they say. A program's prompt is taken off too, but is nobody."""
    found = _SPEAKER.match(text)
    if is_stamped and not found:
        found = _SPEAKER_WITHOUT_COLON.match(text)
        if found and not is_word(found[1]):
            return "", text
    if not found or not _is_speaker(palette, found[1], names, is_stamped):
        return "", text
    is_prompt = re.search(LEAD, found[1])
    return "" if is_prompt else " ".join(found[1].split()), text[found.end() :]


def _is_speaker(palette: Palette, text: str, names: frozenset[str], is_stamped: bool) -> bool:
    if is_stamped and _PHONE_NUMBER.fullmatch(text):
        return True
    roles = roles_in(re.sub(LEAD, " ", text))
    is_spelt_in_pins = len(text) > 1 and text.strip() in names and roles <= {"initial", "filler"}
    if "unknown" not in roles and not is_spelt_in_pins:
        return False
    if roles & _REPLY_ROLES or any(token.text in palette.names for token in tokenize(text)[0]):
        return False
    return not holds_code(palette, text, names, nearly=not is_stamped)


def _without_farewell(palette: Palette, text: str) -> str:
    found = _FAREWELL.match(text)
    is_won = found and int(found["count"]) == palette.rules.pegs and not holds_code(palette, found["talk"])
    return text[: found.start("talk")] if found and is_won else text
