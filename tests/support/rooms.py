"""Seats in live rooms, a Redis to hold them, and a duel between two browsers."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import redis
from playwright.sync_api import expect

from pegwise import Rules
from pegwise.game.scoring import Clue
from pegwise.space.codes import space_of
from tests.support.chromium import launch_options
from tests.support.player import PHONE, Player
from tests.support.servers import fetch, free_port, wait_until


def lowest_that_fits(rules, turns):
    space = space_of(Rules.parse(rules))
    clues = [Clue(turn["guess"], turn["black"], turn["white"]) for turn in turns]
    return space.spell(space.indices(space.candidates(clues))[:1])[0]


@dataclass
class Seat:
    """At a real server."""

    url: str
    code: str
    seat: str

    @classmethod
    def opening(cls, url, kind, **more):
        return cls(url, **fetch(f"{url}/api/v1/rooms", {"kind": kind, **more}))

    @classmethod
    def joining(cls, url, code, name=""):
        return cls(url, code, **fetch(f"{url}/api/v1/rooms/{code}/join", {"name": name}))

    def view(self, **more):
        return fetch(f"{self.url}/api/v1/rooms/{self.code}/view", {"seat": self.seat, **more})

    def move(self, **move):
        return fetch(f"{self.url}/api/v1/rooms/{self.code}/moves", {"seat": self.seat, **move})

    def crack(self):
        """In a race. Returns the guesses, which end with the code unless they ran out."""
        view = self.view()
        while not (own := view["players"][view["you"]])["finished"]:
            view = self.move(guess=lowest_that_fits(view["rules"], own["turns"]), row=own["guesses"] + 1)
        return [turn["guess"] for turn in own["turns"]]


@contextmanager
def redis_server(folder, port=None):
    """The process, with its address as `url`."""
    port = port or free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--dir", folder, "--appendonly", "yes"]

    def is_up():
        with suppress(redis.RedisError), redis.Redis("127.0.0.1", port) as client:
            return client.ping()

    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(is_up)
            process.port, process.url = port, f"redis://127.0.0.1:{port}"
            yield process
        finally:
            process.terminate()


def assert_a_view_waits_for_a_move(client, room, host_url):
    """The view goes through the client's proxy, and the move straight to a host."""
    path = f"/api/v1/rooms/{room['code']}/view"
    version = client.post(path, json={"seat": room["seat"]}).json()["version"]
    with ThreadPoolExecutor(1) as waiting:
        view = waiting.submit(client.post, path, json={"seat": room["seat"], "after": version})
        time.sleep(1)
        assert not view.done()
        Seat.joining(host_url, room["code"])
        assert view.result(10).json()["version"] == version + 1


def duel_through_a_fault(browser_type, url, fault):
    """`fault` is called in mid-game, while a guess waits for its turn."""
    with browser_type.launch(**launch_options()) as browser:
        options = {"viewport": PHONE, "ignore_https_errors": True, "service_workers": "block"}
        fox, wren = (Player(browser.new_context(**options).new_page(), None, url) for _ in "ab")
        fox.visit("/live").press("Open a room")
        expect(fox.page.locator("#room")).to_be_visible(timeout=30_000)
        wren.visit(f"/join#{fox.page.url.split('#')[1]}").press("Join")
        for player, secret in ((fox, "7294"), (wren, "1234")):
            player.button("Lock number").wait_for()
            player.type(secret)
        for player, guess in ((fox, "5678"), (wren, "0123"), (wren, "4567")):
            player.button("Guess").wait_for()
            player.type(guess)
            player.page.get_by_role("img", name=f", {' '.join(guess)}: ").first.wait_for()
        fault()
        fox.type("9012")
        expect(fox.rows).to_have_count(4, timeout=30_000)
        wren.reload().button("Guess").wait_for()
        fox.type("1234")
        wren.type("7249")
        expect(fox.headline).to_have_text("You win!", timeout=30_000)
        expect(wren.headline).to_contain_text("wins", timeout=30_000)
        for player, guesses in ((fox, ["5678", "9012", "1234"]), (wren, ["0123", "4567", "7249"])):
            (record,) = player.records()
            assert [turn["guess"] for turn in record["turns"]] == guesses
