"""The last release of the first client, served from git's history, and a browser profile with a bit of everything."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.chromium import seed_secrets
from tests.support.player import Player
from tests.support.servers import NOON, fetch, patiently, wait_until

COMMIT = "9515ba3"
ROOT = Path(__file__).parents[2]
PADLOCK = "/puzzles#1.digits3.2.68210.61401.20602.73800.78001"

_SERVE = """
import datetime, sys, uvicorn
from pegwise.web.app import create_app
from pegwise.web.settings import Settings

port, key, now = sys.argv[1:]
app = create_app(Settings(key=key), lambda: datetime.datetime.fromisoformat(now))
uvicorn.run(app, port=int(port), log_level="warning", ws="none")
"""
_LOSE_THE_DATABASE = """() => {
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
    throw new DOMException("", "InvalidStateError");
  };
}"""
_PROFILE = """async () => {
  const done = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
  const database = await done(indexedDB.open("pegwise"));
  const profile = { version: database.version };
  for (const name of database.objectStoreNames) {
    profile[name] = await done(database.transaction(name).objectStore(name).getAll());
  }
  database.close();
  return JSON.stringify({ ...profile, prefs: Object.fromEntries(Object.entries(localStorage).sort()) });
}"""


def unpack_source(folder):
    archive = shutil.which("git") and subprocess.run(["git", "archive", COMMIT, "src"], cwd=ROOT, capture_output=True)
    if not archive or archive.returncode:
        pytest.skip(f"needs git, and a clone with the commit {COMMIT} in its history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder / "src"


@contextmanager
def serving_in_place_of(server, source):
    """On the port of a test server and with its key, while that one is stopped."""
    server.stop()
    command = [sys.executable, "-c", _SERVE, str(server.port), server.site.settings.key, NOON.isoformat()]
    process = subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(source)})

    def is_up():
        assert process.poll() is None, "the old release did not start"
        with suppress(OSError):
            return fetch(f"{server.url}/healthz")

    try:
        wait_until(is_up)
        patiently(f"{server.url}/api/v1/suggest", {})
        yield
    finally:
        process.terminate()
        process.wait(timeout=30)


class OldPlayer(Player):
    def __init__(self, page, server):
        super().__init__(page, server)
        self.rows = page.locator("#rows > .played")

    def open_settings(self):
        self.press("Settings")

    def settle(self):
        expect(self.page.locator("#table:not([data-stage]), #stats[aria-busy=true]")).to_have_count(0)
        return self


def profile_of(player):
    """The database's version, each of its stores, and localStorage as `prefs`."""
    return json.loads(player.page.evaluate(_PROFILE))


def _wait_for_key(player, name):
    wait_until(lambda: player.page.evaluate("name => localStorage[`pegwise.${name}`]", name))


def _wait_for_reviews(player, count):
    wait_until(lambda: sum(bool(record["review"]) for record in player.records()) == count)


def _play_alone(player):
    player.visit("/mastermind/daily").win(3)
    _wait_for_reviews(player, 1)
    player.visit("/mastermind").win(4)
    _wait_for_reviews(player, 2)
    player.press("New game")
    expect(player.rows).to_have_count(0)
    player.guess(*player.wrong(2))
    player.page.keyboard.type("12")
    player.visit("/bulls-and-cows/daily").guess(*player.wrong(1))
    player.page.keyboard.type("45")


def _play_by_link(player):
    """Sam cracks Ann's code in three, and she his in two. Then she starts a race, and has one guess in it."""
    page = player.page
    api = f"{player.url}/api/v1"
    player.visit("/friend").type("0271")
    expect(page.locator("#link")).not_to_have_value("")
    token = page.locator("#link").input_value().split("#")[1]
    standing = {"won": 0, "lost": 0, "drawn": 0, "closes": False}
    result = {"token": token, "id": "0123abcd", "guesses": ["1234", "5678", "0271"], "standing": standing}
    answer = fetch(f"{api}/games", {"rules": "digits4", "secret": "5812"})["token"]
    letter = fetch(f"{api}/letters", {"name": "Sam", "result": result, "challenge": answer})["letter"]
    player.visit("/").visit(f"/friend#{letter}")
    page.get_by_role("link", name="All results").click()
    expect(page.locator(".results tbody tr")).to_have_count(1)
    expect(page.locator(".results").get_by_text("…")).to_have_count(0, timeout=60_000)
    player.visit("/").visit(f"/friend#{answer}").guess("1234", "5812")
    _wait_for_reviews(player, 3)
    player.visit("/").visit("/friend").press("Start a race")
    expect(page.locator("#link-title")).to_have_text("A race")
    page.get_by_label("Your name, if you like").locator("visible=true").fill("Ann")
    race = page.url.split("#of=")[1]
    player.visit("/").visit(f"/friend#{race}").guess(*player.wrong(1))


def _play_the_other_modes(player):
    page = player.visit("/mastermind/two-players").page
    player.type("1234")
    expect(page.locator("#ready")).to_be_visible()
    player.visit("/puzzles")
    for sort in ("digits3", "4x6", "digits4"):
        _wait_for_key(player, f"stock.{sort}")
    player.visit("/").visit(PADLOCK).press("Nudge")
    expect(page.locator("#nudge-card p")).to_have_text("Look at row 4.")
    page.keyboard.type("0")
    player.visit("/helper").type("112210")
    player.type("134401")
    expect(player.rows).to_have_count(2)
    page.keyboard.type("352612")
    player.visit("/mastermind/computer").type("3632")
    player.press("Next guess")
    expect(player.rows).to_have_count(1)


def play_a_bit_of_everything(player):
    """It ends with a guess that the database did not take, which the next page to open will save."""
    seed_secrets(player.page.context)
    player.visit("/")
    _play_alone(player)
    _play_by_link(player)
    _play_the_other_modes(player)
    player.set("Dark").set("Show replies as 1A2B")
    guesses = player.visit("/bulls-and-cows").wrong(2)
    player.guess(guesses[0])
    game = wait_until(lambda: [each for each in player.records() if each["mode"] == "ten-guess" and each["turns"]])[0]
    player.page.evaluate(_LOSE_THE_DATABASE)
    player.guess(guesses[1])
    _wait_for_key(player, f"parked.{game['id']}")
