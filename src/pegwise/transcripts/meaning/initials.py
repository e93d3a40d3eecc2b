"""Which pin a letter stands for."""

from dataclasses import dataclass
from functools import cached_property

from pegwise.game.rules import Rules
from pegwise.transcripts.refusals import UnclearError, refuse
from pegwise.transcripts.tokens.replies import Written
from pegwise.transcripts.vocabulary import INITIALS, has_words_of
from pegwise.words import N_, _, quote

_SIDES = ("black", "white")
_PLAIN_PINS = set("abckw")
_UNCLEAR_LETTER = N_("It is unclear what {text} stands for here.")
# Blanc, blanco and белый are white. For each letter, the pair in which it is black, and that in which it is white.
_ALSO_WHITE = {"b": ("bw", "nb"), "б": ("бк", "чб")}


@dataclass
class Initials:
    """`text` is the rows as they were written, before their colours were put into English."""

    rules: Rules
    given: frozenset[str]
    replies: list[Written]
    text: str

    def side(self, letter: str, written: Written) -> str:
        """`black` or `white`. Raises PegwiseError."""
        letters = {label for label in written.counts if len(label) == 1}
        unnamed = [side for side in _SIDES if side not in written.counts]
        if len(unnamed) == 1 and letters <= {*_PLAIN_PINS, "r"}:
            return _beside_a_word(letter, unnamed[0])
        pairs = [pair for pair in INITIALS if letters <= set(pair)]
        if not pairs or len(unnamed) < 2:
            raise refuse(self.rules, N_("These letters are of no one notation. Write it like: {example}."))
        if pairs == ["xo"] and "xo" not in self.given and self._fill_every_hole:
            raise UnclearError(_(_UNCLEAR_LETTER, text=quote("X")), pairs, asks=True)
        sides = self._by_its_pair(letter, pairs) or self._by_its_word(letter)
        if len(sides) == 1:
            return sides.pop()
        self._check_it_is_plain(letter, written, pairs[0], is_disputed=bool(sides))
        return _SIDES[pairs[0].index(letter)]

    def _by_its_pair(self, letter: str, pairs: list[str]) -> set[str]:
        known = [pair for pair in pairs if pair in self.given] or [pair for pair in pairs if set(pair) <= self._labels]
        return {_SIDES[pair.index(letter)] for pair in known}

    def _by_its_word(self, letter: str) -> set[str]:
        """As "1 bull" in another row shows what 1B is."""
        if self._may_be_white(letter):
            fault = _("In the language of this text, {text} may stand for white.", text=quote(letter.upper()))
            raise UnclearError(fault, _ALSO_WHITE[letter], asks=True)
        return {side for side in _SIDES if (letter, side) in self._spelt_out}

    def _may_be_white(self, letter: str) -> bool:
        has_pins = self.rules.has_colours or not self._spelt_out.isdisjoint({("w", "white"), ("b", "black")})
        if letter == "б":
            return has_pins and ("б", "black") not in self._spelt_out
        return letter == "b" and has_pins and self._is_french_or_spanish

    def _check_it_is_plain(self, letter: str, written: Written, pair: str, is_disputed: bool) -> None:
        """Nothing else in the text explains this letter, so it must be one that explains itself."""
        if letter == "b" and (is_disputed or not self.rules.has_colours):
            raise UnclearError(_("B is a bull in 1B2C but a cow in 1A2B, and no other row says which."), ["bc", "ab"])
        may_be_a_slip = letter in "xo" if written.has("count") else written.counts[letter] == 1
        if may_be_a_slip and letter not in _PLAIN_PINS:
            raise UnclearError(_(_UNCLEAR_LETTER, text=quote(letter.upper())), [pair], asks=True)

    @cached_property
    def _is_french_or_spanish(self) -> bool:
        return has_words_of(self.text, ("fr", "es"))

    @cached_property
    def _fill_every_hole(self) -> bool:
        return all(reply.pins == self.rules.pegs for reply in self.replies)

    @cached_property
    def _labels(self) -> set[str]:
        return {label for reply in self.replies for label in reply.counts}

    @cached_property
    def _spelt_out(self) -> set[tuple[str, str]]:
        return {(word.text[0], word.role) for reply in self.replies for word in reply.words}


def _beside_a_word(letter: str, unnamed: str) -> str:
    if letter == "b":
        return unnamed
    return "white" if letter in "wc" else "black"
