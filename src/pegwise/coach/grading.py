"""The review's words: kind, and plain enough for someone who has never heard of expected values."""

from typing import Literal

from pegwise.coach.splits import Split
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, answer
from pegwise.words import N_, _, decimal, ngettext, sentences

Grade = Literal["best", "excellent", "good", "fair", "costly", "wasted"]
Player = Literal["you", "computer", "friend"]

_GRADES: tuple[tuple[float, Grade], ...] = ((0.05, "excellent"), (0.15, "good"), (0.4, "fair"))
SOUND_GRADES = ("best", "excellent", "good")
_NOTABLE_LUCK = 0.15
_OPENERS = {"excellent": N_("Very close to the best."), "good": N_("A sound guess.")}
_CHOICES = {
    "you": N_("+ {loss} from your choices"),
    "computer": N_("+ {loss} from the computer’s choices"),
    "friend": N_("+ {loss} from their choices"),
}
_COST_OF_CHOICES = {
    "you": N_("Your choices cost {loss}."),
    "computer": N_("The computer’s choices cost {loss}."),
    "friend": N_("Their choices cost {loss}."),
}
_MARK_MEANINGS = {
    "green": N_("It could not be the code: guess {row} showed that {symbol} is in place {place}."),
    "yellow": N_("It could not be the code: guess {row} showed that the {symbol} in place {place} belongs elsewhere."),
    "gray": N_("It could not be the code: guess {row} showed that the {symbol} in place {place} matches nothing."),
}


def grade_of(loss: float, split: Split) -> Grade:
    if loss <= 0:
        return "best"
    if len(split.groups) == 1 and not split.possible:
        return "wasted"
    return next((grade for most, grade in _GRADES if loss < most), "costly")


def comment_on(grade: Grade, loss: float, exact: bool, split: Split) -> str:
    if grade == "wasted":
        return _("The earlier clues already settled this reply, so it could teach nothing new.")
    if grade == "best":
        if len(split.groups) == 1:
            return _("It was the only code left.")
        praise = _("No guess does better here.") if exact else _("The coach found nothing better.")
        return praise if split.possible else sentences(praise, _("It could not win, but it asked the right question."))
    if loss < 0.005:
        cost = _("On average, it takes less than 0.01 of a guess more than the best.")
    else:
        cost = _("On average, it takes {loss} of a guess more than the best.", loss=decimal(loss, 2))
    if grade not in _OPENERS:
        return sentences(_("There was a sharper one."), cost)
    return sentences(
        _(_OPENERS[grade]), None if split.possible else _("It could not win, but it was a useful probe."), cost
    )


def why_best(best: Split, played: Split) -> str:
    if len(best.groups) == 1:
        return _("It was the only code that still fitted.")
    if best.worst_case == 1 and played.worst_case > 1:
        text = _("Whatever its reply, the code would have been known.")
    elif best.worst_case < played.worst_case:
        text = _(
            "At worst it leaves {best} of the codes, where the one played could leave {played}.",
            best=best.worst_case,
            played=played.worst_case,
        )
    elif round(best.average_group, 1) < round(played.average_group, 1):
        averages = {"best": decimal(best.average_group, 1), "played": decimal(played.average_group, 1)}
        text = _("On average it leaves {best} codes, against {played}.", **averages)
    elif best.possible and not played.possible:
        return _("It sorts the codes left about as well as the one played, and it could have won on the spot.")
    elif len(best.groups) > len(played.groups):
        text = _(
            "It can get {best} different replies, against {played}.", best=len(best.groups), played=len(played.groups)
        )
    else:
        text = _("The codes that it leaves are easier to tell apart afterwards.")
    if not best.possible:
        return sentences(text, _("It cannot be the code: it is played for what it reveals."))
    return text if played.possible else sentences(text, _("It could also have won on the spot."))


def why_impossible(rules: Rules, guess: str, row: int | None, clue: Clue | None) -> str:
    if clue is None:
        return _("It could not be the code: repeats are off.")
    would = answer(guess, clue.guess, easy=clue.marks is not None)
    for hole, (mark, supposed) in enumerate(zip(clue.marks or (), would.marks or (), strict=True)):
        if mark != supposed:
            return _(_MARK_MEANINGS[mark], row=row, symbol=Palette.of(rules).name(clue.guess[hole]), place=hole + 1)
    return _(
        "It could not be the code: if it were, guess {row} would have got {supposed} rather than {real}.",
        row=row,
        supposed=rules.kind.describe_reply(would.black, would.white),
        real=rules.kind.describe_reply(clue.black, clue.white),
    )


def comment_on_luck(luck: float, wins: bool) -> str | None:
    if abs(luck) < _NOTABLE_LUCK:
        return None
    guesses = decimal(abs(luck), 2)
    if luck < 0:
        return _("Unlucky: this reply left more work than usual, and cost about {guesses} guesses.", guesses=guesses)
    if wins:
        return _("Lucky: hitting it now saved about {guesses} guesses.", guesses=guesses)
    return _("Lucky: this reply saved about {guesses} guesses.", guesses=guesses)


def summarise(player: Player, guesses: int, won: bool, par: float, loss: float, luck: float) -> tuple[str, ...]:
    par = round(par, 2)
    loss = round(loss, 2)
    # In a sum, luck takes up the rounding, so that the figures shown add up.
    luck = round(par + loss - guesses if won else luck, 2)
    shown = {"par": decimal(par, 2), "loss": decimal(loss, 2), "luck": decimal(abs(luck), 2)}
    if won:
        fortune = _("− {luck} good luck", **shown) if luck > 0 else _("+ {luck} bad luck", **shown)
        count = ngettext("{count} guess", "{count} guesses", guesses)
        return count, _("= par {par}", **shown), _(_CHOICES[player], **shown), fortune
    if not guesses:
        return (_("Par is {par} guesses.", **shown),)
    fortune = _("Luck saved {luck}.", **shown) if luck > 0 else _("Luck cost {luck}.", **shown)
    return _("Par is {par} guesses.", **shown), _(_COST_OF_CHOICES[player], **shown), fortune
