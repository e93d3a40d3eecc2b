"""A seat's move in a room. One that has been made already changes nothing, so any move is safe to repeat."""

from dataclasses import dataclass, replace

from pegwise.errors import PegwiseError
from pegwise.game.notation.codes import parse_guess
from pegwise.game.state import random_code
from pegwise.rooms import duels, races
from pegwise.rooms.room import Room
from pegwise.words import _, one_of

_DUELS_OWN = ("secret", "rematch", "claim")
_MAKERS_OWN = ("start", "end", "remove", "close", "hide_names", "watch")
_NAMES = ("guess", "resign", *_DUELS_OWN, *_MAKERS_OWN)
_SWITCHES = ("close", "hide_names", "watch")


@dataclass(frozen=True)
class Move:
    """One field is set, and a guess has its `row` from 1. With a `round`, it is void once the next has begun."""

    guess: str | None = None
    row: int | None = None
    resign: bool | None = None
    secret: str | None = None
    rematch: bool | None = None
    claim: bool | None = None
    start: bool | None = None
    end: bool | None = None
    remove: int | None = None
    close: bool | None = None
    hide_names: bool | None = None
    watch: bool | None = None
    round: int | None = None

    @property
    def name(self) -> str:
        """Raises PegwiseError unless it is just one move."""
        given = {name: value for name in _NAMES if (value := getattr(self, name)) is not None}
        names = [name for name, value in given.items() if value is not False or name in _SWITCHES]
        if len(names) != 1:
            raise PegwiseError("request-invalid", f"A move has just one of {one_of(_NAMES)}.")
        return names[0]


def _after_guess(room: Room, place: int, text: str, row: int | None) -> Room:
    if row is None or row < 1:
        raise PegwiseError("request-invalid", "A guess needs its row, from 1.")
    code = parse_guess(room.game_rules, text)
    played = [turn.guess for turn in room.players[place].turns]
    if played[row - 1 : row] == [code]:
        return room
    if row != len(played) + 1:
        raise PegwiseError("out-of-turn", _("Your next guess is number {row}.", row=len(played) + 1))
    return (duels.guess if room.kind == "duel" else races.guess)(room, place, code)


def _check_may_make(room: Room, place: int, name: str) -> None:
    if name in (_MAKERS_OWN if room.kind == "duel" else _DUELS_OWN):
        raise PegwiseError("request-invalid", f"A {room.kind} has no move {name}.")
    if name in _MAKERS_OWN and place != 0:
        raise PegwiseError("seat-not-maker", _("Only the maker of the room can do that."))


def _after(room: Room, place: int, move: Move, now: float) -> Room:
    _check_may_make(room, place, move.name)
    match move:
        case Move(round=int(number)) if number < room.round:
            return room
        case Move(guess=str(text)):
            return _after_guess(room, place, text, move.row)
        case Move(resign=True):
            return (duels.resign if room.kind == "duel" else races.resign)(room, place)
        case Move(secret=str(text)):
            return duels.hide(room, place, text)
        case Move(rematch=True):
            return duels.ask_for_rematch(room, place)
        case Move(claim=True):
            return duels.claim(room, place, now)
        case Move(start=True):
            return races.start(room, random_code(room.game_rules))
        case Move(end=True):
            return races.end(room)
        case Move(remove=int(player_id)):
            return races.remove(room, player_id)
        case Move(close=bool(is_closed)):
            return replace(room, is_closed=is_closed)
        case Move(hide_names=bool(hides_names)):
            return replace(room, hides_names=hides_names)
        case _:
            return races.watch(room, bool(move.watch))


def after_move(room: Room, seat: str, move: Move, now: float) -> Room:
    """Raises PegwiseError for a move that this hashed seat may not make now."""
    room = room.visited_by(seat, now)
    moved = _after(room, room.place_of(seat), move, now)
    return room if moved == room else moved.changed_at(now)
