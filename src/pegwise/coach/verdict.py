"""A game at a glance: skill, luck, the coach's own count, and the turning point."""

import math
from collections.abc import Sequence

from pegwise.game.scoring import answer
from pegwise.solver.positions.position import Position
from pegwise.solver.strategies.appraisal import quick_value
from pegwise.words import N_, _

_LUCK_WORDS = (
    (0.9, N_("Very lucky")),
    (0.3, N_("Lucky")),
    (-0.3, N_("Even")),
    (-0.9, N_("Unlucky")),
    (-math.inf, N_("Very unlucky")),
)
_NOTABLE = 0.15


def skill_of(par: float, loss: float) -> int:
    return int(100 * par / (par + loss) + 0.5)


def luck_word(luck: float) -> str:
    return _(next(word for least, word in _LUCK_WORDS if luck >= least))


def coach_guesses(start: Position, opening: str, secret: str) -> tuple[str, ...]:
    """The best play that the books and a short search know, against this secret."""
    position = start
    guesses = [opening]
    while guesses[-1] != secret:
        position = position.after(answer(secret, guesses[-1], easy=start.setup.easy))
        guesses.append(quick_value(position).guess)
    return tuple(guesses)


def turning_point(losses: Sequence[float], lucks: Sequence[float]) -> tuple[int | None, str]:
    """The row, from 1, that mattered most: the costliest choice, or else the largest stroke of luck."""
    rows = range(len(losses))
    if rows and losses[row := max(rows, key=losses.__getitem__)] >= _NOTABLE:
        return row + 1, _("The turning point was guess {row}: there was a better one.", row=row + 1)
    if rows and abs(lucks[row := max(rows, key=lambda row: abs(lucks[row]))]) >= _NOTABLE:
        if lucks[row] > 0:
            return row + 1, _("The turning point was guess {row}, with a lucky reply.", row=row + 1)
        return row + 1, _("The turning point was guess {row}, with an unlucky reply.", row=row + 1)
    return None, _("No guess gave anything much away.")
