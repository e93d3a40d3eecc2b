"""What an earlier release left in a real browser carries on. `tests/client/storage` opens every frozen sample."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.old_release import (
    OldPlayer,
    play_a_bit_of_everything,
    profile_of,
    serving_in_place_of,
    unpack_source,
)
from tests.support.plain import DATA
from tests.support.player import PHONE, Player
from tests.support.servers import wait_until

PRACTICE = "/bulls-and-cows/practice"
FIRST_DATABASE = """({ games, prefs }) => new Promise((resolve) => {
  Object.assign(localStorage, prefs);
  const open = indexedDB.open("pegwise", 1);
  open.onupgradeneeded = () => {
    const store = open.result.createObjectStore("games", { keyPath: "id" });
    store.createIndex("state", ["mode", "status"]);
    games.forEach((game) => store.put(game));
  };
  open.onsuccess = () => resolve(open.result.close());
})"""
# A service worker marks its cache as it takes over.
WHOLE_RELEASES = """async () => {
  const marks = (await caches.keys()).map((cacheName) => caches.match("/kept/whole", { cacheName }));
  return (await Promise.all(marks)).filter(Boolean).length;
}"""


def frozen(name):
    return json.loads((DATA / name).read_text())


def load_profile(player, name):
    player.page.goto(f"{player.url}/healthz")
    player.page.evaluate(FIRST_DATABASE, frozen(name))


def crack_the_handed_over_code(player, code):
    player.visit("/mastermind/two-players").press("I’m player 2: start")
    expect(player.subtitle).to_contain_text("Player 2")
    player.guess(code)
    expect(player.result).to_contain_text("Player 2: cracked in 1 guess")


def clear_the_row_and_win(player):
    for _ in player.holes():
        player.page.keyboard.press("Backspace")
    player.win()


def test_a_profile_of_the_old_client_opens_with_its_game_and_its_match(player):
    load_profile(player, "profile-2.json")
    expect(player.visit("/mastermind").rows).to_have_count(2)
    assert player.holes() == ["red", "blue", "empty", "empty"]
    crack_the_handed_over_code(player, "1234")


@pytest.mark.slow
def test_games_of_the_first_release_go_on_offline_after_one_visit(new_player, server):
    server.start(key=frozen("key-1.json")["key"])
    player = new_player(service_workers="allow")
    load_profile(player, "profile-1.json")
    player.visit("/").wait_until_kept()
    wait_until(lambda: player.page.evaluate("localStorage['pegwise.unsealed']"))
    server.stop()
    for path, rows in (("/mastermind", 1), ("/bulls-and-cows/daily", 2)):
        expect(player.visit(path).rows).to_have_count(rows)
        clear_the_row_and_win(player)
    crack_the_handed_over_code(player, "12345")


@pytest.fixture
def open_browser(browser_type, browser_type_launch_args, tmp_path):
    """Starts the browser on one profile each time. No page may throw."""
    faults = []

    @contextmanager
    def opened():
        options = browser_type_launch_args | {"viewport": PHONE, "reduced_motion": "reduce"}
        with browser_type.launch_persistent_context(tmp_path / "profile", **options) as browser:
            browser.on("weberror", lambda thrown: faults.append(thrown.error.stack))
            yield browser

    yield opened
    assert faults == []


def is_new_release(page):
    return page.locator("[data-slot=shell]").count() > 0


def games_of(player):
    """The guesses of each game that is begun, and how it stands."""
    begun = [record for record in player.records() if record["turns"]]
    return {record["id"]: ([turn["guess"] for turn in record["turns"]], record["status"]) for record in begun}


def assert_everything_is_there(player):
    page = player.page
    for path, rows, typed in (
        ("/mastermind", 2, ["red", "blue"]),
        ("/bulls-and-cows/daily", 1, ["4", "5"]),
        ("/bulls-and-cows", 2, []),
        (PRACTICE, 2, ["7"]),
        ("/puzzles", 5, ["0"]),
        ("/helper", 2, ["green", "orange", "blue", "purple"]),
    ):
        expect(player.visit(path).rows).to_have_count(rows)
        assert is_new_release(page), path
        assert [symbol for symbol in player.holes() if symbol != "empty"] == typed, path
    expect(player.visit("/mastermind/computer").rows).to_have_count(1)
    expect(player.visit("/mastermind/two-players").button("I’m player 2: start")).to_be_visible()
    expect(player.visit("/mastermind/daily").streak).to_have_text("1 day")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.visit("/friend").page.locator("#challenge-list li")).to_contain_text(["A race", "You 1, Sam 0"])
    challenges = profile_of(player)["challenges"]
    assert len(challenges) == 3
    (first,) = [each["token"] for each in challenges if each["role"] == "made" and not each.get("race")]
    player.visit("/").visit(f"/friend#of={first}")
    expect(page.locator("#match-games li")).to_have_text(["YouCracked in 2", "SamCracked in 3"])
    expect(player.notices).to_have_text("")


@pytest.mark.slow
def test_a_browser_that_has_the_old_release_installed_upgrades_whole(open_browser, server, tmp_path):
    source = unpack_source(tmp_path)
    with open_browser() as browser:
        old_tab = OldPlayer(browser.new_page(), server)
        with serving_in_place_of(server, source):
            first, second = old_tab.visit(PRACTICE).wait_until_kept().wrong(2)
            old_tab.guess(first)
            earlier = OldPlayer(browser.new_page(), server)
            play_a_bit_of_everything(earlier)
            earlier.page.close()
        assert not is_new_release(old_tab.page)
        games = games_of(old_tab)

        server.start()
        player = Player(browser.new_page(), server)
        # If the server is slow to answer, the old service worker opens its kept page, and the new one comes later.
        player.page.goto(f"{server.url}/mastermind")
        expect(player.page.locator("#table .played")).to_have_count(2)
        # A reload just as the new worker takes over can leave it waiting, so none is made until then.
        wait_until(lambda: player.page.evaluate(WHOLE_RELEASES) == 2)
        expect(player.reload().wait_until_kept().rows).to_have_count(2)

        # The old tab can no longer open the database.
        old_tab.guess(second)
        old_tab.page.keyboard.type("7")
        wait_until(lambda: ([first, second], "playing") in games_of(player.reload()).values())
        old_tab.page.close()
        assert_everything_is_there(player)
        upgraded = games_of(player)
        assert upgraded.keys() == games.keys()
        # Two games have gained the guesses that the database did not take.
        gains = [len(upgraded[game][0]) - len(games[game][0]) for game in games if upgraded[game] != games[game]]
        assert gains == [1, 1]

    server.stop()
    with open_browser() as browser:
        player = Player(browser.new_page(), server)
        assert_everything_is_there(player)
        for path in ("/mastermind", "/bulls-and-cows/daily", "/bulls-and-cows", PRACTICE):
            clear_the_row_and_win(player.visit(path))
        player.visit("/puzzles").guess("42")  # Its 0 is typed already.
        player.press("Next puzzle")
        expect(player.button("Nudge")).to_be_visible()
        crack_the_handed_over_code(player, "1234")
        assert player.visit("/stats").export()["preferences"] == {"name": "Ann"}
