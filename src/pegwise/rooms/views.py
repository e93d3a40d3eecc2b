"""What a seat may see of a room. Nothing else of it leaves the server."""

from dataclasses import dataclass

from pegwise.game.duel import Phase
from pegwise.rooms import duels, races
from pegwise.rooms.room import Kind, Player, Room
from pegwise.space.turns import Turn
from pegwise.words import _


@dataclass(frozen=True)
class PlayerView:
    """`turns` and `secret` are null unless this seat may see them. In a duel `secret` is the one that the player hides.

    `left` counts the codes that fit their clues. `racing` says that they take part in this round, and `ready` that
    they have hidden a secret. `wins` includes a round that is over.
    """

    id: int
    name: str
    guesses: int
    left: int
    cracked: bool
    finished: bool
    resigned: bool
    away: bool
    watches: bool
    racing: bool
    ready: bool
    wants_rematch: bool
    wins: int
    turns: tuple[Turn, ...] | None
    secret: str | None


@dataclass(frozen=True)
class EarlierRound:
    """`guesses` is how many of this seat's the server took."""

    secret: str
    guesses: int


@dataclass(frozen=True)
class RoomView:
    """`you`, `turn`, `starter`, `winner` and `winners` are places among the `players`, the first of whom is the maker.

    `winner` is null for a draw. `earlier_rounds` lets a page that was away finish a race's earlier games.
    """

    version: int
    kind: Kind
    rules: str
    round: int
    status: Phase
    players: list[PlayerView]
    you: int
    turn: int | None = None
    starter: int | None = None
    winner: int | None = None
    winners: tuple[int, ...] = ()
    can_claim: bool = False
    claimed: bool = False
    closed: bool = False
    hides_names: bool = False
    earlier_rounds: tuple[EarlierRound, ...] = ()


@dataclass(frozen=True)
class Doorway:
    """What someone who has the code sees before joining."""

    kind: Kind
    rules: str
    maker: str


def doorway_of(room: Room) -> Doorway:
    """Raises PegwiseError if nobody can join."""
    room.check_has_space()
    return Doorway(room.kind, room.rules, _name_for_others(room, room.players[0]))


def _name_for_others(room: Room, player: Player) -> str:
    return _("Player {player}", player=player.id) if room.hides_names else player.name


def _player_view(
    room: Room, player: Player, now: float, *, name: str, shows_turns: bool, secret: str | None, wins: int = 0
) -> PlayerView:
    return PlayerView(
        id=player.id,
        name=name,
        guesses=len(player.turns),
        left=player.turns[-1].after if player.turns else room.game_rules.codes,
        cracked=player.has_cracked,
        finished=races.has_finished(room, player),
        resigned=player.resigned,
        away=player.is_away(now),
        watches=player.watches,
        racing=bool(player.turns) or not (player.watches or player.sits_out),
        ready=player.secret is not None,
        wants_rematch=player.wants_rematch,
        wins=wins,
        turns=player.turns if shows_turns else None,
        secret=secret,
    )


def _duel_view(room: Room, you: int, now: float) -> RoomView:
    duel = duels.duel_of(room)
    players = [
        _player_view(
            room,
            player,
            now,
            name=player.name,
            shows_turns=True,
            secret=player.secret if place == you or duel.phase == "over" else None,
            wins=player.wins + (place == duel.winner),
        )
        for place, player in enumerate(room.players)
    ]
    return RoomView(
        *(room.version, room.kind, room.rules, room.round, duel.phase, players, you),
        turn=duel.turn,
        starter=duel.starter,
        winner=duel.winner,
        winners=() if duel.winner is None else (duel.winner,),
        can_claim=duels.can_claim(room, you, now),
        claimed=room.is_claimed,
    )


def _race_view(room: Room, you: int, now: float) -> RoomView:
    """Others' guesses give the code away, so until the end only those who have cracked it see them."""
    knows_secret = room.is_ended or room.players[you].has_cracked
    players = [
        _player_view(
            room,
            player,
            now,
            name=player.name if you in (0, place) else _name_for_others(room, player),
            shows_turns=knows_secret or place == you,
            secret=room.secrets[-1] if room.is_ended or (knows_secret and place == you) else None,
        )
        for place, player in enumerate(room.players)
    ]
    played = room.players[you].played
    winners = tuple(races.winners_of(room))
    return RoomView(
        *(room.version, room.kind, room.rules, room.round, races.phase_of(room), players, you),
        winner=winners[0] if len(winners) == 1 else None,
        winners=winners,
        closed=room.is_closed,
        hides_names=room.hides_names,
        earlier_rounds=tuple(
            EarlierRound(code, played.get(number, 0)) for number, code in enumerate(room.secrets[:-1], 1)
        ),
    )


def view_of(room: Room, seat: str, now: float) -> RoomView:
    """Raises PegwiseError if no player has this hashed seat."""
    return (_duel_view if room.kind == "duel" else _race_view)(room, room.place_of(seat), now)
