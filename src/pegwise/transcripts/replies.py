"""Reading a reply as it is written. What only the whole text can tell is left to `notation.py`."""

import re
from collections import Counter
from dataclasses import dataclass

from pegwise.errors import PegwiseError
from pegwise.game.rules import Rules
from pegwise.transcripts.vocabulary import Word, words_of
from pegwise.words import N_, _, quote

NO_REPLY = N_("This guess has no reply. If it earned nothing, write 0.")
_SAYS_NOTHING = ("filler", "verb", "part")
_SIDES = {"red": "black", "plus": "black", "wrong": "absent"}
# Signs beside counts, each with its plain form. A dash between two digits only separates them.
_REPHRASINGS = (
    (r"\b((?:black|white|bull|cow)s?: ?)-(?![0-9])", r"\g<1>0"),
    (r"(?<=[^\W\d_]|[⚫⚪●○🐂🐄]) ?x(?= ?[0-9])|(?<=[0-9]) ?x(?= ?[0-9]\W*$)", " "),
    (r"\bno (\w+) n?or (\w+)", r"no \1 no \2"),
    (r"^(\W*(?:[0-9]-[ ,;/]*)?)([0-9])\+(?=[ ,;/]*(?:[0-9]-)?[^\w+-]*$)", r"\1\2 black "),
    (r"(?<![+-])([0-9])-(?=[ ,;/]*(?:[0-9] black )?[^\w+-]*$)", r"\1 white "),
    (r"([0-9] ?[^\W\d]+) ?\+(?= ?[0-9] ?[^\W\d])", r"\1 "),
    (r"(?:(?<![0-9])\+ ?([0-9])\W+?|^\W*([0-9])[ ,]+-)([0-9])(?=\W*$)", r" black \1\2 white \3"),
    (r"(?<=[^\w-])-(?=[0-9])", " white "),
    (r"\+(?= ?[0-9])", " black "),
)


@dataclass(frozen=True, slots=True)
class Written:
    """Counts by label: `black`, `white`, `right`, an initial, `-`, or `first` and `second` for bare counts."""

    counts: dict[str, int]
    text: str = ""
    words: tuple[Word, ...] = ()

    def has(self, role: str) -> bool:
        return any(word.role == role for word in self.words)


def refuse(rules: Rules, fault: str, **values: object) -> PegwiseError:
    return PegwiseError("reply-invalid", _(fault, example=rules.kind.describe_reply(1, 0), **values))


def says_something(text: str) -> bool:
    return "-" in text or any(word.role not in _SAYS_NOTHING for word in words_of(text))


def read_reply(rules: Rules, text: str) -> Written:
    """The reply in a tidy text, which starts with the punctuation after the guess. Raises PegwiseError."""
    plain = text
    for phrase, replacement in _REPHRASINGS:
        plain = re.sub(phrase, replacement, plain)
    words = words_of(plain)
    if unknown := [word.text for word in words if word.role == "unknown"]:
        raise refuse(rules, N_("{text} is not part of a reply. Write it like: {example}."), text=quote(unknown[0]))
    said = _telling(rules, words)
    roles = {word.role for word in said}
    if "win" in roles or roles == {"right"}:
        rest = [word for word in said if word.role not in ("win", "right")]
        if rest and [count for count in _counts(rules, rest).values() if count] != [rules.pegs]:
            raise refuse(rules, N_("This reply says that the game was won, but its counts do not."))
        return Written({"black": rules.pegs}, text)
    if not said and "-" not in text:
        raise refuse(rules, NO_REPLY)
    if roles <= {"plus"}:
        return Written({"black": len(said), "-": text.count("-")}, text, words)
    if said == [("count", "0")] and re.search(r"([,;|])\s*\1\s*0", text):
        raise refuse(rules, N_("One of the two counts is missing. If there were none, write 0."))
    return Written(_counts(rules, said), text, words)


def _telling(rules: Rules, words: tuple[Word, ...]) -> list[Word]:
    """Without what only repeats: the picture in "1 bull 🐂", and "right" in "two are right, both misplaced"."""
    named = {word.role for word in words if word.text.isalpha()}
    idle = {*_SAYS_NOTHING, "plus"} if any(word.role == "count" for word in words) else set(_SAYS_NOTHING)
    said: list[Word] = []
    for word in words:
        if word.role in idle or ("plus" in idle and word.role in named and not word.text[0].isalnum()):
            continue
        if word.role in ("black", "white") and "right" in (recent := [earlier.role for earlier in said[-2:]]):
            del said[len(said) - (2 if recent == ["right", "every"] else recent[-1] == "right") :]
        said.append(word)
    return [Word("count", str(rules.pegs)) if word.role == "every" else word for word in said]


def _counts(rules: Rules, said: list[Word]) -> dict[str, int]:
    numbers = [int(word.text[:9]) for word in said if word.role == "count"]
    labels = [w.text if w.role == "initial" else _SIDES.get(w.role, w.role) for w in said if w.role != "count"]
    if len(said) > 1 and (long := [word.text for word in said if word.role == "count" and len(word.text) > 1]):
        raise refuse(rules, N_("{text} is not a count."), text=quote(long[0]))
    if not labels:
        return _bare_counts(rules, numbers)
    if not numbers:
        for role, text in said:
            if role in (*_SIDES, "right") or (role != "absent" and len(text) > 1 and text.endswith("s")):
                raise refuse(rules, N_("{text} does not say how many. Write it like: {example}."), text=quote(text))
        return {label: count for label, count in Counter(labels).items() if label != "absent"}
    is_count = [word.role == "count" for word in said]
    if len(labels) != len(numbers) or any(a == b for a, b in zip(is_count[::2], is_count[1::2], strict=True)):
        raise refuse(rules, N_("The counts and labels of this reply do not pair up. Write it like: {example}."))
    counts = dict(zip(labels, numbers, strict=True))
    if len(counts) < len(labels):
        raise refuse(rules, N_("This reply counts the same thing twice."))
    if counts.pop("absent", rules.pegs) != rules.pegs and not counts:
        raise refuse(rules, N_("This reply says only what is wrong. Write it like: {example}."))
    return counts


def _bare_counts(rules: Rules, numbers: list[int]) -> dict[str, int]:
    if len(numbers) > 2:
        raise refuse(rules, N_("A reply is two counts, but more numbers follow the guess."))
    if len(numbers) == 1 and numbers[0]:
        raise refuse(
            rules, N_("A lone {number} does not say what it counts. Write it like: {example}."), number=numbers[0]
        )
    return dict(zip(("first", "second"), numbers, strict=True)) if len(numbers) == 2 else {}


def check_pins(rules: Rules, black: int, white: int) -> tuple[int, int]:
    if black < 0 or white < 0:
        raise refuse(rules, N_("A count cannot be negative."))
    if black + white > rules.pegs:
        raise refuse(rules, rules.kind.excess_fault, pins=black + white, pegs=rules.pegs)
    return black, white
