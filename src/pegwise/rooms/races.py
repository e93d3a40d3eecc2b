"""A room's race: everyone plays the one code, and fewer guesses wins."""

from dataclasses import replace

from pegwise.errors import PegwiseError
from pegwise.game.duel import Phase
from pegwise.game.scoring import answer
from pegwise.rooms.room import MOST_PLAYERS, Player, Room
from pegwise.space.turns import count_turns
from pegwise.words import _


def phase_of(room: Room) -> Phase:
    if not room.secrets:
        return "waiting"
    return "over" if room.is_ended else "playing"


def has_finished(room: Room, player: Player) -> bool:
    return player.has_cracked or player.resigned or len(player.turns) == room.game_rules.max_guesses()


def winners_of(room: Room) -> list[int]:
    """Their places, once the round is over."""
    lengths = {place: len(player.turns) for place, player in enumerate(room.players) if player.has_cracked}
    fewest = min(lengths.values(), default=0)
    return [place for place, length in lengths.items() if length == fewest and room.is_ended]


def _ended_if_all_finished(room: Room) -> Room:
    has_ended = bool(room.contestants) and all(has_finished(room, player) for player in room.contestants)
    return replace(room, is_ended=True) if has_ended else room


def _check_is_racing(room: Room, place: int) -> None:
    player = room.players[place]
    if phase_of(room) == "waiting" or player.watches:
        raise PegwiseError("out-of-turn", _("It is not your turn."))
    if room.is_ended or has_finished(room, player):
        raise PegwiseError("game-over", _("This game is over, so it takes no more guesses."))


def guess(room: Room, place: int, code: str) -> Room:
    _check_is_racing(room, place)
    clues = [*(turn.clue for turn in room.players[place].turns), answer(room.secrets[-1], code)]
    return _ended_if_all_finished(room.with_player(place, turns=count_turns(room.game_rules, clues)))


def resign(room: Room, place: int) -> Room:
    if room.players[place].resigned:
        return room
    _check_is_racing(room, place)
    return _ended_if_all_finished(room.with_player(place, resigned=True))


def start(room: Room, secret: str) -> Room:
    if phase_of(room) == "playing":
        return room
    players = tuple(
        replace(player.for_next_round(), played=player.played | {room.round: len(player.turns)})
        for player in room.players
    )
    return replace(room, players=players, round=room.round + 1, secrets=(*room.secrets, secret), is_ended=False)


def end(room: Room) -> Room:
    if phase_of(room) == "waiting":
        raise PegwiseError("out-of-turn", _("The race has not started."))
    return replace(room, is_ended=True)


def remove(room: Room, player_id: int) -> Room:
    """The maker stays."""
    maker, *others = room.players
    players = (maker, *(player for player in others if player.id != player_id))
    return _ended_if_all_finished(replace(room, players=players))


def watch(room: Room, watches: bool) -> Room:
    """Whether the maker plays, which is settled between rounds."""
    if room.players[0].watches == watches:
        return room
    if phase_of(room) == "playing":
        raise PegwiseError("out-of-turn", _("This round is not over yet."))
    if not watches and len(room.contestants) >= MOST_PLAYERS["race"]:
        raise PegwiseError("room-full", _("This room is full."))
    return room.with_player(0, watches=watches, sits_out=room.is_ended)
