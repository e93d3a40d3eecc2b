import re

import pytest
from playwright.sync_api import expect


def their_rows(player):
    return player.page.get_by_role("img", name=re.compile(r"^Their row \d+, "))


def lock(player, secret):
    player.type(secret)
    expect(player.button("Guess")).to_be_visible()


def test_after_one_visit_home_master_is_played_with_no_server(new_player, server):
    player = new_player(service_workers="allow").visit("/").wait_until_kept()
    server.stop()
    player.follow("Duel Take turns")
    player.settle().choose("Master")
    lock(player, "3632")
    player.type(*player.wrong(1))
    expect(their_rows(player)).to_have_count(1)
    expect(player.page.locator("#announcer")).to_contain_text("Master: guess 1, ")
    player.reload().tap(player.secret())
    player.press("Guess")
    expect(player.headline).to_have_text("You win!")
    expect(player.page.locator(".sought .uncovered")).to_have_count(8)


@pytest.mark.parametrize(
    ("rules", "secrets"), [("digits6", ("102345", "678901")), ("6x9-blanks", ("12345_", "987654"))]
)
def test_on_a_phone_both_games_the_row_and_the_keys_are_in_view_late_in_a_duel(player, rules, secrets):
    player.visit(f"/duel?rules={rules}&opponent=person").type(secrets[0])
    player.press("I’m player 2: start")
    lock(player, secrets[1])
    player.guess(*player.wrong(20))
    latest = [player.page.get_by_role("img", name=re.compile(f"^{name} 10, ")) for name in ("Row", "Their row")]
    for part in (*latest, player.page.get_by_role("group", name="Current row"), player.button("Guess")):
        expect(part).to_be_in_viewport(ratio=0.99)
    own, theirs = (row.bounding_box() for row in latest)
    assert own["y"] == theirs["y"]
    assert own["x"] + own["width"] <= theirs["x"]


def test_back_and_forward_show_neither_of_two_peoples_secrets(player):
    player.visit("/").press("With friends Here, live or by link")
    player.follow("On this device Duel")
    player.settle().type("1123")
    expect(player.button("I’m player 2: start")).to_be_visible()
    player.page.go_back()
    player.page.go_forward()
    player.press("I’m player 2: start")
    assert player.holes() == ["empty"] * 4
    lock(player, "4566")
    player.page.go_back()
    player.page.go_forward()
    expect(player.page.get_by_role("img", name="The hidden code")).to_have_count(2)
    expect(player.page.locator("#duel .peg")).to_have_count(0)
