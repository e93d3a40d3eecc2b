"""What one player's heavy requests cost another, on loopback: `python -m bench.crowding`.

Each figure is the median time of a light request beside a client that repeats heavy ones, against its time alone.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Iterable
from itertools import count, cycle, repeat

from bench.common import report
from bench.load import connection, request
from bench.reviews import poor_game
from pegwise import Rules
from tests.support.servers import fetch, patiently, serving

SAMPLES = 15


async def median_wait(port: int, requests: Iterable[bytes]) -> float:
    times = []
    async with connection(port) as send:
        for data, _ in zip(requests, range(SAMPLES), strict=False):
            await asyncio.sleep(0.05)
            began = time.perf_counter()
            await send(data)
            times.append(time.perf_counter() - began)
    return statistics.median(times)


async def slowdown(port: int, light: Iterable[bytes], heavy: list[bytes]) -> tuple[float, float]:
    """The light request's seconds, alone and beside the heavy ones."""
    done = asyncio.Event()

    async def crowd() -> None:
        async with connection(port) as send:
            for data in cycle(heavy):
                await send(data)
                if done.is_set():
                    return

    alone = await median_wait(port, light)
    crowding = asyncio.create_task(crowd())
    await asyncio.sleep(3)  # A process may have to start.
    crowded = await median_wait(port, light)
    done.set()
    await crowding
    return alone, crowded


async def measure(url: str) -> None:
    port = int(url.rsplit(":", 1)[1])

    def play(rules: str, guess: str) -> bytes:
        return request("play", {"token": fetch(f"{url}/api/v1/games", {"rules": rules})["token"], "guesses": [guess]})

    def text_of(rows: int) -> list[bytes]:
        return [request("transcript", {"rules": "digits4", "text": "1234 1B\n" * rows})]

    guesses = repeat(play("4x6", "1122"))
    puzzles = (request("puzzles", {"seed": seed}) for seed in count())
    reviews = repeat(request("review", {"secret": "3632", "guesses": ["1122", "1344", "3632"]}))
    large_games = [play("6x9-blanks", "112233"), play("digits6-repeats", "112233")]
    secret, poor = poor_game(Rules.parse("5x8-blanks"), random.Random(1))
    long_review = request("review", {"rules": "5x8-blanks", "secret": secret, "guesses": poor})
    cases: dict[str, tuple[Iterable[bytes], list[bytes]]] = {
        "a guess, beside 20,000 empty turns": (guesses, [request("suggest", {"turns": [{}] * 20_000})]),
        "a guess, beside the two largest rules": (guesses, large_games),
        "a puzzle, beside 7,000 rows": (puzzles, text_of(7000)),
        "a puzzle, beside 500 rows": (puzzles, text_of(500)),
        "a review, beside one of 5x8-blanks": (reviews, [long_review]),
    }
    for name, (light, heavy) in cases.items():
        alone, crowded = await slowdown(port, light, heavy)
        report(f"{name} ({1000 * crowded:,.1f} ms)", crowded / alone, "times")
    opening = request("suggest", {"rules": "6x9"})
    report("the opening of 6x9, asked again", 1000 * await median_wait(port, repeat(opening)), "ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(env={"PEGWISE_DATA_DIR": folder}) as server:
        patiently(f"{server.url}/api/v1/suggest", {})
        asyncio.run(measure(server.url))


if __name__ == "__main__":
    main()
