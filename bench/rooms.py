"""Players who wait in live duels, on one worker: `python -m bench.rooms [REDIS_URL]`."""

import asyncio
import json
import random
import re
import sys
import tempfile
import time
from dataclasses import dataclass, field
from typing import Any

import psutil

from bench.common import percentile, report
from bench.load import request
from tests.support.servers import search_process, serving

SECONDS_A_MOVE = 3
MOVES = 10
SECRET = "9876"
GUESSES = ("0123", "4567", "8901", "2345", "6789")


@dataclass
class Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    @classmethod
    async def open(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def post(self, path: str, **body: object) -> Any:
        self.writer.write(request(path, body))
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        assert head[9:12] == b"200", answer
        return json.loads(answer)


async def post_once(port: int, path: str, **body: object) -> Any:
    """On a connection of its own, as a browser's would be after a pause."""
    connection = await Connection.open(port)
    try:
        return await connection.post(path, **body)
    finally:
        connection.writer.close()


@dataclass
class Duel:
    port: int
    path: str
    seats: tuple[str, str]
    sent: list[float] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)

    @classmethod
    async def open(cls, port: int) -> "Duel":
        room = await post_once(port, "rooms", kind="duel", rules="digits4")
        path = f"rooms/{room['code']}"
        seats = room["seat"], (await post_once(port, f"{path}/join"))["seat"]
        for seat in seats:
            await post_once(port, f"{path}/moves", seat=seat, secret=SECRET)
        return cls(port, path, seats)

    async def watch(self, side: int) -> None:
        """Until the last move. It notes how long each of the other side's took to show."""
        connection = await Connection.open(self.port)
        view = await connection.post(f"{self.path}/view", seat=self.seats[side])
        while sum(player["guesses"] for player in view["players"]) < MOVES:
            known = view["players"][1 - side]["guesses"]
            view = await connection.post(f"{self.path}/view", seat=self.seats[side], after=view["version"])
            if view["players"][1 - side]["guesses"] > known:
                self.delays.append(time.perf_counter() - self.sent[2 * known + 1 - side])
        connection.writer.close()

    async def play(self, draw: random.Random) -> None:
        await asyncio.sleep(SECONDS_A_MOVE)
        for move in range(MOVES):
            await asyncio.sleep(draw.uniform(0.1, 2 * SECONDS_A_MOVE - 0.1))
            row, side = divmod(move, 2)
            self.sent.append(time.perf_counter())
            await post_once(self.port, f"{self.path}/moves", seat=self.seats[side], guess=GUESSES[row], row=row + 1)


async def measure(port: int, server: psutil.Process, players: int) -> float:
    """Returns the server's CPU seconds for a move."""
    draw = random.Random(1)
    duels = [await Duel.open(port) for _ in range(players // 2)]
    before = sum(server.cpu_times()[:2])
    playing = asyncio.gather(*(work for duel in duels for work in (duel.watch(0), duel.watch(1), duel.play(draw))))
    await asyncio.sleep(SECONDS_A_MOVE * MOVES / 2)
    own, threads = server.memory_info().rss, server.num_threads()
    helpers = sum(child.memory_info().rss for child in server.children())
    await playing
    cost = (sum(server.cpu_times()[:2]) - before) / (len(duels) * MOVES)
    delays = [delay for duel in duels for delay in duel.delays]
    assert len(delays) == len(duels) * MOVES
    report(f"{players} players: from a move to its view, median", 1000 * percentile(delays, 50), "ms")
    report(f"{players} players: the 95th percentile", 1000 * percentile(delays, 95), "ms", at_most=100)
    report(f"{players} players: the worker, with {threads} threads", own / 1e6, "MB")
    report(f"{players} players: with its search process", (own + helpers) / 1e6, "MB", at_most=300)
    report(f"{players} players: CPU for a move and its two views", 1000 * cost, "ms")
    return cost


def main() -> None:
    costs = []
    for players in (100, 1000):
        with (
            tempfile.TemporaryDirectory() as folder,
            serving(env={"PEGWISE_DATA_DIR": folder, "PEGWISE_ROOMS_URL": "".join(sys.argv[1:])}) as server,
        ):
            search_process(server)
            port = int(server.url.rsplit(":", 1)[1])
            costs.append(asyncio.run(measure(port, psutil.Process(server.pid), players)))
    report("a move's cost with 1,000 players, over that with 100", costs[1] / costs[0], "times", at_most=1.2)


if __name__ == "__main__":
    main()
