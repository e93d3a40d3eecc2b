"""Start-up, page weight and the stats page, in a real browser: `python -m bench.pages`."""

import statistics
import tempfile
import time
from itertools import count
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from bench.common import report
from pegwise import Game
from pegwise.web.pages.routes import PAGES
from tests.support.chromium import launch_options
from tests.support.games import export_of, played_out, record
from tests.support.player import Player
from tests.support.servers import serving

RUNS = 5
GAME_PAGES = ["/start", *(path for path, page in PAGES.items() if page.mode)]
# From the start of the navigation to the frame after the figures are in the page.
_WHEN_DRAWN = """window.drawn = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#stats")) {
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }
}).observe(document, { childList: true, subtree: true }))"""


def seconds_to_first_reply(browser: Browser) -> float:
    """With no key and no compiled kernels, as on a first start."""
    with tempfile.TemporaryDirectory() as folder, browser.new_page() as page:
        began = time.perf_counter()
        with serving(env={"PEGWISE_DATA_DIR": folder, "PEGWISE_CACHE_DIR": folder}) as server:
            Player(page, None, server.url).visit("/mastermind").guess("1122")
            return time.perf_counter() - began


class Load(NamedTuple):
    kilobytes: float
    font_kilobytes: float
    scripts: int


def first_load(browser: Browser, url: str) -> Load:
    """All that an empty cache receives, headers included, with the font apart: text never waits for it.

    `phone` counts what is then kept for offline play.
    """
    with browser.new_page(service_workers="block") as page:
        asked = count()
        page.route("**/v1/puzzles", lambda route: route.abort() if next(asked) else route.continue_())
        page.goto(url)
        page.wait_for_selector("#table[data-stage]")
        page.wait_for_timeout(1500)
        received = page.evaluate("performance.getEntries().map((entry) => [entry.name, entry.transferSize ?? 0])")
        font = sum(size for name, size in received if name.endswith(".woff2"))
        rest = sum(size for _, size in received) - font
        return Load(rest / 1000, font / 1000, sum(name.endswith(".js") for name, _ in received))


def seconds_to_draw_stats(browser: Browser, url: str) -> float:
    kinds = [("classic", "4x6"), ("classic", "5x8"), ("practice", "digits4"), ("ten-guess", "digits4")]
    games = [(played_out(Game.start(rules)), mode) for mode, rules in kinds * 50]
    records = [record(*games[n % len(games)], n, loss=n % 7 / 5) | {"token": "t" * 56} for n in range(10_000)]
    with browser.new_page() as page:
        page.add_init_script(_WHEN_DRAWN)
        player = Player(page, None, url).visit("/stats")
        assert player.import_file(export_of(records)) == "Imported 10,000 games."
        return statistics.median(float(player.reload().page.evaluate("window.drawn")) / 1000 for _ in range(RUNS))


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(**launch_options())
        start = statistics.median(seconds_to_first_reply(browser) for _ in range(RUNS))
        report("from `pegwise serve` to the first reply on the board", start, "s", at_most=3)
        with serving(env={"PEGWISE_DATA_DIR": folder}) as server:
            loads = {path: first_load(browser, server.url + path) for path in GAME_PAGES}
            heaviest = max(loads, key=lambda path: loads[path].kilobytes)
            report("the classic game's page, without the font", loads["/mastermind"].kilobytes, "KB", at_most=80)
            report(f"heaviest game page ({heaviest})", loads[heaviest].kilobytes, "KB", at_most=80)
            report("most scripts on a game page", max(load.scripts for load in loads.values()), "scripts", at_most=8)
            report("the font on a game page", max(load.font_kilobytes for load in loads.values()), "KB", at_most=45)
            russian = first_load(browser, f"{server.url}/ru/mastermind")
            report("the font in Russian", russian.font_kilobytes, "KB", at_most=45)
            report("stats page with 10,000 games", seconds_to_draw_stats(browser, server.url), "s", at_most=0.5)


if __name__ == "__main__":
    main()
