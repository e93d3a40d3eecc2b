"""Slows the trying of codes. No address is kept, so all who have no seat share it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pegwise.errors import PegwiseError
from pegwise.words import _

WRONG = ("room-unknown", "seat-invalid")
# A wrong try keeps its lane shut so long, so a process answers two a second.
SECONDS_SHUT = 2.0
_LANES = 4
_SECONDS_TO_WAIT = 2.5


class Gate:
    def __init__(self) -> None:
        self._lanes = asyncio.Semaphore(_LANES)

    @asynccontextmanager
    async def passing(self) -> AsyncIterator[None]:
        """Around a try. A right code waits for a lane too, or its quick answer would tell it from the wrong ones."""
        try:
            await asyncio.wait_for(self._lanes.acquire(), _SECONDS_TO_WAIT)
        except TimeoutError:
            fault = _("Too many wrong codes have been tried just now. Try again in a moment.")
            raise PegwiseError("too-many-tries", fault) from None
        is_wrong = False
        try:
            yield
        except PegwiseError as error:
            is_wrong = error.kind in WRONG
            raise
        finally:
            asyncio.get_running_loop().call_later(SECONDS_SHUT if is_wrong else 0, self._lanes.release)

    @asynccontextmanager
    async def for_a_seat(self) -> AsyncIterator[None]:
        """A right seat never waits. A wrong one must pass the gate to learn whether its room exists."""
        try:
            yield
        except PegwiseError as error:
            if error.kind not in WRONG:
                raise
            async with self.passing():
                raise
