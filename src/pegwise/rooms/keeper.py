"""Rooms in a store. Each change is atomic, and runs on one of a few threads so that it holds up nothing else."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import lru_cache
from typing import TypeVar
from weakref import WeakValueDictionary

from pydantic import TypeAdapter, ValidationError

from pegwise.errors import PegwiseError
from pegwise.rooms.codes import new_code
from pegwise.rooms.room import Room
from pegwise.rooms.stores import Store, StoreError
from pegwise.words import _, without_controls

MOST_ROOMS = 10_000
_THREADS = 4
_SECONDS_TO_ANSWER = 3
_ROOM = TypeAdapter(Room)

Result = TypeVar("Result")
# It is given the time, and may be called again if another process has changed the room meanwhile.
Change = Callable[[Room, float], Room]

logger = logging.getLogger("pegwise")


def unknown_room() -> PegwiseError:
    return PegwiseError("room-unknown", _("There is no room with this code. A room ends a day after its last move."))


def text_of(room: Room) -> str:
    return _ROOM.dump_json(room).decode()


@lru_cache(maxsize=32)  # A whole class reads each text.
def room_in(text: str) -> Room:
    try:
        return _ROOM.validate_json(text)
    except ValidationError:
        raise StoreError("a room is damaged, or was written by a newer Pegwise") from None


class Keeper:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self.now = now
        self._store = store
        self._threads = ThreadPoolExecutor(_THREADS, "pegwise-rooms")
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self._is_failing = False

    async def add(self, room: Room) -> str:
        """Its new code."""
        return await self._run(lambda: self._add(room))

    async def read(self, code: str) -> Room:
        return await self._run(lambda: self._read(code)[1])

    async def change(self, code: str, change: Change) -> Room:
        """A room's changes in this process take turns, so only other processes can make one try again."""
        lock = self._locks.setdefault(code, asyncio.Lock())
        return await self._run(lambda: self._change(code, change), lock)

    async def changed_since(self, tick: int) -> tuple[int, list[str]]:
        return await self._run(lambda: self._store.changed_since(tick))

    async def sweep(self) -> None:
        await self._run(lambda: self._store.sweep(self.now()))
        room_in.cache_clear()

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._store.close()

    async def _run(self, work: Callable[[], Result], lock: asyncio.Lock | None = None) -> Result:
        try:
            async with asyncio.timeout(_SECONDS_TO_ANSWER), lock or asyncio.Lock():
                result = await asyncio.wrap_future(self._threads.submit(copy_context().run, work))
        except (StoreError, TimeoutError) as error:
            if not self._is_failing:
                cause = without_controls(str(error)) or "it does not answer"
                logger.warning("The store of live rooms fails: %s. Other play is not affected.", cause)
            self._is_failing = True
            fault = _("Live rooms cannot be reached just now. Every other way to play works.")
            raise PegwiseError("rooms-unavailable", fault) from None
        self._is_failing = False
        return result

    def _add(self, room: Room) -> str:
        if self._store.sweep(room.moved) >= MOST_ROOMS:
            raise PegwiseError("busy", _("This site has as many rooms as it can hold. Try again later."))
        while not self._store.swap(code := new_code(), None, text_of(room), room.moved, room.expires):
            pass
        return code

    def _read(self, code: str) -> tuple[str, Room]:
        text = self._store.read(code)
        if text is None or (room := room_in(text)).expires <= self.now():
            raise unknown_room()
        return text, room

    def _change(self, code: str, change: Change) -> Room:
        while True:
            now = self.now()
            text, room = self._read(code)
            changed = change(room, now)
            if changed == room or self._store.swap(code, text, text_of(changed), now, changed.expires):
                return changed
