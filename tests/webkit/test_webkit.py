"""The engine of iPhones: WebKitGTK's MiniBrowser, through Selenium. It needs a screen, which `xvfb-run` gives."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import psutil
import pytest

from pegwise import Rules
from pegwise.game.daily import daily_code
from tests.support.player import IS_KEPT
from tests.support.remote import Remote
from tests.support.servers import NOON, wait_until

pytestmark = pytest.mark.webkit
NUMBER, CODE = "/bulls-and-cows/daily", "/mastermind/daily"
TODAYS = {path: daily_code(Rules.parse(rules), NOON.date()) for path, rules in ((NUMBER, "digits4"), (CODE, "4x6"))}
IS_BOARD_WHOLE = """[...document.querySelectorAll(".played .peg")].every((peg) => {
  const [box, room] = [peg, peg.closest(".scroller")].map((part) => part.getBoundingClientRect());
  const isInside = box.top >= room.top && box.bottom <= Math.min(room.bottom, innerHeight) && box.right <= room.right;
  return isInside && box.width >= 28 && Math.abs(box.width - box.height) < 1;
})"""


class Visitor:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def visit(self, path):
        self.driver.get(self.server.url + path)
        return self

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def texts(self, selector):
        shown = f"[...document.querySelectorAll({json.dumps(selector)})].filter((part) => part.getClientRects().length)"
        return self.evaluate(f"{shown}.map((part) => part.textContent)")

    def sees(self, selector, text=""):
        return wait_until(lambda: [found for found in self.texts(selector) if text in found], 30)

    def click(self, selector):
        self.sees(selector)
        self.driver.find_element("css selector", selector).click()

    def tap(self, code):
        for symbol in code:
            self.click(f".pad [data-key='{symbol}']")

    def guess(self, code):
        self.sees(".submit", "Guess")
        before = len(self.texts(".played"))
        self.tap(code)
        self.click(".submit")
        wait_until(lambda: len(self.texts(".played")) == before + 1, 30)


class UndrivenVisitor(Visitor):
    def evaluate(self, expression):
        return self.driver.evaluate(expression)

    def click(self, selector):
        self.sees(selector)
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")


def mini_browser():
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))


def with_own_folders(folder):
    return os.environ | {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("DATA", "CACHE", "CONFIG")}


def is_on_disk(folder, key):
    """WebKit commits localStorage a moment after each write."""
    files = [file for file in folder.rglob("*") if "localstorage" in file.name.lower() and file.is_file()]
    return any(key.encode() in file.read_bytes() for file in files)


@pytest.fixture
def visitor(server, tmp_path):
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = mini_browser()
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=with_own_folders(tmp_path))
    server.wait_for_solver()
    with webdriver.WebKitGTK(options, service) as driver:
        driver.set_window_size(420, 800)
        yield Visitor(driver, server)


def test_a_whole_game_with_a_reload(visitor):
    visitor.visit(CODE).guess("1122")
    visitor.tap("34")
    visitor.driver.refresh()
    wait_until(lambda: (len(visitor.texts(".played")), len(visitor.texts(".holes .peg"))) == (1, 2), 30)
    for _ in range(2):
        visitor.click(".erase")
    visitor.guess(TODAYS[CODE])
    visitor.sees("#result h2", "Cracked in 2")
    visitor.sees(".skill:not(.unknown)", "Skill")
    tray = visitor.evaluate("getComputedStyle(document.querySelector('.pins')).backgroundColor")
    assert tray == "rgb(179, 163, 130)"


def test_the_board_is_sized_to_its_room_in_play_and_after_a_win(visitor):
    """Its sizes rest on container queries."""
    visitor.visit(CODE)
    for guess in ("1122", "1344", "5566"):
        visitor.guess(guess)
    assert visitor.evaluate(IS_BOARD_WHOLE)
    visitor.guess(TODAYS[CODE])
    visitor.sees("#result h2", "Cracked in 4")
    wait_until(lambda: visitor.evaluate(IS_BOARD_WHOLE), 30)


def test_easys_marks_keep_their_shapes(visitor):
    visitor.visit(NUMBER).sees(".submit", "Guess")
    visitor.evaluate("document.querySelector('input[value=easy]').click()")
    visitor.click("#ask-yes")
    visitor.guess(TODAYS[NUMBER])
    badge = "getComputedStyle(document.querySelector('.tile[data-mark=green]'), '::before')"
    assert "svg" in visitor.evaluate(f"{badge}.backgroundImage")
    assert visitor.evaluate(f"parseFloat({badge}.height)") >= 13


def test_a_daily_won_after_the_database_is_lost(server, tmp_path, monkeypatch):
    """With no driver: a driven browser has private storage, and its page ends with its network process."""
    visitor = UndrivenVisitor(Remote(server, tmp_path / "static", monkeypatch), server)
    with subprocess.Popen([mini_browser(), server.url + NUMBER], env=with_own_folders(tmp_path)) as browser:
        try:
            visitor.guess("0123")
            wait_until(lambda: visitor.evaluate(IS_KEPT), 60)
            visitor.evaluate("localStorage.lastWritten = 1")
            wait_until(lambda: is_on_disk(tmp_path, "lastWritten"), 30)
            ours = psutil.Process(browser.pid).children(recursive=True)
            (network,) = [process for process in ours if process.name().startswith("WebKitNetwork")]
            network.kill()
            wait_until(lambda: not network.is_running(), 30)
            visitor.guess("4567")
            visitor.guess(TODAYS[NUMBER])
            visitor.sees("#result h2", "Cracked in 3")
            visitor.sees("#notices", "cannot be read just now")
            visitor.driver.reload()
            visitor.sees("#result .streak b", "1 day")
            assert (visitor.texts("#result h2"), visitor.texts("#notices p")) == (["Cracked in 3"], [])
        finally:
            browser.terminate()


def test_both_dailies_with_no_server(visitor, server):
    visitor.visit("/")
    wait_until(lambda: visitor.evaluate(IS_KEPT), 60)
    server.stop()
    for path, code in TODAYS.items():
        visitor.visit(path).guess(code)
        visitor.sees("#result h2", "Cracked in 1")
        visitor.sees("#lesson", "The coach needs a connection")


def test_back_never_shows_a_locked_code(visitor):
    """The first page is left with the code typed, and comes back from the browser's memory."""
    for then in ("header a", ".submit"):
        visitor.visit("/mastermind/two-players").tap("3632")
        visitor.click(then)
    visitor.sees("#ready")
    for _ in range(2):
        visitor.driver.back()
    visitor.sees("#ready")
    assert visitor.evaluate("document.querySelectorAll('.holes .peg').length") == 0
    visitor.click("#ready")
    visitor.guess("3632")
    visitor.sees("#result h2", "Player 2: cracked in 1 guess")
