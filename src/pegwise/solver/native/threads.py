"""The threads of one search, and the flag that stops them."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from types import TracebackType
from typing import Self, TypeVar

import numpy as np

from pegwise.errors import PegwiseError

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_THREADS = 256


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_count(wanted: int | None) -> int:
    if wanted is not None and not 1 <= wanted <= MAX_THREADS:
        raise PegwiseError("threads-invalid", f"Use 1 to {MAX_THREADS} threads, not {wanted}.")
    return wanted or min(cores(), MAX_THREADS)


class Threads:
    """Runs kernels off the calling thread, which stays free to take Ctrl-C. Leaving the block stops them."""

    def __init__(self, threads: int | None = None) -> None:
        self.count = thread_count(threads)
        self.stop = np.zeros(1, np.uint8)
        self._pool = ThreadPoolExecutor(self.count, thread_name_prefix="pegwise-search")

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.stop[0] = 1
        self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """The results, in the order of the tasks."""
        for future in [self._pool.submit(work, task) for task in tasks]:
            # On Windows, a wait without a timeout cannot be interrupted.
            while not future.done():
                wait([future], timeout=0.1)
            yield future.result()
