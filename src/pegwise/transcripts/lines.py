"""One line of a text: what frames it, where its guess starts, and whether it may be passed over."""

import re
from dataclasses import dataclass
from itertools import pairwise

from pegwise.game.notation.palette import Palette
from pegwise.game.notation.text import Token, is_word, text_of, tidy, tokenize
from pegwise.transcripts.vocabulary import GAME, KNOWN, LEAD, MONTH, NOISE, WEEKDAY, in_english, words_of

_DATE = (
    r"(?:19|20)[0-9]{2}(?P<a>[-/.])[01][0-9](?P=a)[0-3][0-9]t?|20[0-9]{2}[年년] ?[0-9]+[月월] ?[0-9]+[日일]"
    r"|(?<![0-9][-/.])[0-3]?[0-9](?P<b>[-/.])[0-3]?[0-9](?P=b)(?:20)?[2-9][0-9]"
    rf"|(?:[0-9]{{1,2}} )?{MONTH}(?: [0-9]{{1,2}})?,? (?:19|20)[0-9]{{2}}|{WEEKDAY},? [0-9]+[/.][0-9]+(?![/.0-9])"
)
_TIME = r"(?:오[전후] |[上下]午)?[0-2]?[0-9]:[0-5][0-9](?::[0-5][0-9])?(?: ?[ap]\.?m\b)?"
_STAMP = re.compile(rf"(?<![0-9])(?:{_DATE}|(?<![0-9]:){_TIME})(?![0-9])")
_NOISE = re.compile(rf"{NOISE}|^\s*[•▪‣◦·]\s+(?![•◦\s]|$)")
_SPEAKER = re.compile(r"\W*(\w[^:?]{0,59})[:?](?=\s|$)")
_BARE_SPEAKER = re.compile(r"\W*(\w[^\s\]]*)[\]\s]*(?:\t|\]|\s\s)")
_LEAD = re.compile(rf"(?:[^\w#+]*{LEAD}(?: #?[0-9]+(?:/| of )[0-9]+(?=[:.)]))?)+")
# As in a shared result: "Mastermind #123 4/10".
_TITLE_TALK = re.compile(rf"[🐂🐄\W]*{GAME}(?: ?#[0-9]+)?[🐂🐄\W]*|\b(?:[0-9]{{1,2}}|x)/(?:10|12|25)\b")
_PLAIN_REPLY = re.compile(r"(?:\b[0-9]\W+[0-9]|\b[bw]{2,}|\b[bc]*c[bc]|[⚫⚪●○🐂🐄])\W*$")


@dataclass(frozen=True, slots=True)
class Line:
    """`whole` is tidy, and `text` is that without its frame. In a chat, the frame is a time or a `speaker`."""

    number: int
    whole: str
    text: str
    speaker: str
    is_chat: bool
    names: frozenset[str]

    @classmethod
    def of(cls, palette: Palette, number: int, raw: str) -> "Line":
        # "Rory" is spelt in colours' letters, but among other words it is a name.
        capitalised = re.findall(r"\b[A-Z][a-z]+\b(?=:|\W+\w+\W+\w)|(?<=\w )[A-Z][a-z]+\b", raw)
        names, whole = frozenset(map(str.lower, capitalised)), in_english(palette, re.sub(" {3,}", "  ", tidy(raw)))
        text, stamps = _STAMP.subn(" ", _NOISE.sub("", whole))
        found, speaker = _SPEAKER.match(text), ""
        if stamps and not found:
            found = _BARE_SPEAKER.match(text)
            found = found if found and is_word(found[1]) else None
        if found and _is_speaker(palette, found[1], names, bool(stamps)):
            speaker, text = "" if re.search(LEAD, found[1]) else found[1].strip(), text[found.end() :]
        return cls(number, whole, text, speaker, bool(stamps or speaker), names)

    def may_be_passed_over(self, palette: Palette) -> bool:
        """Not if it holds a code, a reply with counts, or something like a code with something like a reply."""
        text = _TITLE_TALK.sub(" title ", self.text)
        roles = " ".join(word.role for word in words_of(text))
        if _PLAIN_REPLY.search(text) or re.search("count (black|white)|count initial count initial", roles):
            return False
        ends_in_prose = re.search(r"([^\W\d_]+)[^\w-]*$", text) if roles.endswith(("unknown", "filler")) else None
        is_prose = ends_in_prose and not palette.is_name(ends_in_prose[1]) and not re.fullmatch(r"\W*\d+\W+\w+", text)
        return not holds_code(palette, text, self.names, nearly=not is_prose)


def _is_speaker(palette: Palette, text: str, names: frozenset[str], is_stamped: bool) -> bool:
    if is_stamped and re.fullmatch(r"[0-9 ()-]{9,}", text):
        return True  # A phone number.
    roles = {word.role for word in words_of(re.sub(LEAD, " ", text))}
    is_name = "unknown" in roles or (len(text) > 1 and text.strip() in names and roles <= {"initial", "filler"})
    words = {token.text for token in tokenize(text)[0]}
    is_reply = roles & {"black", "white", "red", "right", "wrong"} or words & set(palette.names)
    return is_name and not is_reply and not holds_code(palette, text, names, nearly=not is_stamped)


def holds_code(palette: Palette, text: str, names: frozenset[str] = frozenset(), nearly: bool = False) -> bool:
    """Whether a code stands in a text; with `nearly`, also one with slips, a symbol too few or one too many."""
    pegs, tokens = palette.rules.pegs, [token.text for token in tokenize(text)[0]]
    named = [token for token in tokens if token in palette.names]
    if len(named) == len(set(named)) > pegs + 1:  # A list of the board's colours.
        tokens = [token for token in tokens if token not in named]
    is_peg = [token in palette.spellings or (len(token) == 1 and token.isdigit()) for token in tokens]
    fields = re.findall(r"\w+", re.sub(r"(?<=[0-9]),(?=[0-9])", "", text))
    fields += [first + second for first, second in pairwise(fields) if 1 < len(first) == len(second) < pegs - 1]
    shapes = [is_peg[start : start + pegs] for start, starts in enumerate(is_peg) if starts]
    year = "202[0-9]" if palette.rules.colours > 8 else "(19|20)[0-9]{2}"
    for field in {*fields, *tokens} - names:
        if not (palette.is_name(field) or re.fullmatch(KNOWN, field) or (tokens[1:] and re.fullmatch(year, field))):
            shapes.append([char.isdigit() or char in palette.spellings for char in field])
    # The fewest symbols that a run of each length must have.
    needed = {pegs - 1: pegs // 2 + 1, pegs: pegs / 2, pegs + 1: (pegs + 1) / 2} if nearly else {pegs: pegs}
    return any(sum(shape) >= needed[len(shape)] for shape in shapes if len(shape) in needed)


def after_lead(palette: Palette, text: str) -> str:
    """A row without its number, or words such as "Guess". A number must not look like the guess's first symbols."""
    lead, pegs = _LEAD.match(text), palette.rules.pegs
    tokens, tail = tokenize(text[lead.end() :] if lead else text)
    is_marked = bool(tokens) and tokens[0].text == "#"
    number, *rest = tokens[is_marked:] or [Token("sign", "", "")]
    if number.kind == "digits":
        first = rest[0] if rest else Token("sign", "", tail)
        is_listed = len(number.text) <= 2 and (bool(lead) or first.gap[:2] in (". ", ") "))
        is_like_it = (first.kind == "digits" or first.text == "_") and len(first.text) <= len(number.text)
        is_even = is_like_it and ((pegs == 2 and not is_listed) or (len(rest) > 1 and rest[1].gap == first.gap))
        is_parted = first.gap.strip() or (lead and len(first.text) in (0, pegs))
        if is_marked or (is_parted and not is_even and (is_listed or len(number.text) < min(pegs, 3))):
            tokens = rest
    text = text_of(tokens).removeprefix("#") + tail
    return text[lead.end() :] if (lead := _LEAD.match(text)) else text


def without_stamps(text: str) -> str:
    return _STAMP.sub(lambda found: " " * len(found[0]), text)
