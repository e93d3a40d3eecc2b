"""Requests that wait for a room to change. One task asks the store what other processes have written."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from pegwise.errors import PegwiseError
from pegwise.rooms.keeper import Keeper
from pegwise.rooms.room import Room
from pegwise.words import _

MOST_WAITING = 2000
MOST_WAITING_FOR_A_SEAT = 8
_SECONDS_BETWEEN_LOOKS = 0.025
_SECONDS_AFTER_A_FAULT = 1.0


@dataclass(eq=False)
class Waiter:
    """`room` is the latest that it has been given."""

    room: Room | None = None
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def give(self, room: Room) -> None:
        if not self.room or room.version > self.room.version:
            self.room = room
            self.news.set()

    async def room_after(self, version: int) -> Room:
        while not self.room or self.room.version <= version:
            self.news.clear()
            await self.news.wait()
        return self.room


class Waiters:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._by_code: dict[str, set[Waiter]] = {}
        self._by_seat = Counter[str]()
        self._count = 0
        self._is_anyone_waiting = asyncio.Event()

    @contextmanager
    def waiter(self, code: str, seat: str) -> Iterator[Waiter]:
        """Raises PegwiseError if too many wait."""
        if self._count >= MOST_WAITING or self._by_seat[seat] >= MOST_WAITING_FOR_A_SEAT:
            raise PegwiseError("busy", _("Too many pages are waiting for a move. Try again in a moment."))
        waiter = Waiter()
        self._by_code.setdefault(code, set()).add(waiter)
        self._by_seat[seat] += 1
        self._count += 1
        self._is_anyone_waiting.set()
        try:
            yield waiter
        finally:
            self._count -= 1
            self._by_seat[seat] -= 1
            self._by_code[code].remove(waiter)
            if not self._by_seat[seat]:
                del self._by_seat[seat]
            if not self._by_code[code]:
                del self._by_code[code]
            if not self._count:
                self._is_anyone_waiting.clear()

    def tell(self, code: str, room: Room) -> None:
        for waiter in self._by_code.get(code, ()):
            waiter.give(room)

    async def watch_store(self) -> None:
        """For as long as the server runs."""
        tick = 0
        while await self._is_anyone_waiting.wait():
            try:
                latest, codes = await self._keeper.changed_since(tick)
            except PegwiseError:
                await asyncio.sleep(_SECONDS_AFTER_A_FAULT)
                continue
            await asyncio.gather(*(self._tell_afresh(code) for code in codes if code in self._by_code))
            # A store that was emptied counts from the start again.
            tick = latest if latest >= tick else 0
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def _tell_afresh(self, code: str) -> None:
        with suppress(PegwiseError):  # Its waiters meet the same fault when their time is up.
            self.tell(code, await self._keeper.read(code))
