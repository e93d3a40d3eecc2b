"""All that can be done with live rooms, for one server process. Every method may raise PegwiseError."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from pegwise.errors import PegwiseError
from pegwise.game.rules import Rules
from pegwise.rooms.codes import hash_of, tidy_code
from pegwise.rooms.gate import Gate
from pegwise.rooms.keeper import Change, Keeper, unknown_room
from pegwise.rooms.moves import Move, after_move
from pegwise.rooms.room import Kind, Room, open_room
from pegwise.rooms.stores import Store
from pegwise.rooms.views import Doorway, RoomView, doorway_of, view_of
from pegwise.rooms.waiting import Waiters

LONGEST_WAIT = 20.0
_SECONDS_BETWEEN_SWEEPS = 60


def _code_in(text: str) -> str:
    if code := tidy_code(text):
        return code
    raise unknown_room()


class Rooms:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._now = now
        self._keeper = Keeper(store, now)
        self._waiters = Waiters(self._keeper)
        self._gate = Gate()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(work) for work in (self._waiters.watch_store(), self._keep_sweeping())]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._keeper.close()

    async def open(self, kind: Kind, rules: Rules, seat: str, name: str, watches: bool) -> str:
        """The new room's code."""
        return await self._keeper.add(open_room(kind, rules, hash_of(seat), name, self._now(), watches))

    async def doorway(self, text: str) -> Doorway:
        code = _code_in(text)
        async with self._gate.passing():
            return doorway_of(await self._keeper.read(code))

    async def join(self, text: str, seat: str, name: str) -> None:
        code = _code_in(text)
        async with self._gate.passing():
            await self._change(code, lambda room, now: room.joined_by(hash_of(seat), name, now))

    async def move(self, text: str, seat: str, move: Move) -> RoomView:
        code, hashed = _code_in(text), hash_of(seat)
        async with self._gate.for_a_seat():
            room = await self._change(code, lambda room, now: after_move(room, hashed, move, now))
        return view_of(room, hashed, self._now())

    async def view(self, text: str, seat: str, after: int | None = None) -> RoomView:
        """With `after`, it waits a while for a later version."""
        code, hashed = _code_in(text), hash_of(seat)
        if after is not None:
            with self._waiters.waiter(code, hashed) as waiter, suppress(TimeoutError):
                room = await self._visit(code, hashed)
                # A store that has lost its latest writes is behind the page, which must not wait for it.
                if room.version == after:
                    async with asyncio.timeout(LONGEST_WAIT):
                        room = await waiter.room_after(after)
                return view_of(room, hashed, self._now())
        return view_of(await self._visit(code, hashed), hashed, self._now())

    async def _visit(self, code: str, hashed: str) -> Room:
        async with self._gate.for_a_seat():
            return await self._change(code, lambda room, now: room.visited_by(hashed, now))

    async def _change(self, code: str, change: Change) -> Room:
        room = await self._keeper.change(code, change)
        self._waiters.tell(code, room)
        return room

    async def _keep_sweeping(self) -> None:
        while True:
            with suppress(PegwiseError):
                await self._keeper.sweep()
            await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
