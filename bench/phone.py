"""A slow phone, with the CPU slowed four times and 400 ms of latency: `python -m bench.phone`."""

import asyncio
import statistics
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from bench.common import report
from pegwise import Rules
from pegwise.game.rules import STANDARD_RULES
from tests.support.chromium import launch_options
from tests.support.player import Player
from tests.support.servers import free_port, serving

RUNS = 5
LATENCY = 0.4
# Each ends with the frame that shows the change.
_WHEN_PLAYABLE = """window.playable = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#table[data-stage=playing] .pad button")) {
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }
}).observe(document, { childList: true, subtree: true }))"""
_PRESS_GUESS = """new Promise((resolve) => requestAnimationFrame(() => {
  const rows = () => document.querySelectorAll(".played").length, before = rows(), began = performance.now();
  document.querySelector(".submit").click();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(rows() > before ? performance.now() - began : Infinity);
  port2.postMessage(null);
}))"""


class Line:
    """A relay that holds back every answer. The browser's own throttling misses what a service worker fetches."""

    def __init__(self, server_url: str) -> None:
        self.delay, self.bytes_received = LATENCY, 0
        self._theirs, self._ours = urlsplit(server_url).port, free_port()
        self.url = f"http://127.0.0.1:{self._ours}"
        listening = threading.Event()
        threading.Thread(target=asyncio.run, args=[self._serve(listening)], daemon=True).start()
        listening.wait()

    async def _serve(self, listening: threading.Event) -> None:
        server = await asyncio.start_server(self._relay, "127.0.0.1", self._ours)
        listening.set()
        await server.serve_forever()

    async def _relay(self, browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, is_request: bool) -> None:
            while chunk := await source.read(1 << 16):
                self.bytes_received += 0 if is_request else len(chunk)
                await asyncio.sleep(self.delay * is_request)
                sink.write(chunk)
            sink.close()

        with suppress(OSError):
            server, to_server = await asyncio.open_connection("127.0.0.1", self._theirs)
            await asyncio.gather(carry(browser, to_server, True), carry(server, to_browser, False))


@contextmanager
def slow_phone(browser: Browser, line: Line) -> Iterator[Player]:
    """After one visit to the home page, and one to the puzzles, which keeps a few."""
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        player = Player(context.new_page(), None, line.url)
        line.delay = line.bytes_received = 0
        player.visit("/").wait_until_kept().visit("/puzzles").page.wait_for_timeout(4000)
        line.delay = LATENCY
        context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        player.page.add_init_script(_WHEN_PLAYABLE)
        yield player


def milliseconds_to_reply(player: Player, rules: Rules) -> list[float]:
    """For the first three guesses of a game on a page that has just loaded."""
    player.page.evaluate("indexedDB.deleteDatabase('pegwise'), history.replaceState(null, '')")
    choice = f"JSON.stringify({{ format: 1, value: '{rules}' }})"
    player.page.evaluate(f"localStorage['pegwise.rules.{rules.kind.name}'] = {choice}")
    player.visit("/mastermind" if rules.has_colours else "/bulls-and-cows/practice")
    assert player.sealed().rules == rules
    times = []
    for guess in player.wrong(90)[5::30]:
        player.page.keyboard.type(guess, delay=80)
        times.append(float(player.page.evaluate(_PRESS_GUESS)))
    return times


def seconds_to_playable(player: Player) -> float:
    visits = (player.visit("/bulls-and-cows/daily") for _ in range(RUNS))
    return statistics.median(float(visit.page.evaluate("playable")) for visit in visits) / 1000


def main() -> None:
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        serving(env={"PEGWISE_DATA_DIR": folder}) as server,
    ):
        line = Line(server.url)
        with slow_phone(playwright.chromium.launch(**launch_options()), line) as player:
            report("all that is kept for offline play, as sent", line.bytes_received / 1000, "KB", at_most=500)
            report("a repeat visit is playable", seconds_to_playable(player), "s", at_most=1)
            games = {rules.name: [milliseconds_to_reply(player, rules) for _ in range(3)] for rules in STANDARD_RULES}
            medians = [(statistics.median(times), name) for name in games for times in zip(*games[name], strict=True)]
            report("from Guess to the reply, the median guess", statistics.median(time for time, _ in medians), "ms")
            slowest, name = max(medians)
            report(f"from Guess to the reply, the slowest guess ({name})", slowest, "ms", at_most=50)
            line.delay = 3600
            report("a kept page is playable, on a line that hangs", seconds_to_playable(player), "s", at_most=2)


if __name__ == "__main__":
    main()
