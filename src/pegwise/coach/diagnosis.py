"""Finding the mis-scored row when no code fits."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, Mark, answer
from pegwise.space.codes import CodeSet, Space, space_of
from pegwise.words import _, one_of, sentences


@dataclass(frozen=True)
class Suspect:
    """A row, from 1, and the (black, white) replies with which every row would fit.

    If the row has marks, `marks` has all those with which every row would fit, and `replies` has their counts.
    """

    row: int
    replies: tuple[tuple[int, int], ...]
    marks: tuple[tuple[Mark, ...], ...] | None = None


@dataclass(frozen=True)
class Diagnosis:
    suspects: tuple[Suspect, ...]
    hole_by_hole: bool
    explanation: str


def diagnose(rules: Rules, clues: Sequence[Clue]) -> Diagnosis:
    """For clues that no code fits: each row that alone could be the mistake."""
    space = space_of(rules)
    near_misses = _fitting_all_but_one(space, clues)
    suspects = []
    for row, clue in enumerate(clues if near_misses else (), 1):
        fit_the_others = near_misses & ~space.fitting(clue, near_misses)
        if fit_the_others and (replies := _replies_among(space, clue.guess, fit_the_others, row == len(clues))):
            marks = _marks_among(space, clue.guess, fit_the_others, replies) if clue.marks else None
            suspects.append(Suspect(row, replies, marks))
    mistaken = space.everything
    for clue in set(clues):
        mistaken = mistaken and space.fitting_hole_by_hole(clue, mistaken)
    return Diagnosis(tuple(suspects), bool(mistaken), _explain(suspects, bool(mistaken)))


def _fitting_all_but_one(space: Space, clues: Sequence[Clue]) -> CodeSet:
    faultless = space.everything
    one_fault = 0
    for clue in clues:
        if faultless or one_fault:
            fits = space.fitting(clue, faultless | one_fault)
            one_fault = (one_fault & fits) | (faultless & ~fits)
            faultless &= fits
    return one_fault


def _replies_among(space: Space, guess: str, codes: CodeSet, may_win: bool) -> tuple[tuple[int, int], ...]:
    pegs = space.rules.pegs
    replies = [(black, white) for black in range(pegs + may_win) for white in range(pegs + 1 - black)]
    return tuple(reply for reply in replies if space.fitting(Clue(guess, *reply), codes))


def _marks_among(
    space: Space, guess: str, codes: CodeSet, replies: tuple[tuple[int, int], ...]
) -> tuple[tuple[Mark, ...], ...]:
    """In the order of their replies. Each code is scored that no earlier marks account for."""
    found = []
    while codes:
        lowest = (codes & -codes).bit_length() - 1
        clue = answer(space.rules.secrets.code_at(lowest), guess, easy=True)
        codes &= ~space.fitting(clue, codes)
        if clue.marks and (clue.black, clue.white) in replies:
            found.append((clue.black, clue.white, clue.marks))
    return tuple(marks for _black, _white, marks in sorted(found))


def _explain(suspects: list[Suspect], hole_by_hole: bool) -> str:
    told = [_("Nothing fits all these rows.")]
    if not suspects:
        told += [_("No single reply explains it: two or more may be wrong, or a guess, or the rules.")]
    elif len(suspects) == 1:
        told += [_("If only one reply is wrong, it is the one in row {row}.", row=suspects[0].row)]
    else:
        told += [_("Row {rows} could be the mistake.", rows=one_of(str(suspect.row) for suspect in suspects))]
        told += [_("Only the revealed code can settle which.")]
    if hole_by_hole:
        told += [
            _("The rows do fit a game scored place by place, where a repeated symbol earns a pin every time."),
            _("By the proper rules, each peg of the code is matched only once."),
        ]
    return sentences(*told)


def check_rows(secret: str, clues: Sequence[Clue]) -> tuple[Suspect, ...]:
    """The rows that the revealed code shows to be wrong, each with its true reply."""
    truths = (answer(secret, clue.guess, easy=bool(clue.marks)) for clue in clues)
    return tuple(
        Suspect(row, ((truth.black, truth.white),), (truth.marks,) if truth.marks else None)
        for row, (clue, truth) in enumerate(zip(clues, truths, strict=True), 1)
        if truth != clue
    )
