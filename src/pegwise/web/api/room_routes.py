"""The routes of live rooms, which are the only games that the server holds."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Field

from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.rooms.codes import new_seat
from pegwise.rooms.moves import Move
from pegwise.rooms.room import Kind
from pegwise.rooms.views import Doorway, RoomView
from pegwise.web.links.letters import plain_name
from pegwise.web.runtime.bodies import Body, Code
from pegwise.web.site import Site

_SHORTEST_OWN_SEAT = 22

RoomCode = Annotated[str, Path(examples=["KM47XP"])]
Name = Annotated[str, Field(max_length=200)]


class RoomBody(Body):
    kind: Kind
    rules: str = DEFAULT_RULES
    name: Name = ""
    watch: bool = False


class JoinBody(Body):
    """With a random `seat` of the player's own making, joining is safe to repeat."""

    name: Name = ""
    seat: Annotated[str, Field(min_length=_SHORTEST_OWN_SEAT, max_length=200)] | None = None


class MoveBody(Body):
    seat: str
    round: int | None = None
    guess: Code | None = None
    row: int | None = None
    resign: bool | None = None
    secret: Code | None = None
    rematch: bool | None = None
    claim: bool | None = None
    start: bool | None = None
    end: bool | None = None
    remove: int | None = None
    close: bool | None = None
    hide_names: bool | None = None
    watch: bool | None = None


class ViewBody(Body):
    seat: str
    after: int | None = None


@dataclass(frozen=True)
class Seat:
    seat: str


@dataclass(frozen=True)
class NewRoom(Seat):
    code: str


def add_room_routes(router: APIRouter, site: Site) -> None:
    rooms = site.rooms

    @router.post("/api/v1/rooms")
    async def open_room(body: RoomBody) -> NewRoom:
        """Open a room. A race's maker plays too, unless they only `watch`."""
        seat = new_seat()
        code = await rooms.open(body.kind, Rules.parse(body.rules), seat, plain_name(body.name), body.watch)
        return NewRoom(seat, code)

    @router.get("/api/v1/rooms/{code}")
    async def doorway(code: RoomCode) -> Doorway:
        """What is played in a room that can be joined."""
        return await rooms.doorway(code)

    @router.post("/api/v1/rooms/{code}/join")
    async def join(code: RoomCode, body: JoinBody) -> Seat:
        """Take a seat, which is a secret that stands for this player."""
        seat = body.seat or new_seat()
        await rooms.join(code, seat, plain_name(body.name))
        return Seat(seat)

    @router.post("/api/v1/rooms/{code}/moves")
    async def move(code: RoomCode, body: MoveBody) -> RoomView:
        """Make one move. The same move sent again changes nothing."""
        return await rooms.move(code, body.seat, Move(**body.model_dump(exclude={"seat"})))

    @router.post("/api/v1/rooms/{code}/view")
    async def view(code: RoomCode, body: ViewBody) -> RoomView:
        """What this seat may see. With `after`, a version, it waits up to 20 s for a later one."""
        return await rooms.view(code, body.seat, body.after)
