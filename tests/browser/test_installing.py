"""Keeping a streak safe from a browser that clears its storage."""

import pytest
from playwright.sync_api import expect

from tests.support.games import daily_win, export_of

pytestmark = pytest.mark.slow

NUMBER, INSTALL = "/bulls-and-cows/daily", "Add Pegwise to your home screen"


def win_a_streak(player, days, before_winning=""):
    player.visit("/stats").import_file(export_of([daily_win(f"2026-03-0{day}") for day in range(11 - days, 10)]))
    player.visit(NUMBER).page.evaluate(before_winning or "0")
    player.win()
    return player


def iphone(new_player, installed):
    player = new_player(has_touch=True)
    player.page.add_init_script(f"navigator.standalone = {str(installed).lower()}")
    return player


def test_an_iphone_is_led_to_the_home_screen_with_its_games(new_player):
    expect(win_a_streak(iphone(new_player, False), 2).button(INSTALL)).to_have_count(0)
    browser = win_a_streak(iphone(new_player, False), 3)
    browser.press(INSTALL)
    with browser.page.expect_download() as download:
        browser.press("Save my games to a file")
    expect(browser.page.locator("#install")).to_contain_text("Exported 3 games")
    expect(browser.visit("/").button("Bring my games")).to_be_hidden()
    app = iphone(new_player, True).visit("/")
    for file, told in ((__file__, "It is not a Pegwise export"), (download.value.path(), "Imported 3 games")):
        with app.page.expect_file_chooser() as chooser:
            app.press("Bring my games")
        chooser.value.set_files(file)
        expect(app.page.locator("main")).to_contain_text(told)
    expect(app.page.locator("#daily-number-state")).to_contain_text("3-day streak")
    expect(app.reload().button("Bring my games")).to_be_hidden()


def test_a_browser_that_can_install_is_asked_to(player):
    offer = "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => window.prompted = true }))"
    win_a_streak(player, 3, offer).press(INSTALL)
    assert player.page.evaluate("window.prompted")
