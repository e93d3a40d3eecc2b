"""What a text's signs mean. It is decided once for all its rows, since one writer keeps one habit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import SPELLINGS
from pegwise.game.rules import Rules
from pegwise.transcripts.replies import NO_REPLY, Written, check_pins, refuse
from pegwise.transcripts.vocabulary import INITIALS
from pegwise.words import N_, _, one_of, quote

ORDERS = ("black-first", "white-first", "total-first")
_DASHES, _RIGHTS = ("dash-none", "dash-white"), ("right-total", "right-apart")
_CHOICES = (ORDERS, _DASHES, _RIGHTS, tuple(SPELLINGS), tuple(INITIALS))
_SEPARATOR = re.compile(r"\s+-(?=\s|$)")
_PLAIN_PINS = set("abckw")


class UnclearError(PegwiseError):
    """Each of the `options` would settle it. `asks` is False if the only one that works may be taken unasked."""

    def __init__(self, fault: str, options: Sequence[str], line: int | None = None, asks: bool = False) -> None:
        super().__init__("transcript-invalid", fault, line)
        self.options, self.asks = options, asks


def parse_notation(text: str | None) -> frozenset[str]:
    names = frozenset(re.findall(r"[^\s,]+", (text or "").lower()))
    if unknown := sorted(names.difference(*_CHOICES)):
        known = one_of([*(name for choices in _CHOICES[:-1] for name in choices), "ab", "bc", "xo"])
        raise PegwiseError("notation-invalid", f"There is no notation {quote(unknown[0])}. Try {known}.")
    if clash := next((sorted(both) for choices in _CHOICES if len(both := names.intersection(choices)) > 1), None):
        raise PegwiseError("notation-invalid", f"The notation is {one_of(clash)}, not both.")
    return names


def without_separator(replies: list[str]) -> list[str]:
    """Where a dash follows every guess, it is no pin. Alone, it stays: it may stand for a reply of nothing."""
    are_pins = all(re.fullmatch(r"(\s+\+)*(\s+-)*\s*", reply) for reply in replies)
    if are_pins or not all(map(_SEPARATOR.match, replies)):
        return replies
    return [" :" + _SEPARATOR.sub("", reply, count=1) if reply.strip() != "-" else "-?" for reply in replies]


@dataclass
class Notation:
    """`given` has what the reader or a header has said. `doubts` gathers the options that were passed over unasked."""

    rules: Rules
    given: frozenset[str]
    replies: list[Written]
    doubts: set[str] = field(default_factory=set)

    def settle(self, written: Written) -> tuple[int, int]:
        """(black, white). Raises PegwiseError."""
        if written is self.replies[-1] and written.text == "-?" and "dash-none" not in self.given:
            raise UnclearError(_(NO_REPLY), ["dash-none"], asks=True)
        if re.fullmatch(r"\W*[0-9]-\s*", written.text) and "first" in self._labels:
            raise refuse(self.rules, N_("One of the two counts is missing. If there were none, write 0."))
        counts: dict[str, int] = {}
        for label, count in written.counts.items():
            side = self._side(label, written) if count or label == "second" else label
            if side in counts:
                raise refuse(self.rules, N_("This reply counts the same thing twice."))
            counts[side] = count
        black, white, right = (counts.get(side, 0) for side in ("black", "white", "right"))
        if right and ("right-total" if black + white == right and black * white else self._right) == "right-apart":
            black, white = (black, right) if "black" in counts else (right, white)
        elif right == self.rules.pegs and len(counts) == 1:
            black = right
        elif (right and len(counts) != 2 and black + white != right) or (
            counts == {"black": 0} and written.has("verb")
        ):
            raise refuse(self.rules, N_("This reply gives only one of its two counts. Write it like: {example}."))
        elif right:
            black, white = (black, right - black) if "black" in counts else (right - white, white)
        return check_pins(self.rules, black, white)

    def _side(self, label: str, written: Written) -> str:
        if label in ("first", "second"):
            sides = ("right", "black") if "total-first" in self.given else ("black", "white")
            return sides[(label == "first") == ("white-first" in self.given)]
        if label == "-":
            return "white" if self._dash == "dash-white" else "none"
        return self._initial(label, written) if len(label) == 1 else label

    @cached_property
    def _sizes(self) -> set[int]:
        return {sum(reply.counts.values()) for reply in self.replies}

    @cached_property
    def _dash(self) -> str:
        signs = [reply for reply in self.replies if "-" in reply.counts]
        sizes = {sum(reply.counts.values()) for reply in signs}
        has_plus = any(reply.counts["black"] for reply in signs)
        if given := self.given.intersection(_DASHES):
            return min(given)
        if not has_plus and any(reply.words and "-" not in reply.counts for reply in self.replies):
            return "dash-none"
        if len(sizes) > 1 or (has_plus and (len(signs) == 1 or sizes != {self.rules.pegs})):
            return "dash-white"
        if not has_plus and (sizes <= {1, self.rules.pegs} or all(r.text.strip() == "- -" for r in signs)):
            self.doubts.add("dash-white")
            return "dash-none"
        raise UnclearError(_("A dash could count a symbol in the wrong place, or stand for nothing."), _DASHES)

    @cached_property
    def _right(self) -> str:
        """In "2 right, 1 misplaced" the counts are apart; in "two are right, but one is misplaced" 2 is the total."""
        both = [reply for reply in self.replies if "right" in reply.counts and len(reply.counts) > 1]
        if given := self.given.intersection(_RIGHTS):
            return min(given)
        if not both or any(reply.has("part") or (reply.has("verb") and "black" in reply.counts) for reply in both):
            return "right-total"
        if not any(reply.has("verb") or "black" in reply.counts or " place" in reply.text for reply in both):
            return "right-apart"
        raise UnclearError(_("The count of what is right could include the other count, or not."), _RIGHTS)

    @cached_property
    def _labels(self) -> set[str]:
        return {label for reply in self.replies for label in reply.counts}

    @cached_property
    def _spelt_out(self) -> set[tuple[str, str]]:
        return {(word.text[0], word.role) for reply in self.replies for word in reply.words}

    def _initial(self, letter: str, written: Written) -> str:
        own = {label for label in written.counts if len(label) == 1}
        if len(beside := {"black", "white"} - set(written.counts)) == 1 and own <= _PLAIN_PINS | set("r"):
            return beside.pop() if letter == "b" else "white" if letter in "wc" else "black"
        pairs = [pair for pair in INITIALS if own <= set(pair)]
        if not pairs or beside != {"black", "white"}:
            raise refuse(self.rules, N_("These letters are of no one notation. Write it like: {example}."))
        if pairs == ["xo"] and "xo" not in self.given and self._sizes == {self.rules.pegs}:
            raise UnclearError(_("It is unclear what {text} stands for here.", text=quote("X")), pairs, asks=True)
        known = [pair for pair in pairs if pair in self.given] or [p for p in pairs if set(p) <= self._labels]
        sides = {("black", "white")[pair.index(letter)] for pair in known}
        sides = sides or {side for side in beside if (letter, side) in self._spelt_out}
        if len(sides) == 1:
            return sides.pop()
        if letter == "b" and (sides or not self.rules.has_colours):
            raise UnclearError(_("B is a bull in 1B2C but a cow in 1A2B, and no other row says which."), ["bc", "ab"])
        if letter not in _PLAIN_PINS and (letter in "xo" if written.has("count") else written.counts[letter] == 1):
            fault = _("It is unclear what {text} stands for here.", text=quote(letter.upper()))
            raise UnclearError(fault, pairs[:1], asks=True)
        return ("black", "white")[pairs[0].index(letter)]
