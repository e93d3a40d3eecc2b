"""A position: the codes that still fit, and the clues that led there."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.solver.native.tables import REPLY_BITS, Bytes, Scratch, Tables, new_scratch, tables_of
from pegwise.solver.positions.canonical import Canonical
from pegwise.solver.positions.encoding import Replies, clue_from, flags_of, reply_number, reply_numbers
from pegwise.solver.positions.setups import Setup
from pegwise.space.codes import Indices


@dataclass(frozen=True, eq=False)
class Position:
    """`clues` holds only those that changed something, so a long game stays a short history, unless it
    `keeps_every_clue`.
    """

    setup: Setup
    clues: tuple[Clue, ...]
    candidates: Indices
    parent: "Position | None" = None
    keeps_every_clue: bool = False

    @classmethod
    def start(cls, setup: Setup, keeps_every_clue: bool = False) -> Self:
        if setup.guesses_are_secrets:
            candidates = np.arange(setup.rules.codes, dtype=np.uint32)
        else:
            secrets = tables_of(setup.rules.secrets, setup.easy).spots
            candidates = np.flatnonzero(np.isin(setup.tables.spots, secrets)).astype(np.uint32)
        return cls(setup, (), candidates, None, keeps_every_clue)

    def __len__(self) -> int:
        return len(self.candidates)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def tables(self) -> Tables:
        return self.setup.tables

    def spell(self, index: int) -> str:
        return self.setup.pattern.code_at(int(index))

    @property
    def lowest(self) -> str:
        """The first candidate in the order of the codes."""
        return self.spell(self.candidates[0])

    @cached_property
    def canonical(self) -> Canonical:
        if self.parent is None:
            return Canonical.start(self.rules)
        return self.parent.canonical.after(self.rules, self.clues[-1])

    def _child(self, clue: Clue, candidates: Indices) -> "Position":
        # Where probes must fit, even a clue that rules out no candidate narrows the pool.
        if len(candidates) == len(self) and not (self.tables.probes_must_fit or self.keeps_every_clue):
            return self
        return Position(self.setup, (*self.clues, clue), candidates, self, self.keeps_every_clue)

    def after(self, clue: Clue) -> "Position":
        """The position after this clue: this very one, if the clue changes nothing."""
        return self._child(clue, self._fitting(clue, self.candidates))

    @property
    def is_mixed(self) -> bool:
        """Whether it is on easy, but has a clue with counts only, as a game from elsewhere may. No book has that."""
        return self.setup.easy and any(clue.marks is None for clue in self.clues)

    def split(self, guess: str) -> dict[Clue, "Position"]:
        """The group that each possible reply leaves, the winning one included."""
        replies = self._replies(guess, self.candidates)
        sizes = np.bincount(replies)
        numbers = np.flatnonzero(sizes)
        clues = [clue_from(guess, number, self.setup.easy) for number in numbers.tolist()]
        by_reply = self.candidates[replies.argsort(kind="stable")] if len(clues) > 1 else self.candidates
        ends = sizes[numbers].cumsum().tolist()
        return {
            clue: self._child(clue, by_reply[start:end])
            for clue, start, end in zip(clues, [0, *ends], ends, strict=False)
        }

    def open_groups(self, guess: str) -> dict[Clue, "Position"]:
        """The groups that need a further guess, largest first."""
        groups = sorted(self.split(guess).items(), key=lambda item: -len(item[1]))
        return {clue: group for clue, group in groups if not clue.wins}

    def pool(self) -> Indices:
        """Every guess that may be played here."""
        if not len(self.tables.families):
            return self.candidates
        guesses = np.arange(len(self.tables.spots), dtype=np.uint32)
        for clue in self.clues if self.tables.probes_must_fit else ():
            guesses = self._fitting(clue, guesses)
        return guesses

    def _fitting(self, clue: Clue, codes: Indices) -> Indices:
        tables = self.tables._replace(easy=False) if self.setup.easy and clue.marks is None else self.tables
        replies = reply_numbers(tables, *flags_of(self.rules, clue.guess), codes)
        return codes[np.equal(replies, reply_number(clue))]

    def _replies(self, guess: str, secrets: Indices) -> Replies:
        return reply_numbers(self.tables, *flags_of(self.rules, guess), secrets)

    def scratch(self, stop: Bytes, work: int) -> Scratch:
        played = [flags_of(self.rules, clue.guess)[0] for clue in self.clues]
        scratch = new_scratch(self.tables, len(self), played, stop, work)
        for turn, clue in enumerate(self.clues if self.tables.probes_must_fit else ()):
            scratch.turns[turn] = self.setup.pattern.index_of(clue.guess) << REPLY_BITS | reply_number(clue)
        return scratch
