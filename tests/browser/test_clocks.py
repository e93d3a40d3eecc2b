"""Time zones, and devices whose clocks are wrong."""

from datetime import date

import pytest
from playwright.sync_api import expect

from pegwise import Rules
from pegwise.game.daily import daily_code

pytestmark = pytest.mark.slow

NUMBER = "/bulls-and-cows/daily"


def number_of(day):
    return daily_code(Rules.parse("digits4"), date.fromisoformat(day))


def streak(player):
    figures = player.visit("/stats").figures("Streak: Daily number")
    return int(figures["Now"]), int(figures["Longest"])


@pytest.mark.parametrize(
    ("zone", "wrong_time", "midnight"),
    [
        ("Europe/Berlin", None, "2:00"),
        ("Pacific/Kiritimati", None, "2:00"),
        ("Pacific/Pago_Pago", None, "1:00"),
        ("UTC", "2031-07-04T09:00:00Z", "12:00"),
        ("America/New_York", "2019-01-01T09:00:00Z", "8:00"),
    ],
)
def test_zones_summer_time_and_wrong_clocks_change_nothing(new_player, zone, wrong_time, midnight):
    player = new_player(timezone_id=zone, locale="en-US")
    for moment in ("2026-03-28T23:30:00Z", "2026-03-29T00:30:00Z", "2026-03-30T10:30:00Z"):
        player.set_clocks(moment, wrong_time).visit(NUMBER).guess(number_of(moment[:10]))
        expect(player.headline).to_have_text("Cracked in 1")
    player.visit("/puzzles/daily").win()
    player.visit("/mastermind/daily").win()  # The countdown waits until no daily is left to play.
    expect(player.result.locator(".countdown")).to_contain_text("in 13:2")
    expect(player.result.locator(".countdown")).to_contain_text(f"at {midnight}")
    assert all(record["finished"][:10] == record["day"] for record in player.records())
    assert streak(player) == (3, 3)


def test_past_games_are_dated_in_the_players_day(new_player):
    player = new_player(timezone_id="America/Los_Angeles")
    player.set_clocks("2026-03-10T03:00:00Z").visit("/mastermind").win()
    expect(player.visit("/stats").page.locator(".history")).to_contain_text("9 Mar 2026")
