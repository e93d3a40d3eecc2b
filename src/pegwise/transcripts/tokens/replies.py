"""Reading a reply as it is written. What only the whole text can tell is left to the last stage."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice

from pegwise.game.rules import Rules
from pegwise.transcripts.refusals import refuse
from pegwise.transcripts.tokens.marks import split_marks
from pegwise.transcripts.tokens.signs import in_words
from pegwise.transcripts.vocabulary import COLOUR, KINDS, Word, roles_in, words_of
from pegwise.words import N_, quote

NO_REPLY = N_("This guess has no reply. If it earned nothing, write 0.")
ONE_COUNT_MISSING = N_("One of the two counts is missing. If there were none, write 0.")
ONLY_ONE_COUNT = N_("This reply gives only one of its two counts. Write it like: {example}.")
COUNTED_TWICE = N_("This reply counts the same thing twice.")
COUNT_IN_A_REMARK = N_("A number follows the reply, perhaps in a remark. Remove the remark.")
ONE_MARK_EACH = N_("A row needs one mark for each place, and they must agree with its counts.")

_MOST_REMARKS = 4
_SAYS_NOTHING = {"filler", "verb", "part"}
_SIDES = {"red": "black", "plus": "black", "wrong": "absent"}
_EMPTY_CELL_THEN_ZERO = re.compile(r"([,;|])\s*\1\s*0")
# A bracket, a comment's sign, a new sentence, or a digit that is named and not counted, as in "3 is misplaced".
_START_OF_A_REMARK = re.compile(r"[(\[#]|//|[.!] |(?=\b[2-9] is )")


@dataclass(frozen=True, slots=True)
class Written:
    """Counts by label: `black`, `white`, `right`, an initial, `-`, or `first` and `second` for bare counts.

    `marks` has the squares or words of a reply for each place.
    """

    counts: dict[str, int]
    text: str = ""
    words: tuple[Word, ...] = ()
    marks: tuple[str, ...] = ()

    def has(self, role: str) -> bool:
        return any(word.role == role for word in self.words)

    @property
    def pins(self) -> int:
        return sum(self.counts.values())

    @property
    def speaks_of_colour(self) -> bool:
        return bool(re.search(COLOUR, self.text))


def says_something(text: str) -> bool:
    return "-" in text or bool(roles_in(text) - _SAYS_NOTHING)


def names_pins(text: str) -> bool:
    """Whether it counts bulls, black pins or their initials, and does not only describe them."""
    return bool(re.search(KINDS, text)) or "initial" in roles_in(text)


def read_reply(rules: Rules, text: str) -> Written:
    """The reply in a tidy text, which starts with the punctuation after the guess. Raises PegwiseError."""
    before, marks = split_marks(text)
    if len(marks) < 2:
        return _read_counts(rules, text)
    if len(marks) != rules.pegs:
        raise refuse(rules, ONE_MARK_EACH)
    if not roles_in(before) - _SAYS_NOTHING:
        return Written({}, text, marks=marks)
    return replace(_read_counts(rules, before), marks=marks)


def _read_counts(rules: Rules, text: str) -> Written:
    words = words_of(in_words(text))
    _check_words(rules, text, words)
    said = _telling(rules, words)
    roles = {word.role for word in said}
    if "win" in roles or roles == {"right"}:
        return _read_win(rules, text, said)
    if not said and "-" not in text:
        raise refuse(rules, NO_REPLY)
    if roles <= {"plus"}:
        return Written({"black": len(said), "-": text.count("-")}, text, words)
    if said == [("count", "0")] and _EMPTY_CELL_THEN_ZERO.search(text):
        raise refuse(rules, ONE_COUNT_MISSING)
    return Written(_counts(rules, said), text, words)


def _check_words(rules: Rules, text: str, words: tuple[Word, ...]) -> None:
    if unknown := [word.text for word in words if word.role == "unknown"]:
        raise refuse(rules, N_("{text} is not part of a reply. Write it like: {example}."), text=quote(unknown[0]))
    starts = [found.start() for found in islice(_START_OF_A_REMARK.finditer(text), _MOST_REMARKS)]
    if any(_is_remark(text[:start], text[start:]) for start in starts):
        raise refuse(rules, COUNT_IN_A_REMARK)


def _is_remark(reply: str, rest: str) -> bool:
    """After "1 bull", "(2 cows)" is more of the reply, but "(2 misplaced)" may speak of the digit 2."""
    if not ("count" in roles_in(reply) and names_pins(reply)) or names_pins(rest):
        return False
    counts_something = any(word.role == "count" and word.text != "0" for word in words_of(rest))
    return counts_something and not roles_in(rest).isdisjoint({"black", "white"})


def _read_win(rules: Rules, text: str, said: list[Word]) -> Written:
    written = Written({"black": rules.pegs}, text)
    if written.speaks_of_colour and all(word.role == "right" for word in said):
        raise refuse(rules, ONLY_ONE_COUNT)
    rest = [word for word in said if word.role not in ("win", "right")]
    if len(rest) % 2 and rest[-1] == ("count", str(rules.pegs)):  # As in "all 4 found, you win".
        rest.pop()
    if rest and [count for count in _counts(rules, rest).values() if count] != [rules.pegs]:
        raise refuse(rules, N_("This reply says that the game was won, but its counts do not."))
    return written


def _telling(rules: Rules, words: tuple[Word, ...]) -> list[Word]:
    """Without what only repeats: the picture in "1 bull 🐂", and "right" in "two are right, both misplaced"."""
    said: list[Word] = []
    for word in _without_ornaments(words):
        if word.role in ("black", "white"):
            _drop_last_right(said)
        said.append(word)
    return [Word("count", str(rules.pegs)) if word.role == "every" else word for word in said]


def _without_ornaments(words: tuple[Word, ...]) -> list[Word]:
    telling = [word for word in words if word.role not in _SAYS_NOTHING]
    if not any(word.role == "count" for word in words):
        return telling
    spelt_out = {word.role for word in words if word.text.isalpha()}
    pictures = {word for word in telling if word.role in spelt_out and not word.text[0].isalnum()}
    return [word for word in telling if word.role != "plus" and word not in pictures]


def _drop_last_right(said: list[Word]) -> None:
    roles = [word.role for word in said[-2:]]
    if roles == ["right", "every"]:
        del said[-2:]
    elif roles[-1:] == ["right"]:
        del said[-1]


def _counts(rules: Rules, said: list[Word]) -> dict[str, int]:
    digits = [word.text for word in said if word.role == "count"]
    too_long = [number for number in digits if len(number) > 1]
    if too_long and len(said) > 1:
        raise refuse(rules, N_("{text} is not a count."), text=quote(too_long[0]))
    numbers = [int(number[:9]) for number in digits]
    if len(numbers) == len(said):
        return _bare_counts(rules, numbers)
    return _labelled_counts(rules, said, numbers) if numbers else _counted_pins(rules, said)


def _label(word: Word) -> str:
    return word.text if word.role == "initial" else _SIDES.get(word.role, word.role)


def _bare_counts(rules: Rules, numbers: list[int]) -> dict[str, int]:
    if len(numbers) > 2:
        raise refuse(rules, N_("A reply is two counts, but more numbers follow the guess."))
    if len(numbers) == 1 and numbers[0]:
        fault = N_("A lone {number} does not say what it counts. Write it like: {example}.")
        raise refuse(rules, fault, number=numbers[0])
    return dict(zip(("first", "second"), numbers, strict=True)) if len(numbers) == 2 else {}


def _counted_pins(rules: Rules, said: list[Word]) -> dict[str, int]:
    """As in BWW, or "Fermi Pico Pico"."""
    for role, text in said:
        is_plural = role != "absent" and len(text) > 1 and text.endswith("s")
        if is_plural or role in (*_SIDES, "right"):
            raise refuse(rules, N_("{text} does not say how many. Write it like: {example}."), text=quote(text))
    return dict(Counter(_label(word) for word in said if word.role != "absent"))


def _labelled_counts(rules: Rules, said: list[Word], numbers: list[int]) -> dict[str, int]:
    labels = [_label(word) for word in said if word.role != "count"]
    is_count = [word.role == "count" for word in said]
    if len(labels) != len(numbers) or any(a == b for a, b in zip(is_count[::2], is_count[1::2], strict=True)):
        raise refuse(rules, N_("The counts and labels of this reply do not pair up. Write it like: {example}."))
    counts = dict(zip(labels, numbers, strict=True))
    if len(counts) < len(labels):
        raise refuse(rules, COUNTED_TWICE)
    if counts.pop("absent", rules.pegs) != rules.pegs and not counts:
        raise refuse(rules, N_("This reply says only what is wrong. Write it like: {example}."))
    return counts


def check_pins(rules: Rules, black: int, white: int) -> tuple[int, int]:
    if black < 0 or white < 0:
        raise refuse(rules, N_("A count cannot be negative."))
    if black + white > rules.pegs:
        raise refuse(rules, rules.kind.excess_fault, pins=black + white, pegs=rules.pegs)
    return black, white
