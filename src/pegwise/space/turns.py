"""Turns: clues with the number of codes that fit before and after them."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, InitVar, dataclass

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, Mark
from pegwise.space.codes import space_of


@dataclass(frozen=True)
class Turn:
    """It knows its `rules`, which are not a field: they stay out of JSON and of comparisons."""

    guess: str
    black: int
    white: int
    before: int
    after: int
    marks: tuple[Mark, ...] | None
    _: KW_ONLY
    rules: InitVar[Rules | None] = None

    def __post_init__(self, rules: Rules | None) -> None:
        object.__setattr__(self, "rules", rules)

    @property
    def clue(self) -> Clue:
        return Clue(self.guess, self.black, self.white, self.marks)


def count_turns(rules: Rules, clues: Iterable[Clue]) -> tuple[Turn, ...]:
    space = space_of(rules)
    codes = space.everything
    before = rules.codes
    turns = []
    for clue in clues:
        codes = codes and space.fitting(clue, codes)
        after = codes.bit_count()
        turns.append(Turn(clue.guess, clue.black, clue.white, before, after, clue.marks, rules=rules))
        before = after
    return tuple(turns)


def candidates_after(rules: Rules, turns: tuple[Turn, ...]) -> int:
    return turns[-1].after if turns else rules.codes
