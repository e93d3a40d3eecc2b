"""What a count of "right" or "correct" counts: the black pins, the white ones, or all of them."""

from dataclasses import dataclass
from functools import cached_property

from pegwise.game.rules import Rules
from pegwise.transcripts.meaning.options import RIGHTS, chosen_of
from pegwise.transcripts.refusals import UnclearError, refuse
from pegwise.transcripts.tokens.replies import COUNT_IN_A_REMARK, ONLY_ONE_COUNT, Written, names_pins
from pegwise.words import _


@dataclass
class Rights:
    rules: Rules
    given: frozenset[str]
    replies: list[Written]

    def pins(self, counts: dict[str, int], written: Written) -> tuple[int, int]:
        """(black, white), from counts by side, of which that of `right` is not 0. Raises PegwiseError."""
        right = counts["right"]
        black = counts.get("black", 0)
        white = counts.get("white", 0)
        if len(counts) == 1:
            return self._alone(right, written)
        if len(counts) > 2:
            if black + white != right:
                raise refuse(self.rules, COUNT_IN_A_REMARK)
            return black, white
        other = right if self._meaning == "right-apart" else right - black - white
        return (black, other) if "black" in counts else (other, white)

    def _alone(self, right: int, written: Written) -> tuple[int, int]:
        """It counts what the rows that have two counts leave to it, and otherwise it is not known."""
        if right == self.rules.pegs and not written.speaks_of_colour:
            return right, 0
        is_apart = self._meaning == "right-apart"
        if self._partners == {"black"} and (is_apart or "right-total" in self.given):
            return 0, right
        if is_apart and "black" not in self._partners and not written.speaks_of_colour:
            return right, 0
        raise refuse(self.rules, ONLY_ONE_COUNT)

    @cached_property
    def _paired(self) -> list[Written]:
        return [reply for reply in self.replies if "right" in reply.counts and len(reply.counts) > 1]

    @cached_property
    def _partners(self) -> set[str]:
        return {label for reply in self._paired if len(reply.counts) == 2 for label in reply.counts} - {"right"}

    @cached_property
    def _meaning(self) -> str:
        """In "2 right, 1 misplaced" the counts are apart; in "two are right, but one is misplaced" 2 is the total."""
        if choice := chosen_of(RIGHTS, self.given):
            return choice
        if any(map(_may_end_in_a_remark, self._paired)):
            raise UnclearError(_(COUNT_IN_A_REMARK), RIGHTS, asks=True)
        if not self._paired or any(map(_is_total, self._paired)):
            return "right-total"
        if all(map(_is_apart, self._paired)):
            return "right-apart"
        fault = _("The count of what is right could include the other count, or not.")
        raise UnclearError(fault, RIGHTS, asks="black" in self._partners and self._has_lone_count)

    @property
    def _has_lone_count(self) -> bool:
        """Such as "1 correct". Beside "1 in place", "2 right colour" can only mean white pins."""
        lone = [reply for reply in self.replies if list(reply.counts) == ["right"] and not reply.speaks_of_colour]
        return any(0 < reply.pins < self.rules.pegs for reply in lone)


def _may_end_in_a_remark(reply: Written) -> bool:
    """As "1 cow, 2 correct" may, where 2 is a digit of the guess."""
    roles = [word.role for word in reply.words if word.role in ("count", "right")]
    return roles[1:][-2:] == ["count", "right"] and names_pins(reply.text) and not reply.speaks_of_colour


def _is_total(reply: Written) -> bool:
    return reply.has("part") or (reply.has("verb") and "black" in reply.counts)


def _is_apart(reply: Written) -> bool:
    return not (reply.has("verb") or "black" in reply.counts or " place" in reply.text)
