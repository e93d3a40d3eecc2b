"""`play --duel`."""

import secrets
import sys
from contextlib import suppress
from dataclasses import dataclass

from rich.console import Console
from rich.text import Text

from pegwise.cli.output import ask, show_code, show_turn
from pegwise.errors import PegwiseError
from pegwise.game.duel import SIDES, Duel, other
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import Rules
from pegwise.game.state import random_code
from pegwise.opponents.ladder import OPPONENTS, Opponent
from pegwise.space.turns import count_turns
from pegwise.words import one_of, quote

PERSON = "person"
_GIVING_UP = ("resign", "quit")


def parse_opponent(name: str) -> Opponent | None:
    """None for a person at the same terminal."""
    tidy = name.strip().lower()
    if tidy != PERSON and tidy not in OPPONENTS:
        fault = f"There is no opponent named {quote(name)}. Choose {one_of([*OPPONENTS, PERSON])}."
        raise PegwiseError("request-invalid", fault)
    return OPPONENTS.get(tidy)


@dataclass
class TerminalDuel:
    """The player has side 0."""

    duel: Duel
    opponent: Opponent | None
    screen: Console

    def __post_init__(self) -> None:
        self._seed = secrets.randbits(64)
        self._names = ("You", self.opponent.title) if self.opponent else ("Player 1", "Player 2")
        self._palette = Palette.of(self.duel.rules)

    @property
    def _rules(self) -> Rules:
        return self.duel.rules

    def play(self) -> None:
        with suppress(EOFError):
            for side in SIDES:
                self._hide(side)
            while (turn := self.duel.turn) is not None:
                self._take_turn(turn)
        if self.duel.phase == "over":
            self._tell_end()
        else:
            self.screen.print("\nThe game is left unfinished.")

    def as_json(self) -> dict[str, object]:
        """As for a game alone, and again for the `opponent`. A `secret` is the one that its side guesses at."""
        duel = self.duel
        is_over = duel.phase == "over"
        own, theirs = (
            {
                "secret": duel.secrets[other(side)] if is_over else None,
                "turns": count_turns(duel.rules, duel.clues[side]),
            }
            for side in SIDES
        )
        status = {0: "won", 1: "lost", None: "drawn"}[duel.winner] if is_over else "playing"
        name = self.opponent.id if self.opponent else PERSON
        return {"rules": duel.rules.name, "status": status, **own, "opponent": {"name": name, **theirs}}

    def _hide(self, side: int) -> None:
        if self.opponent and side == 1:
            self.duel = self.duel.hide(side, random_code(self._rules))
        whose = "Your" if self.opponent else f"{self._names[side]}'s"
        is_hidden = not self.opponent and sys.stdin.isatty()
        while not self.duel.secrets[side]:
            text = ask(self.screen, f"{whose} secret, or Enter for a random one: ", is_hidden)
            if text.lower() in _GIVING_UP:
                raise EOFError
            try:
                self.duel = self.duel.hide(side, text or random_code(self._rules))
            except PegwiseError as error:
                self.screen.print(error.detail)
        if self.opponent and side == 0:
            self.screen.print(Text.assemble("You hide ", self._secret_of(side), "."))

    def _take_turn(self, side: int) -> None:
        clues = self.duel.clues[side]
        if self.duel.has_cracked(other(side)):
            self.screen.print("One last guess, to draw.")
        if self.opponent and side == 1:
            text = self.opponent.choose(self._rules, clues, self._seed)
        else:
            who = "Guess" if self.opponent else f"{self._names[side]}, guess"
            text = ask(self.screen, f"{who} {len(clues) + 1}: ")
        if text.lower() in _GIVING_UP:
            self.duel = self.duel.resign(side)
            return
        try:
            self.duel = self.duel.guess(side, text)
        except PegwiseError as error:
            self.screen.print(error.detail)
            return
        turn = count_turns(self._rules, self.duel.clues[side])[-1]
        name = self._names[side].ljust(max(map(len, self._names)))
        self.screen.print(name, show_turn(self._palette, len(clues) + 1, turn))

    def _secret_of(self, side: int) -> Text:
        return show_code(self._palette, self.duel.secrets[side] or "")

    def _tell_end(self) -> None:
        duel = self.duel
        if duel.resigned is not None:
            self.screen.print(f"{self._names[duel.resigned]} resigned.")
        self.screen.print("It is a draw." if duel.winner is None else f"{self._names[duel.winner]} won!")
        for side in SIDES:
            self.screen.print(Text.assemble(f"{self._names[side]} hid ", self._secret_of(side), "."))
        for side in filter(duel.clues.__getitem__, SIDES):
            guesses = " ".join(clue.guess for clue in duel.clues[side])
            whose = "your" if self.opponent and side == 0 else f"{self._names[side]}'s"
            command = f"pegwise review {duel.secrets[other(side)]} {guesses} --rules {duel.rules}"
            self.screen.print(f"For a review of {whose} game, run: {command}")
