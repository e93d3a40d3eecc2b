"""Exercises in what is no deduction: reading a reply, finding a guess that fits, and choosing between guesses."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from pegwise.course.exercises import Exercise, Pick, Working, by_kind, in_their_places
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue, Pin, answer, match_pegs
from pegwise.reasoner.wording.lines import Line, Peg, drawn, parts_of
from pegwise.space.codes import space_of
from pegwise.words import N_, _

_WRONG_PICKS = 3
_CODES_LEFT = 4
_CODES_TRIED = 200
_EARNINGS: dict[Pin | None, tuple[str, str]] = {
    "black": (N_("Right place, a black pin each: {pegs}"), N_("Right place, a bull each: {pegs}")),
    "white": (N_("Wrong place, a white pin each: {pegs}"), N_("Wrong place, a cow each: {pegs}")),
    None: (N_("Nothing left to match, no pin: {pegs}"), N_("Not in the number: {pegs}")),
}


def reading(rules: Rules, secret: str, clue: Clue) -> Exercise:
    """The wrong replies are the nearest ones."""
    guess = clue.guess
    pins = match_pegs(secret, guess).pins
    lines = []
    for pin, words in _EARNINGS.items():
        if holes := [hole for hole, earned in enumerate(pins) if earned == pin]:
            said = by_kind(rules, *words, pegs=drawn("".join(guess[hole] for hole in holes)))
            lines.append(Line(parts_of(said), pegs=tuple(Peg(1, hole) for hole in holes)))
    replies = [(black, white) for black in range(rules.pegs) for white in range(rules.pegs + 1 - black)]
    replies.remove((rules.pegs - 1, 1))
    found = clue.black + clue.white
    replies.sort(key=lambda reply: abs(reply[0] - clue.black) + abs(sum(reply) - found))
    objection = Line(parts_of(_("Not quite. Count the marks: ✓ in place, ↔ elsewhere, ✕ no match.")), (1,))
    wrong = [Pick(objection, clue=Clue(guess, *reply)) for reply in replies[1 : _WRONG_PICKS + 1]]
    working = Working(parts_of(rules.kind.describe_reply(clue.black, clue.white)), tuple(lines))
    question = parts_of(_("Which reply does this guess get?"))
    return Exercise((clue,), question, (Pick(clue=clue), *wrong), working, secret=secret)


def _codes_near(rules: Rules, codes: Sequence[str], chance: Random) -> Iterator[str]:
    """These, and then some that differ from one of them by a swap and a symbol. None comes twice."""
    seen = set(codes)
    yield from codes
    for _try in range(_CODES_TRIED):
        symbols = list(chance.choice(codes))
        first, second, changed = (chance.randrange(rules.pegs) for _hole in range(3))
        symbols[first], symbols[second] = symbols[second], symbols[first]
        symbols[changed] = chance.choice(rules.symbols)
        code = "".join(symbols)
        if code not in seen and rules.secrets.allows(code):
            seen.add(code)
            yield code


def _near_misses(rules: Rules, secret: str, clues: Sequence[Clue], chance: Random) -> Iterator[Pick]:
    """Each breaks one row alone."""
    for code in _codes_near(rules, [secret], chance):
        broken = [row for row, clue in enumerate(clues, 1) if not clue.fits(code)]
        if len(broken) == 1:
            other = answer(code, clues[broken[0] - 1].guess)
            reply = rules.kind.describe_reply(other.black, other.white)
            words = _("Not quite. With that one, row {row} would have got {reply}.", row=broken[0], reply=reply)
            yield Pick(Line(parts_of(words), tuple(broken), supposed=in_their_places(code)), code)


def fitting(rules: Rules, secret: str, clues: Sequence[Clue], chance: Random) -> Exercise | None:
    wrong = list(islice(_near_misses(rules, secret, clues, chance), _WRONG_PICKS))
    if len(wrong) < _WRONG_PICKS:
        return None
    lines = []
    for row, clue in enumerate(clues, 1):
        reply = rules.kind.describe_reply(clue.black, clue.white)
        matched = tuple(Peg(row, hole) for hole, pin in enumerate(match_pegs(secret, clue.guess).pins) if pin)
        words = _("It gives row {row} its reply: {reply}.", row=row, reply=reply)
        lines.append(Line(parts_of(words), (row,), matched, in_their_places(secret)))
    working = Working(parts_of(_("{code} fits every row.", code=drawn(secret))), tuple(lines))
    question = by_kind(rules, N_("Which of these could be the code?"), N_("Which of these could be the number?"))
    return Exercise(tuple(clues), parts_of(question), (Pick(code=secret), *wrong), working)


def choosing(rules: Rules, clues: Sequence[Clue], chance: Random) -> Exercise | None:
    """None, unless a few codes are left, and some guesses tell them all apart while others do not."""
    space = space_of(rules)
    codes = space.candidates(clues)
    if codes.bit_count() != _CODES_LEFT:
        return None
    left = space.spell(space.indices(codes))
    played = {clue.guess for clue in clues}
    guesses = [guess for guess in _codes_near(rules, left, chance) if guess not in played]
    telling = [guess for guess in guesses if len({answer(code, guess) for code in left}) == len(left)]
    others = [guess for guess in guesses if guess not in telling][:_WRONG_PICKS]
    if not telling or len(others) < _WRONG_PICKS:
        return None
    best = telling[0]
    objection = Line(parts_of(_("Not quite. The lit ones share a reply, so you could not tell them apart.")))
    said = [_("Each gives it a different reply, so the next guess is sure to win.")]
    if best not in left:
        said.append(_("It cannot be the code, but it is a better question."))
    conclusion = parts_of(_("{code} tells them all apart.", code=drawn(best)))
    working = Working(conclusion, tuple(Line(parts_of(sentence)) for sentence in said))
    picks = (Pick(code=best), *(Pick(objection, guess) for guess in others))
    return Exercise(tuple(clues), parts_of(_("Which guess finds out the most?")), picks, working, left=left)
