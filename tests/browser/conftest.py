from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.chromium import launch_options
from tests.support.player import PHONE, Player

expect.set_options(timeout=20_000)

# Mulberry32. A window's name outlasts a page load, so it counts them, and needs no storage.
SEED_RANDOM = """(player) => {
  window.name = Number(window.name) + 1;
  let seed = 1000 * player + Number(window.name);
  Math.random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}"""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture
def new_player(new_context, server):
    """Makes players, each in a new browser or in another's. No page may throw, break its policy or ask elsewhere."""
    server.wait_for_solver()
    faults = []
    numbers = count()

    def make(beside=None, url=None, **options):
        url = url or server.url
        # Playwright's routes do not see what a service worker fetches.
        usual = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"}
        context = beside.page.context if beside else new_context(**usual | options)
        page = context.new_page()
        page.add_init_script(f"({SEED_RANDOM})({next(numbers)})")
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith((url, "blob:", "data:")) or faults.append(sent.url))
        return Player(page, server, url)

    yield make
    assert faults == []


@pytest.fixture
def player(new_player):
    return new_player()
