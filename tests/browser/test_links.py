"""Links, where the server's settings, its restart or the page's own source matter."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_public_address_makes_the_link(player, server):
    server.start(public_url="https://pegs.example")
    assert player.visit("/friend").make_link("0271").startswith("https://pegs.example/friend#")
    expect(player.page.locator("#only-here")).to_be_hidden()


def test_a_link_and_a_waiting_guess_outlast_a_restart(new_player, server):
    ann, sam = new_player().visit("/friend"), new_player()
    sam.open_link(ann.make_link("0271")).guess("3456")
    server.stop()
    sam.type("0271")
    expect(sam.waiting_rows).to_have_count(1)
    expect(sam.waiting_rows.locator(".pins")).to_have_count(0)
    server.start()
    expect(sam.rows).to_have_count(2)
    link = sam.share().split()[-1]
    server.start()
    expect(ann.open_link(link).text("Your friend cracked it in 2 guesses")).to_be_visible()


def test_the_page_holds_no_guess_of_a_game_that_is_still_to_be_played(new_player):
    sam, kim = new_player().play_a_friends("0271", "digits4"), new_player()
    sam.guess("3456", "0271")
    expect(kim.open_link(sam.share().split()[-1]).text("Play it yourself first")).to_be_visible()
    readable = kim.page.content() + kim.page.evaluate("Object.values(localStorage).join()")
    assert not re.search("3456|3 4 5 6|0271|0 2 7 1", readable)
