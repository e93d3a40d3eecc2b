"""Double taps, and keys that rest, as real events."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_double_tap_does_not_press_what_appears_under_the_finger(new_player):
    player = new_player(has_touch=True).visit("/mastermind")
    player.press("Menu")
    player.button("Resign").dblclick()
    expect(player.page.locator("#ask")).to_be_visible()
    player.press("Cancel")
    for _ in range(2):
        player.button("Red").tap()
    assert player.holes() == ["red", "red", "empty", "empty"]


def test_a_double_tap_does_not_play_the_guess_that_it_is_warned_of(player):
    player.play_a_friends().set("Warn").guess("1111")
    player.tap("1122")
    player.button("Guess").dblclick()
    expect(player.button("Play it anyway")).to_be_visible()
    assert (player.holes(), player.records()[0]["pending"]) == (["red", "red", "blue", "blue"], [])


def test_a_double_tap_on_guess_is_one_guess(player):
    player.visit("/mastermind").page.keyboard.press("Escape")
    player.tap(*player.wrong(1))
    player.button("Guess").dblclick()
    expect(player.rows).to_have_count(1)
    expect(player.message).to_be_empty()


def test_the_keys_rest_while_a_code_waits_to_be_locked(player):
    player.visit("/friend").page.route("**/games", lambda route: route.abort())
    player.type("0271")
    expect(player.notices).to_contain_text("cannot be reached")
    player.type("1234")
    assert player.holes() == ["empty"] * 4
    expect(player.page.locator(".keys")).to_have_attribute("inert", "")
    player.page.unroute("**/games")
    player.page.get_by_text("Show the code").click()
    expect(player.page.locator("#link-about .code")).to_have_accessible_name("0 2 7 1")


def test_an_answer_whose_body_is_cut_off_is_asked_for_again(player):
    cut_off = {"content_type": "application/json", "body": '{"turns": ['}
    player.play_a_friends().page.route("**/play", lambda route: route.fulfill(**cut_off), times=1)
    player.guess("1122")


def test_no_guess_is_taken_behind_an_unsent_resignation(player):
    (guess,) = player.play_a_friends().wrong(1)
    player.page.route("**/play", lambda route: route.abort())
    player.from_menu("Resign")
    player.confirm()
    expect(player.notices).to_contain_text("Your resignation waits")
    player.type(guess)
    assert player.holes() == ["empty"] * 4
    player.page.unroute("**/play")
    expect(player.headline).to_have_text("Not this time")
    assert [(record["resigned"], record["turns"]) for record in player.records()] == [(True, [])]
