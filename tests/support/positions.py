from dataclasses import dataclass

from pegwise.game.scoring import answer
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from tests.support import plain


@dataclass
class Plain:
    """A position as the oracle has it."""

    candidates: tuple
    pool: tuple
    reply: object
    hard: bool

    def exhaust(self):
        """The least total, and a function for the least after a guess."""
        least, after = plain.exhaustive_on_hard(self.reply) if self.hard else plain.exhaustive(self.pool, self.reply)
        more = [self.pool] * self.hard
        return least(self.candidates, *more), lambda guess: after(self.candidates, guess, *more)


def position_of(rules, secret, guesses, easy=False, pool="codes"):
    """The solver's position after these guesses, and the oracle's."""
    reply = plain.colours if easy else plain.score
    position, candidates = Position.start(Setup(rules, easy, pool)), plain.codes(rules)
    allowed = candidates if pool == "codes" else plain.guesses(rules)
    for guess in guesses:
        position = position.after(answer(secret, guess, easy=easy))
        candidates = plain.groups(candidates, guess, reply)[reply(secret, guess)]
        allowed = plain.groups(allowed, guess, reply)[reply(secret, guess)] if pool == "fitting" else allowed
    return position, Plain(tuple(candidates), tuple(allowed), reply, pool == "fitting")
