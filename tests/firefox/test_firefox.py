"""One game in Firefox, through Selenium. Both `firefox` and `geckodriver` must be on PATH."""

import shutil
import socket

import pytest

from pegwise import Rules
from pegwise.game.daily import daily_code

pytestmark = pytest.mark.firefox


@pytest.fixture
def closed_port():
    """Bound but not listening, so it refuses connections and no other program can have it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_a_game_a_reload_and_its_review(server, tmp_path, closed_port):
    from selenium import webdriver
    from selenium.webdriver.support.wait import WebDriverWait

    assert shutil.which("geckodriver"), "geckodriver is not on PATH"
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    # Nothing listens on this proxy, and loopback bypasses it, so Firefox's own services stay off the network.
    proxy = {"type": 1, "http": "127.0.0.1", "http_port": closed_port, "ssl": "127.0.0.1", "ssl_port": closed_port}
    for name, value in proxy.items():
        options.set_preference(f"network.proxy.{name}", value)
    server.wait_for_solver()
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as firefox:

        def shown(selector):
            return WebDriverWait(firefox, 30).until(
                lambda _: [found for found in firefox.find_elements("css selector", selector) if found.is_displayed()]
            )

        firefox.get(f"{server.url}/mastermind/daily")
        for colour in ("Red", "Red", "Blue", "Blue"):
            shown(f".pad [aria-label={colour}]")[0].click()
        shown(".submit")[0].click()
        shown(".played")
        firefox.refresh()
        assert len(shown(".played")) == 1
        webdriver.ActionChains(firefox).send_keys(
            daily_code(Rules(), server.now.date()), webdriver.Keys.ENTER
        ).perform()
        assert shown("#result h2")[0].text == "Cracked in 2"
        assert "Skill" in shown(".skill:not(.unknown)")[0].text
        firefox.save_screenshot(tmp_path / "firefox.png")
