"""A room and its players. Every change returns a new room, and times are seconds since 1970."""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import Any, Literal, Self

from pegwise.errors import PegwiseError
from pegwise.game.rules import Rules
from pegwise.space.turns import Turn
from pegwise.words import _

Kind = Literal["duel", "race"]

LIFETIME = 24 * 60 * 60
MOST_PLAYERS: dict[Kind, int] = {"duel": 2, "race": 60}
MOST_CHANGES = 20_000
MOST_ROUNDS = 200
# An open page asks at least every 20 s. It is noted only this often, to spare the store.
NOTED_EVERY = 15
AWAY_AFTER = 45

# A view asks for the rules once for each player.
_rules_named = cache(Rules.parse)


@dataclass(frozen=True)
class Player:
    """`seat` is a hash. `seen` is the latest sign of life, and `back` the first since an absence.

    `wins` counts the earlier rounds of a duel, and `played` their guesses in each earlier round of a race. One who
    `sits_out` came after the end of this round.
    """

    id: int
    seat: str
    name: str
    seen: float
    back: float
    watches: bool = False
    wins: int = 0
    secret: str | None = None
    turns: tuple[Turn, ...] = ()
    resigned: bool = False
    wants_rematch: bool = False
    sits_out: bool = False
    played: dict[int, int] = field(default_factory=dict)

    @property
    def has_cracked(self) -> bool:
        return bool(self.turns) and self.turns[-1].clue.wins

    def is_away(self, now: float) -> bool:
        return now - self.seen > AWAY_AFTER

    def for_next_round(self) -> Self:
        return replace(self, secret=None, turns=(), resigned=False, wants_rematch=False, sits_out=False)


@dataclass(frozen=True)
class Room:
    """The first player made it. `secrets` has a race's, one for each round so far.

    `version` counts its changes, the latest of which was at `moved`.
    """

    kind: Kind
    rules: str
    moved: float
    round: int
    players: tuple[Player, ...] = ()
    joined: int = 0
    version: int = 0
    secrets: tuple[str, ...] = ()
    is_ended: bool = False
    is_claimed: bool = False
    is_closed: bool = False
    hides_names: bool = False
    format: Literal[1] = 1

    @property
    def game_rules(self) -> Rules:
        return _rules_named(self.rules)

    @property
    def expires(self) -> float:
        return self.moved + LIFETIME

    @property
    def contestants(self) -> list[Player]:
        return [player for player in self.players if not player.watches]

    def place_of(self, seat: str) -> int:
        """Raises PegwiseError if no player has this hashed seat."""
        for place, player in enumerate(self.players):
            if player.seat == seat:
                return place
        raise PegwiseError("seat-invalid", _("You have no seat in this room."))

    def with_player(self, place: int, **changes: Any) -> Self:
        changed = replace(self.players[place], **changes)
        return replace(self, players=(*self.players[:place], changed, *self.players[place + 1 :]))

    def changed_at(self, now: float) -> Self:
        if self.version >= MOST_CHANGES or self.round > MOST_ROUNDS:
            raise PegwiseError("room-spent", _("This room has had all the moves that it can take. Open a new one."))
        return replace(self, version=self.version + 1, moved=now)

    def check_has_space(self) -> None:
        if self.is_closed:
            raise PegwiseError("room-closed", _("The door of this room is closed."))
        if len(self.contestants) >= MOST_PLAYERS[self.kind]:
            raise PegwiseError("room-full", _("This room is full."))

    def joined_by(self, seat: str, name: str, now: float, watches: bool = False) -> Self:
        """A seat that is here already changes nothing. A name that is taken gets a number."""
        if any(player.seat == seat for player in self.players):
            return self
        self.check_has_space()
        number = self.joined + 1
        name = name or _("Player {player}", player=number)
        taken = {player.name.casefold() for player in self.players}
        names = (f"{name} {copy}" if copy > 1 else name for copy in count(1))
        player = Player(number, seat, next(each for each in names if each.casefold() not in taken), now, now, watches)
        player = replace(player, sits_out=self.is_ended)
        return replace(self, players=(*self.players, player), joined=number).changed_at(now)

    def visited_by(self, seat: str, now: float) -> Self:
        """It is no move, so the room lives no longer for it. Only a return from an absence is news for the others."""
        place = self.place_of(seat)
        player = self.players[place]
        if player.is_away(now):
            return replace(self, version=self.version + 1).with_player(place, seen=now, back=now)
        return self.with_player(place, seen=now) if now - player.seen >= NOTED_EVERY else self


def open_room(kind: Kind, rules: Rules, seat: str, name: str, now: float, watches: bool = False) -> Room:
    """A race's first round begins when its maker says so."""
    is_race = kind == "race"
    return Room(kind, rules.name, now, round=0 if is_race else 1).joined_by(seat, name, now, watches and is_race)
