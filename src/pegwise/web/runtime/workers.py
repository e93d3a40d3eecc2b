"""A process that does one job at a time for the server, and can be ended at any moment."""

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pegwise.errors import PegwiseError

_NICENESS = 10


def when_parent_ends(action: Callable[[], object]) -> None:
    """In a child process: act once the parent has gone, however it went."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            action()

    threading.Thread(target=watch, daemon=True).start()


def _work(pipe: Any, prepare: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    when_parent_ends(lambda: os._exit(0))
    if prepare:
        prepare()
    with suppress(EOFError, ConnectionError):
        pipe.send((None, None))
        while True:
            job = pipe.recv()
            try:
                pipe.send((job(), None))
            except Exception as error:
                if not isinstance(error, PegwiseError):
                    error.add_note(traceback.format_exc())
                pipe.send((None, error))


class Worker:
    def __init__(self, prepare: Callable[[], object] | None) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, prepare), daemon=True)
        self._process.start()
        theirs.close()

    async def _exchange(self, job: Callable[[], Any] | None) -> Any:
        def exchange() -> Any:
            if job:
                self._pipe.send(job)
            return self._pipe.recv()

        try:
            result, error = await asyncio.to_thread(exchange)
        except (EOFError, OSError):
            raise ChildProcessError("it has ended") from None
        if error:
            raise error
        return result

    async def ready(self) -> None:
        """Raises ChildProcessError if the process ends first."""
        await self._exchange(None)

    async def do(self, job: Callable[[], Any]) -> Any:
        """The job's result, or its error. Raises ChildProcessError if the process ends first."""
        return await self._exchange(job)

    def end(self) -> None:
        self._process.kill()
