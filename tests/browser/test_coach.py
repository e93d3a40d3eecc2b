"""Computer cracks yours, and the guides."""

import re

from playwright.sync_api import expect

COMPUTER = "/mastermind/computer"


def test_the_computer_explains_each_step_and_is_never_sent_the_code(player):
    asked = []
    player.page.on("request", lambda sent: sent.url.endswith("/suggest") and asked.append(sent.post_data))
    expect(player.visit(COMPUTER).page.locator("#guarantee")).to_contain_text("never needs more than 5 guesses")
    player.type("3632")
    player.press("Next guess")
    panel = player.page.locator("#review")
    assert player.figures("#review") == {"Codes that fit": "1,296", "Worst case": "256", "Left now": "256"}
    expect(panel.locator(".bars li")).to_have_count(13)
    player.press("Predict")
    player.tap("1234")
    player.press("Compare")
    expect(panel.get_by_role("row", name="Left at worst")).to_have_text(re.compile("78.*44"))
    player.reload().press("Auto play")
    expect(player.page.locator("#progress")).to_have_text("Cracked in 5 guesses")
    player.rows.nth(3).get_by_role("button").click()
    expect(panel).to_contain_text("It cannot be the secret")
    assert len(asked) == 5 and not any("3632" in body for body in asked)
    player.press("Move review")
    expect(panel.locator(".summary")).to_contain_text("5 guesses = par 4.34")
    expect(panel).not_to_contain_text(re.compile(r"\byour?s?\b", re.IGNORECASE))


def test_another_strategy_a_random_code_a_busy_coach_and_a_pause(player):
    player.visit(COMPUTER).page.get_by_label("Strategy").select_option("best")
    expect(player.page.locator("#guarantee")).to_contain_text("more than 6 guesses, and 4.34 on average")
    player.choose("5 pegs")
    player.choose("8 colours")
    expect(player.page.locator("#guarantee")).to_contain_text("more than 7 guesses")
    player.press("Random code")
    expect(player.page.locator(".holes .peg")).to_have_count(5)
    player.press("Lock code")
    player.page.route(
        "**/suggest", lambda route: route.fulfill(status=503, json={"type": "busy", "detail": "The coach is busy."})
    )
    player.press("Auto play")
    expect(player.notices).to_have_text("The coach is busy.")
    player.press("Pause")
    player.page.unroute("**/suggest")
    expect(player.rows).to_have_count(1)
    player.page.wait_for_timeout(2000)
    expect(player.rows).to_have_count(1)


def test_the_box_scores_any_secret_against_any_guess(player):
    result = player.visit("/learn/mastermind").page.locator("#try-result")
    expect(result).to_contain_text("1 black, 2 white")
    player.press("Clear both rows")
    player.page.keyboard.type("12341122")
    expect(result).to_contain_text("1 black, 1 white")
    expect(result).to_contain_text("Red in place 2 earns nothing: its matches are all taken")
