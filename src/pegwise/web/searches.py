"""The bounded pool in which searches run.

They run in other processes, at a low priority, so a guess never waits for one and the
server itself never loads Numba.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from pegwise.game.errors import PegwiseError
from pegwise.solver.crew import cores
from pegwise.solver.warmup import warm_up

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_MOST_PROCESSES = 4
_WAITING_PER_PROCESS = 3
# With its kernels cached, a process is ready within this many seconds, so a request may as well wait.
_PATIENCE = 2.0

logger = logging.getLogger("pegwise")


def _begin_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(15)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    warm_up()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class SearchPool:
    def __init__(self, server_workers: int = 1) -> None:
        self._processes = max(1, min(cores() // 2 // server_workers, _MOST_PROCESSES))
        self.capacity = self._processes * (1 + _WAITING_PER_PROCESS)
        self._taken = 0
        self._running: tuple[ProcessPoolExecutor, Future[int]] | None = None

    def start(self) -> tuple[ProcessPoolExecutor, Future[int]]:
        """Start one process, which compiles the kernels while people play. More start as they are needed."""
        if self._running is None:
            pool = ProcessPoolExecutor(self._processes, multiprocessing.get_context("spawn"), _begin_process)
            self._running = pool, pool.submit(os.getpid)
        return self._running

    def close(self) -> None:
        if self._running:
            (pool, _), self._running = self._running, None
            # Before Python 3.14 there is no public way to end a process in mid-search.
            for process in list((pool._processes or {}).values()):
                process.kill()
            pool.shutdown(cancel_futures=True)

    async def run(
        self, search: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """The search's result. Raises PegwiseError at once when the queue is full."""
        if self._taken >= self.capacity:
            raise PegwiseError("busy", "The coach is busy with other games. Try again in a moment.")
        self._taken += 1
        running = None
        try:
            running = pool, ready = self.start()
            if not ready.done():
                await self._wait_for(ready)
            return await asyncio.wrap_future(pool.submit(search, *args, **kwargs))
        except (BrokenProcessPool, OSError) as error:
            logger.warning("The search process is restarting: %s", error)
            if self._running == running:
                self.close()
            raise PegwiseError("busy", "The coach is restarting. Try again in a moment.") from None
        finally:
            self._taken -= 1

    async def _wait_for(self, ready: Future[int]) -> None:
        for _ in range(20):
            await asyncio.sleep(_PATIENCE / 20)
            if ready.done():
                return
        raise PegwiseError("warming-up", "The coach is warming up. The first start takes about half a minute.")
