"""Recent answers that are the same for everyone."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from pegwise.words import LANGUAGE

Answer = TypeVar("Answer")


class RecentAnswers(Generic[Answer]):
    """The `most` that were last asked for, each in its language. No question may hold a player's text or guesses."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[Hashable, Answer] = OrderedDict()
        self._coming: dict[Hashable, asyncio.Task[Answer]] = {}

    async def answer(self, question: Hashable, find: Callable[[], Coroutine[Any, Any, Answer]]) -> Answer:
        """Those who ask at the same time share one call of `find`. Its error is not kept."""
        key = (LANGUAGE.get().code, question)
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if key not in self._coming:
            self._coming[key] = asyncio.create_task(find())
            self._coming[key].add_done_callback(lambda _task: self._keep(key))
        # One who leaves must not cancel it for the others.
        return await asyncio.shield(self._coming[key])

    def _keep(self, key: Hashable) -> None:
        found = self._coming.pop(key)
        if found.cancelled() or found.exception():
            return
        self._kept[key] = found.result()
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
