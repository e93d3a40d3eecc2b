"""The daily puzzle, from home to its archive."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import NOON, wait_until


def test_after_one_visit_home_the_puzzle_is_solved_offline_and_then_one_from_the_archive(new_player, server):
    player = new_player(service_workers="allow")
    page = player.page
    page.clock.set_system_time(NOON)
    player.visit("/").wait_until_kept().press("I know how to play")
    wait_until(lambda: page.evaluate("Object.keys(localStorage).some((key) => key.includes('solution.en.1.digits3'))"))
    server.stop()
    expect(player.daily("Daily puzzle")).to_contain_text("Padlock")
    player.daily("Daily puzzle").click()
    expect(page.locator("#rule")).to_have_text("One number opens the lock. No digit repeats.")
    expect(player.rows.first).to_be_in_viewport(ratio=1)
    player.press("Nudge")
    expect(player.nudge).to_contain_text("Look at")
    player.win(by="tapping")
    expect(player.streak).to_have_text("1 day")
    assert player.share().startswith("Pegwise Daily puzzle #69 💡✅\nPadlock · Level 2\nSolved · 1-day streak\n")
    player.lesson.click()
    expect(player.review.get_by_text("Step 1 of")).to_be_visible()
    assert not re.search(r"(?i) (bull|cow)s?\b", page.locator("body").aria_snapshot())
    player.press("Back")
    player.from_menu("Archive")
    page.get_by_role("link", name=re.compile(r"\b8\b.*not played")).click()
    expect(page.locator(".secret")).to_contain_text("Level 5")
    player.win()
    expect(player.visit("/").daily("Daily puzzle")).to_contain_text(re.compile(r"1-day streak\s*Solved"))


@pytest.mark.slow
@pytest.mark.parametrize("day", ["2026-01-03", "2026-01-14"])
def test_six_clues_and_the_rule_are_all_in_view_on_a_small_phone(player, day):
    expect(player.visit(f"/puzzles/archive?day={day}").rows).to_have_count(6)
    for part in (player.page.locator("#rule"), player.rows.first, player.page.locator(".holes")):
        expect(part).to_be_in_viewport(ratio=0.99)
