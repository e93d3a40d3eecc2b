"""The point of one guess, in a sentence or two that only these rows could have earned."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pegwise.coach.grading import SOUND_GRADES, Grade
from pegwise.coach.hindsight import Oversight
from pegwise.coach.splits import Split
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, answer
from pegwise.reasoner.facts import Fact, HoleFact
from pegwise.reasoner.wording.claims import barred_clause, count_clause
from pegwise.reasoner.wording.lines import Parts, drawn, parts_of
from pegwise.words import _, all_of, ngettext

Kind = Literal["overlooked", "weak-test", "praise", "luck"]

_MOST_ROWS_NAMED = 3
_LONG_ODDS = 4


@dataclass(frozen=True)
class Lesson:
    """What there is to learn from a `row`, counted from 1. `rows` are the earlier ones that it speaks of.

    One that `overlooked` something has the `facts` that earlier rows gave and its guess broke, and their `technique`.
    `text` is its `parts` with the colours' names.
    """

    kind: Kind
    row: int
    parts: Parts
    facts: tuple[Fact, ...] = ()
    rows: tuple[int, ...] = ()
    technique: str | None = None
    text: str = ""


class Judged(NamedTuple):
    """A row of a game, from 1, with all that the review has found out about it.

    `is_first_sure_win` marks the first row before which only one code fitted. `explores` marks a guess of untried
    symbols, and `first_played` is the first row with this guess.
    """

    rules: Rules
    clues: Sequence[Clue]
    row: int
    before: int
    after: int
    grade: Grade
    split: Split
    best: Split
    oversight: Oversight | None
    is_first_sure_win: bool
    explores: bool
    first_played: int

    @property
    def clue(self) -> Clue:
        return self.clues[self.row - 1]

    @property
    def earlier(self) -> Sequence[Clue]:
        return self.clues[: self.row - 1]

    @property
    def repeats(self) -> bool:
        return self.first_played < self.row

    @property
    def probes_one_symbol(self) -> bool:
        return len(set(self.clue.guess)) == 1 and self.explores


def _claim(fact: Fact, guess: str) -> str:
    """Just as much of it as the guess broke."""
    symbol = drawn(fact.symbol)
    if isinstance(fact, HoleFact) and fact.present:
        places = ngettext("place {places}", "places {places}", 1, places=str(fact.hole + 1))
        return _("{symbol} is in {places}", symbol=symbol, places=places)
    if isinstance(fact, HoleFact):
        return barred_clause([symbol], [str(fact.hole + 1)])
    if guess.count(fact.symbol) > fact.most:
        return count_clause([symbol], 0, fact.most)
    return count_clause([symbol], fact.least, None)


def _breach(fact: Fact, guess: str, row: int) -> str:
    if isinstance(fact, HoleFact) and fact.present:
        return _("Guess {row} put {symbol} there.", row=row, symbol=drawn(guess[fact.hole]))
    if isinstance(fact, HoleFact):
        return _("Guess {row} put it there.", row=row)
    copies = guess.count(fact.symbol)
    if not copies:
        return _("Guess {row} left it out.", row=row)
    if not fact.most:
        return _("Guess {row} played it anyway.", row=row)
    return ngettext("Guess {row} played it only once.", "Guess {row} played it {count} times.", copies, row=row)


def _overlooked(judged: Judged, oversight: Oversight) -> Lesson:
    fact, rows = oversight.fact, oversight.rows
    claim = _claim(fact, judged.clue.guess)
    if not rows:
        shown = _("By the rules, {claim}.", claim=claim)
    elif oversight.is_at_sight:
        shown = _("Row {row} showed that {claim}.", row=rows[0], claim=claim)
    elif len(rows) > _MOST_ROWS_NAMED:
        shown = _("From the earlier rows, one can work out that {claim}.", claim=claim)
    else:
        shown = ngettext(
            "From row {rows}, one can work out that {claim}.",
            "From rows {rows}, one can work out that {claim}.",
            len(rows),
            rows=all_of(map(str, rows)),
            claim=claim,
        )
    parts = parts_of(shown, _breach(fact, judged.clue.guess, judged.row))
    return Lesson("overlooked", judged.row, parts, (fact,), rows, oversight.steps[-1].technique)


def _misfit(judged: Judged) -> Lesson | None:
    """It keeps more or less of an earlier row than that row had right."""
    for number, clue in enumerate(judged.earlier, 1):
        kept = answer(judged.clue.guess, clue.guess)
        values = {"row": judged.row, "earlier": number}
        if (right := clue.black + clue.white) != kept.black + kept.white:
            said = _(
                "Row {earlier} had {right} right, but guess {row} kept {kept} from it. So it could not win.",
                right=right,
                kept=kept.black + kept.white,
                **values,
            )
        elif clue.black != kept.black:
            said = _(
                "Row {earlier} had {right} in place, but guess {row} left {kept} where they were. So it could not win.",
                right=clue.black,
                kept=kept.black,
                **values,
            )
        else:
            continue
        return Lesson("weak-test", judged.row, parts_of(said), rows=(number,))
    return None


def _how_it_asked_little(judged: Judged) -> tuple[str, tuple[int, ...]] | None:
    """With the earlier row that it is too like."""
    guess, row = judged.clue.guess, judged.row
    for number, clue in reversed(list(enumerate(judged.earlier, 1))):
        alike = answer(guess, clue.guess)
        best_alike = answer(judged.best.guess, clue.guess)
        if alike.black == len(guess) - 1 > best_alike.black:
            return _("Guess {row} changed just one place of row {earlier}.", row=row, earlier=number), (number,)
        if alike.black + alike.white == len(guess) > best_alike.black + best_alike.white:
            return _("Guess {row} only reordered row {earlier}.", row=row, earlier=number), (number,)
    tried = list(dict.fromkeys(guess))
    if len(tried) < len(set(judged.best.guess)) and len(tried) <= len(guess) // 2:
        return _("Guess {row} tried only {symbols}.", row=row, symbols=all_of(map(drawn, tried))), ()
    return None


def _better(judged: Judged) -> str:
    """What the best guess would have done. The figures are in the row's details."""
    split, best = judged.split, judged.best
    values = {"guess": drawn(best.guess)}
    if judged.before == 1:
        return _("Only {guess} still fitted.", **values)
    if best.worst_case == 1 < split.worst_case:
        return _("Any reply to the coach’s {guess} would have settled it.", **values)
    splits_finer = best.worst_case < split.worst_case or len(best.groups) > len(split.groups)
    if best.possible and not split.possible and not splits_finer:
        return _("The coach’s {guess} asks as much, and might have won.", **values)
    return _("The coach would play {guess}, which finds out more.", **values)


def _weak_test(judged: Judged) -> Lesson:
    row = judged.row
    if judged.grade == "wasted":
        how, rows = _("The reply to guess {row} was certain already.", row=row), tuple[int, ...]()
    elif found := _how_it_asked_little(judged):
        how, rows = found
    elif not (judged.split.possible or judged.explores) and (misfit := _misfit(judged)):
        return misfit
    elif judged.split.possible:
        how, rows = _("Guess {row} fitted the clues, but asked too little.", row=row), ()
    else:
        how, rows = _("Guess {row} asked too little.", row=row), ()
    return Lesson("weak-test", row, parts_of(how, _better(judged)), rows=rows)


def _repeated(judged: Judged) -> Lesson:
    earlier = judged.first_played
    said = _("Guess {row} repeated row {earlier}, so it could show nothing new.", row=judged.row, earlier=earlier)
    return Lesson("weak-test", judged.row, parts_of(said), rows=(earlier,))


def _missed_win(judged: Judged) -> Lesson:
    said = _(
        "Before guess {row}, only {guess} fitted every row. Checking each row would have found the win.",
        row=judged.row,
        guess=drawn(judged.best.guess),
    )
    return Lesson("weak-test", judged.row, parts_of(said))


def narrowing(rules: Rules, row: int, before: int, after: int) -> str:
    values = {"row": row, "after": after}
    if rules.has_colours:
        return ngettext(
            "Guess {row} cut {count} code down to {after}.",
            "Guess {row} cut {count} codes down to {after}.",
            before,
            **values,
        )
    return ngettext(
        "Guess {row} cut {count} number down to {after}.",
        "Guess {row} cut {count} numbers down to {after}.",
        before,
        **values,
    )


def _win(judged: Judged) -> Lesson:
    row, before = judged.row, judged.before
    if before == 1:
        said = _("Only {guess} fitted every row, and guess {row} found it.", guess=drawn(judged.clue.guess), row=row)
        return Lesson("praise", row, parts_of(said))
    odds = _("Guess {row} hit it, with one chance in {count}.", row=row, count=before)
    if before >= _LONG_ODDS:
        return Lesson("luck", row, parts_of(odds, _("Enjoy it!")))
    return Lesson("praise", row, parts_of(odds, _("It fitted every row.")))


def _sound(judged: Judged) -> Lesson:
    cut = narrowing(judged.rules, judged.row, judged.before, judged.after)
    if not judged.split.possible:
        praise = _("It could not win, but it asked the right question.")
    elif judged.grade == "best":
        praise = _("The coach found nothing better.")
    else:
        praise = _("Very close to the best.") if judged.grade == "excellent" else _("A sound guess.")
    return Lesson("praise", judged.row, parts_of(cut, praise))


def point_of(judged: Judged) -> Lesson:
    """A winning guess is never scolded."""
    if judged.clue.wins:
        return _win(judged)
    if judged.grade in SOUND_GRADES:
        return _sound(judged)
    if judged.repeats:
        return _repeated(judged)
    if judged.is_first_sure_win:
        return _missed_win(judged)
    # A row that the guess plainly does not fit says more than a fact that is hard to check.
    if judged.oversight and (judged.oversight.is_plain or not _misfit(judged)):
        return _overlooked(judged, judged.oversight)
    return _weak_test(judged)
