"""The bounded pools in which searches run and long inputs are read.

They are other processes, at a low priority, so a guess never waits for one and the server
itself never loads the solver. Once a pool has had a long job, it keeps one more process for short ones alone.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, ParamSpec, TypeVar, cast

from pegwise.errors import PegwiseError
from pegwise.solver.native.threads import cores
from pegwise.web.runtime.languages import speaking
from pegwise.web.runtime.workers import Worker
from pegwise.words import LANGUAGE, Language, _

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Length = Literal["short", "long"]

# In seconds. A job may wait for a process as long as it may run.
DEADLINE = 10.0
# With its kernels cached a process is ready sooner than this, so a request may as well wait.
_PATIENCE = 2.0
# A job whose client has left may run on this long, since a new process would take no less.
_GRACE = 0.5
_LONGEST_REST = 60.0
_MOST_PROCESSES = 4

logger = logging.getLogger("pegwise")


def search_processes(server_workers: int) -> int:
    return max(1, min(cores() // 2 // server_workers, _MOST_PROCESSES))


@dataclass(frozen=True, eq=False)
class _Job:
    work: Callable[[], Any]
    length: Length
    language: Language
    begun: asyncio.Event
    outcome: "asyncio.Future[Any]"  # Cancelled when its client leaves.


@dataclass(eq=False)
class _Lane:
    """Up to `room` processes, which take the jobs of these lengths."""

    lengths: tuple[Length, ...]
    room: int
    ready: int = 0
    keepers: list[asyncio.Task[None]] = field(default_factory=list)


class Pool:
    """It holds `capacity` jobs of each length, so that long ones cannot take the places of short ones."""

    def __init__(self, processes: int, waiting: int, prepare: Callable[[], object] | None = None) -> None:
        self.capacity = processes + waiting
        self._prepare = prepare
        self._main = _Lane(("short", "long"), processes)
        self._express = _Lane(("short",), 1)
        self._taken = Counter[Length]()
        self._waiting: list[_Job] = []
        self._arrival = asyncio.Event()

    @property
    def ready(self) -> int:
        """How many processes can take any job."""
        return self._main.ready

    def start(self) -> None:
        """Start one more process, if there is room for it."""
        self._widen(self._main)

    async def close(self) -> None:
        keepers = self._main.keepers + self._express.keepers
        for keeper in keepers:
            keeper.cancel()
        await asyncio.gather(*keepers, return_exceptions=True)

    async def run(
        self, length: Length, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """The work's result. Raises PegwiseError if it cannot begin soon or takes too long."""
        busy = PegwiseError("busy", _("The coach is busy with other games. Try again in a moment."))
        if self._taken[length] >= self.capacity:
            raise busy
        none_is_starting = self.ready == len(self._main.keepers)
        if none_is_starting and self._taken.total() >= self.ready:
            self.start()
        outcome = asyncio.get_running_loop().create_future()
        job = _Job(partial(work, *args, **kwargs), length, LANGUAGE.get(), asyncio.Event(), outcome)
        self._taken[length] += 1
        self._waiting.append(job)
        self._arrival.set()
        try:
            await self._wait_for_a_worker(job)
            if length == "long":  # No sooner, or two processes would compile the kernels.
                self._widen(self._express)
            try:
                await asyncio.wait_for(job.begun.wait(), DEADLINE)
            except TimeoutError:
                raise busy from None
            return cast(Result, await job.outcome)
        finally:
            self._taken[length] -= 1
            job.outcome.cancel()
            if job in self._waiting:
                self._waiting.remove(job)

    def _widen(self, lane: _Lane) -> None:
        if len(lane.keepers) < lane.room:
            lane.keepers.append(asyncio.create_task(self._keep_a_worker(lane)))

    async def _wait_for_a_worker(self, job: _Job) -> None:
        steps = 40
        lanes = [lane for lane in (self._main, self._express) if job.length in lane.lengths]
        while self._prepare and not job.begun.is_set() and not any(lane.ready for lane in lanes):
            if (steps := steps - 1) < 0:
                raise PegwiseError(
                    "warming-up", _("The coach is warming up. The first start takes about half a minute.")
                )
            await asyncio.sleep(_PATIENCE / 40)

    async def _keep_a_worker(self, lane: _Lane) -> None:
        """One place in the pool: its process is replaced whenever it dies or has to be ended."""
        rest = 0.0
        while True:
            await asyncio.sleep(rest)
            worker = None
            try:
                worker = Worker(self._prepare)
                await worker.ready()
                rest = 0.0
                await self._serve(lane, worker)
            except OSError as error:
                rest = min(2 * rest + 1, _LONGEST_REST)
                logger.warning("A search process cannot start, since %s. The next try is in %d s.", error, rest)
            finally:
                if worker:
                    worker.end()

    async def _serve(self, lane: _Lane, worker: Worker) -> None:
        lane.ready += 1
        try:
            while await _do(worker, await self._next_job(lane)):
                pass
        finally:
            lane.ready -= 1

    async def _next_job(self, lane: _Lane) -> _Job:
        while not (job := next((job for job in self._waiting if job.length in lane.lengths), None)):
            self._arrival.clear()
            await self._arrival.wait()
        self._waiting.remove(job)
        return job


async def _do(worker: Worker, job: _Job) -> bool:
    """Settle the job. Returns whether the worker is fit for another."""
    job.begun.set()
    LANGUAGE.set(job.language)
    doing = asyncio.create_task(worker.do(partial(speaking, job.language, job.work)))
    try:
        await asyncio.wait([doing, job.outcome], timeout=DEADLINE, return_when=asyncio.FIRST_COMPLETED)
        if job.outcome.cancelled():
            await asyncio.wait([doing], timeout=_GRACE)
        fault = doing.exception() if doing.done() else TimeoutError()
    finally:
        doing.cancel()
    with suppress(asyncio.InvalidStateError):  # Its client has left.
        if isinstance(fault, TimeoutError):
            job.outcome.set_exception(
                PegwiseError("search-timeout", _("The coach took too long over this, and gave up."))
            )
            logger.warning("A search was ended after %d s, and its process is replaced.", DEADLINE)
        elif isinstance(fault, ChildProcessError):
            job.outcome.set_exception(PegwiseError("busy", _("The coach is restarting. Try again in a moment.")))
            logger.warning("A search process has ended, and is replaced.")
        elif fault:
            job.outcome.set_exception(fault)
        else:
            job.outcome.set_result(doing.result())
    return not isinstance(fault, TimeoutError | ChildProcessError)
