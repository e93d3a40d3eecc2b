"""The processes that search."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from pegwise import PegwiseError
from pegwise.web.runtime import searches


def with_pool(scenario, prepare=int):
    async def main():
        pool = searches.Pool(1, 3, prepare)
        try:
            await scenario(pool)
        finally:
            await pool.close()

    with ThreadPoolExecutor() as thread:  # The browser tests may have left a loop running on this one.
        thread.submit(asyncio.run, main()).result()


async def kind_of(search):
    try:
        return await search
    except PegwiseError as error:
        return error.kind


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(searches, "_PATIENCE", 30)


def test_it_warms_up_is_bounded_and_outlives_a_crash(monkeypatch):
    async def scenario(pool):
        with monkeypatch.context() as patch:
            patch.setattr(searches, "_PATIENCE", 0)
            assert await kind_of(pool.run("short", abs, -1)) == "warming-up"
        crowd = await asyncio.gather(*(kind_of(pool.run("short", abs, -1)) for _ in range(pool.capacity + 3)))
        assert crowd == [1] * pool.capacity + ["busy"] * 3
        assert await kind_of(pool.run("short", os._exit, 1)) == "busy"
        assert await pool.run("short", abs, -1) == 1
        with pytest.raises(ZeroDivisionError):
            await pool.run("short", divmod, 1, 0)

    with_pool(scenario)


def test_a_stuck_search_is_ended_and_its_process_replaced(monkeypatch):
    async def scenario(pool):
        stuck = psutil.Process(await pool.run("short", os.getpid))
        with monkeypatch.context() as patch:
            patch.setattr(searches, "DEADLINE", 0.5)
            assert await kind_of(pool.run("short", signal.pause)) == "search-timeout"
        assert await pool.run("short", os.getpid) != stuck.pid
        assert not stuck.is_running() or stuck.status() == "zombie"

    with_pool(scenario)


def test_searches_whose_clients_have_left_are_dropped(tmp_path, monkeypatch):
    async def scenario(pool):
        first = await pool.run("short", os.getpid)
        # Reading a named pipe shows when the search has begun, and never ends while the other end is open.
        pipe = tmp_path / "pipe"
        os.mkfifo(pipe)
        running = asyncio.create_task(pool.run("short", pipe.read_bytes))
        waiting = asyncio.create_task(pool.run("short", os.mkdir, tmp_path / "begun"))
        with await asyncio.to_thread(pipe.open, "wb"):
            running.cancel()
            waiting.cancel()
            assert await pool.run("short", os.getpid) != first
        assert not (tmp_path / "begun").exists()

    monkeypatch.setattr(searches, "DEADLINE", 120)
    with_pool(scenario)


def test_short_jobs_pass_long_ones_and_have_places_of_their_own(tmp_path):
    async def scenario(pool):
        pipe = tmp_path / "pipe"
        os.mkfifo(pipe)
        running = asyncio.create_task(pool.run("long", pipe.read_bytes))
        waiting = [asyncio.create_task(pool.run("long", abs, -1)) for _ in range(pool.capacity - 1)]
        with await asyncio.to_thread(pipe.open, "wb"):
            assert await kind_of(pool.run("long", abs, -1)) == "busy"
            assert [await pool.run("short", abs, -number) for number in (1, 2)] == [1, 2]
            assert not any(job.done() for job in (running, *waiting))
        assert await asyncio.gather(running, *waiting) == [b"", 1, 1, 1]

    with_pool(scenario)


def test_a_process_that_cannot_start_is_tried_ever_less_often(caplog):
    async def scenario(pool):
        pool.start()
        while len(caplog.messages) < 2:
            await asyncio.sleep(0.05)

    with_pool(scenario, partial(os._exit, 1))
    assert [message[-4:] for message in caplog.messages] == ["1 s.", "3 s."]
