"""What squares are: marks for each place, or pins."""

from dataclasses import dataclass
from functools import cached_property

from pegwise.game.rules import Rules
from pegwise.game.scoring import Mark
from pegwise.transcripts.meaning.options import SQUARES, chosen_of
from pegwise.transcripts.refusals import UnclearError, refuse
from pegwise.transcripts.tokens.marks import PLAIN_SQUARES, marks_of
from pegwise.transcripts.tokens.replies import ONE_MARK_EACH, Written
from pegwise.words import N_, _


@dataclass
class Squares:
    rules: Rules
    given: frozenset[str]
    replies: list[Written]

    def marks(self, written: Written) -> tuple[Mark, ...] | None:
        """None for a reply that has only counts. Raises PegwiseError."""
        if not written.marks:
            return self._all_gray(written)
        marks = marks_of(written.marks, self._used)
        if not marks:
            raise refuse(self.rules, N_("Apps give these colours different meanings. Write the marks with 🟩🟨⬛."))
        return marks

    def _all_gray(self, written: Written) -> tuple[Mark, ...] | None:
        """⬛⬛⬛⬛ is a win in pins, but among rows of marks it is four grays."""
        squares = _plain_squares(written)
        choice = chosen_of(SQUARES, self.given)
        if not squares or choice == "squares-pins" or not (choice or self._has_square_marks):
            return None
        if not choice and not self._are_all_grays:
            raise UnclearError(_("These squares could be pins, or gray marks."), SQUARES, asks=True)
        if len(squares) != self.rules.pegs:
            raise refuse(self.rules, ONE_MARK_EACH)
        return tuple("gray" for _square in squares)

    @cached_property
    def _used(self) -> frozenset[str]:
        return frozenset(sign for reply in self.replies for sign in reply.marks)

    @cached_property
    def _has_square_marks(self) -> bool:
        return not all(sign.isalpha() for sign in self._used)

    @cached_property
    def _are_all_grays(self) -> bool:
        """Whether the plain squares are of one shade throughout, and one for each place."""
        plain = [squares for reply in self.replies if (squares := _plain_squares(reply))]
        shades = self._used.union(*plain) & PLAIN_SQUARES
        return len(shades) == 1 and all(len(squares) == self.rules.pegs for squares in plain)


def _plain_squares(written: Written) -> list[str]:
    """The squares of a reply that is nothing but ⬛ and ⬜."""
    signs = [word.text for word in written.words if word.role != "filler"]
    return signs if set(signs) <= PLAIN_SQUARES else []
