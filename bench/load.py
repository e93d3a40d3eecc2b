"""One server under load, on loopback, in bounded runs: `python -m bench.load`."""

import asyncio
import json
import random
import re
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from itertools import cycle, islice

import psutil

from bench.common import percentile, report
from bench.reviews import poor_game
from pegwise import Rules
from tests.support.servers import fetch, serving

CLIENTS = 8
Send = Callable[[bytes], Awaitable[int]]


def request(path: str, body: object = None) -> bytes:
    if body is None:
        return f"GET {path} HTTP/1.1\r\nHost: bench\r\n\r\n".encode()
    text = json.dumps(body, separators=(",", ":"))
    head = f"POST /api/v1/{path} HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json"
    return f"{head}\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()


@asynccontextmanager
async def connection(port: int) -> AsyncIterator[Send]:
    """A bare client, so that the server and not the client sets the pace."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    async def send(data: bytes) -> int:
        writer.write(data)
        head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 60)
        await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        return int(head[9:12])

    yield send
    writer.close()


async def rate(port: int, requests: list[bytes], count: int) -> float:
    queue = islice(cycle(requests), count)

    async def client() -> None:
        async with connection(port) as send:
            for data in queue:
                assert await send(data) == 200

    began = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    return count / (time.perf_counter() - began)


async def slow_guess(port: int, play: bytes) -> float:
    """The 95th percentile of 1,000 guesses, one every few milliseconds."""
    times = []
    async with connection(port) as send:
        for _ in range(1000):
            await asyncio.sleep(0.005)
            began = time.perf_counter()
            assert await send(play) == 200
            times.append(time.perf_counter() - began)
    return percentile(times, 95)


async def ask_for_reviews(port: int, seed: int, statuses: Counter[int]) -> None:
    secret, guesses = poor_game(Rules.parse("5x8-blanks"), random.Random(seed))
    review = request("review", {"rules": "5x8-blanks", "secret": secret, "guesses": guesses})
    async with connection(port) as send:
        for _ in range(1000):
            statuses[await send(review)] += 1
            await asyncio.sleep(0.1)  # Ten times as eager as Retry-After asks.


async def measure(url: str, server: psutil.Process) -> None:
    port, draw = int(url.rsplit(":", 1)[1]), random.Random(1)
    token = fetch(f"{url}/api/v1/games", {"secret": "6666"})["token"]
    games = [[Rules().code_at(draw.randrange(1295)) for _ in range(4)] for _ in range(25_000)]
    plays, health = [request("play", {"token": token, "guesses": game}) for game in games], [request("/healthz")]
    async with connection(port) as send:
        assert 200 in [await send(request("suggest", {})) for _ in range(100)], "the solver never warmed up"

    pairs = [(await rate(port, health, 5000), await rate(port, plays, 5000)) for _ in range(7)]
    report("/healthz", statistics.median(healthz for healthz, _ in pairs), "per s")
    report("play, with four guesses", statistics.median(play for _, play in pairs), "per s")
    report("play against /healthz", statistics.median(play / healthz for healthz, play in pairs), "times", at_least=0.5)

    idle, statuses = await slow_guess(port, plays[0]), Counter[int]()
    reviewers = [asyncio.create_task(ask_for_reviews(port, seed, statuses)) for seed in range(CLIENTS)]
    await asyncio.sleep(2)
    busy = await slow_guess(port, plays[0])
    for reviewer in reviewers:
        reviewer.cancel()
    report("95th percentile of a guess, idle", 1000 * idle, "ms")
    report(f"and during heavy reviews {dict(statuses)}", 1000 * busy, "ms")
    report("busy against idle", busy / idle, "times", at_most=10)

    others = [request("games", {}), request("hint", {"token": token}), request("/api/v1/today"), request("/mastermind")]
    mixed = [others[n // 4 % 4] if n % 4 == 0 else play for n, play in enumerate(plays)]
    await rate(port, mixed, 5000)
    before = server.memory_info().rss / 1e6
    await rate(port, mixed, 100_000)
    report("server memory before 100,000 mixed requests", before, "MB")
    report("growth over them", server.memory_info().rss / 1e6 - before, "MB", at_most=2)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(env={"PEGWISE_DATA_DIR": folder}) as server:
        asyncio.run(measure(server.url, psutil.Process(server.pid)))


if __name__ == "__main__":
    main()
