"""What browsers do of their own accord: darken, translate, clear, refuse, and go back."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import fetch

pytestmark = pytest.mark.slow

STYLE = "(element, name) => getComputedStyle(element)[name]"


def test_a_page_opens_where_a_channel_between_tabs_is_refused(player):
    player.page.add_init_script("BroadcastChannel = function () { throw new DOMException('', 'SecurityError') }")
    player.visit("/mastermind").win(2)


def test_the_light_theme_forbids_a_forced_dark_one(player):
    player.visit("/mastermind").set("Light")
    assert set(player.page.locator("html").evaluate(STYLE, "colorScheme").split()) == {"only", "light"}


def test_forced_colours_leave_the_pins_their_tray(new_player):
    trays = []
    for forced in ("none", "active"):
        player = new_player(forced_colors=forced).visit("/mastermind")
        player.guess(*player.wrong(1))
        trays.append(player.rows.locator(".pins").evaluate(STYLE, "backgroundColor"))
    assert trays[0] == trays[1]


def test_digits_are_not_for_translating(player):
    player.visit("/bulls-and-cows").press("Notebook")
    for part in (".board", ".pad", ".notebook"):
        expect(player.page.locator(f"#table {part}").first).to_have_attribute("translate", "no")


def test_installing_asks_again_for_lasting_storage(player):
    player.page.add_init_script("window.asked = 0; navigator.storage.persist = async () => void window.asked++")
    player.visit("/mastermind").win()
    player.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    assert player.page.evaluate("asked") == 2


def test_copy_gives_what_share_sends(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).visit("/bulls-and-cows/daily")
    player.win(2)
    shared = player.share()
    player.press("Copy")
    expect(player.text("Copied to the clipboard")).to_be_visible()
    assert player.page.evaluate("navigator.clipboard.readText()") == shared
    assert shared.count(player.url) == 1


def test_back_closes_try_again_and_then_the_game_behind_it(player):
    player.play_a_friends("3632").guess("1111", "1112", "3632")
    player.visit("/stats").page.locator(".history button").first.click()
    player.dialog.locator(".rows > .played").first.locator("button").first.click()
    player.press("Try again from here")
    expect(player.dialog).to_have_count(2)
    for left in (1, 0):
        player.page.go_back()
        expect(player.dialog).to_have_count(left)
    expect(player.page.locator("#stats")).to_be_visible()


def test_a_name_breaks_between_its_words(player, server):
    token = player.visit("/friend").make_link("0271").split("#")[1]
    result = {"token": token, "id": "0" * 8, "guesses": ["1234"], "resigned": True, "hints": 12, "difficulty": "easy"}
    letter = fetch(f"{server.url}/api/v1/letters", {"name": "Maximiliane", "result": result})["letter"]
    player.open_link(f"/friend#{letter}").follow("All results")
    lines = "(name) => { const all = new Range(); all.selectNodeContents(name); return all.getClientRects().length }"
    assert player.page.locator(".results bdi").evaluate(lines) == 1
