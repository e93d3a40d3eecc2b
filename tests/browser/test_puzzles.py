"""Clue puzzles."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.plain import DATA
from tests.support.servers import wait_until

PADLOCK = json.loads((DATA / "puzzles-1.json").read_text())["link"]


def solve(player):
    expect(player.button("Guess")).to_be_visible()
    player.win()
    expect(player.result.locator("h2")).to_have_text("Solved!")


def test_the_classic_padlock_from_a_link_with_a_wrong_answer_a_nudge_and_its_solution(player):
    expect(player.visit(f"{PADLOCK}).").rows.first).to_contain_text("1 digit is right and well placed.")
    expect(player.button("Hint")).to_be_hidden()
    player.type("062")
    expect(player.message).to_contain_text("Not this one. If this were the secret, row 1 would have got 1 bull, 1 cow.")
    expect(player.rows.first).to_have_class(re.compile("pointed-at"))
    player.press("Nudge")
    expect(player.page.locator("#nudge-card p")).to_have_text("Look at row 4.")
    player.reload().press("Position 2: 6")
    player.type("4")
    expect(player.result).to_contain_text("with 1 hint · after 1 wrong answer")
    expect(player.page.locator("#review li").first).to_contain_text("So 3, 7 and 8 are out.")
    expect(player.visit("/").visit(PADLOCK).result).to_contain_text("Solved!")


@pytest.mark.parametrize("link", [PADLOCK[:-18], PADLOCK[:-2], PADLOCK.replace("#1", "#2"), "/puzzles#1.toString.1"])
def test_a_cut_or_altered_link_says_so(player, link):
    expect(player.visit(link).notices).to_contain_text("cut off or altered")
    solve(player)


def test_a_puzzle_can_be_sent(new_player):
    sender = new_player()
    sender.page.add_init_script("navigator.share = async ({text}) => window.shared = text")
    secret = sender.visit("/puzzles").secret()
    sender.press("More")
    sender.press("Send this puzzle")
    friend = new_player().visit(sender.page.evaluate("shared").split(sender.url)[1])
    assert (friend.secret(), friend.rows.count()) == (secret, sender.rows.count())


def test_the_level_follows_the_results_and_they_are_exported(new_player):
    player = new_player().visit("/puzzles")
    player.choose("Numbers")
    expect(player.page.locator(".pad .key")).to_have_count(10)
    for level in (1, 1, 2):
        expect(player.page.locator("#progress")).to_have_text(f"Level {level}")
        solve(player)
        player.press("Next puzzle")
    player.press("Solution")
    player.confirm()
    expect(player.page.locator("#review li").first).to_be_visible()
    player.press("Next puzzle")
    expect(player.page.locator("#progress")).to_have_text("Level 1")
    player.press("More")
    player.choose("5")
    expect(player.page.locator("#progress")).to_have_text("Level 5")
    other = new_player().visit("/stats")
    other.import_file(player.visit("/stats").export())
    assert other.figures("#stats-puzzle") == {"Tried": "4", "Solved": "3", "Without help": "3", "Top level": "2"}
    other.page.get_by_role("button", name="Not solved").click()
    expect(other.page.locator("#past .steps li").first).to_be_visible()


def test_a_few_are_kept_with_their_nudges_for_offline_play(new_player, server):
    player, made = new_player(service_workers="allow"), []
    player.page.on("requestfinished", lambda request: request.url.endswith("/v1/puzzles") and made.append(request))
    player.visit("/puzzles").wait_until_kept()
    wait_until(lambda: player.holes() and len(made) == 10)
    server.stop()
    player.reload().choose("Padlock")
    expect(player.page.locator(".holes button")).to_have_count(3)
    player.press("Nudge")
    expect(player.page.locator("#nudge-card")).to_contain_text("Look at")
    for _ in range(3):
        solve(player)
        expect(player.page.locator("#review li").first).to_be_visible()
        player.press("Next puzzle")
    expect(player.notices).to_contain_text("This needs the server")
    server.start()
    solve(player)


def test_a_sheet_prints_on_one_page_and_its_answers_on_another(player):
    player.visit("/puzzles/sheet").choose("3")
    expect(player.page.locator("#questions h2")).to_have_text("Pegs · Level 3")
    expect(player.page.locator("#answers li")).to_have_count(6)
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf(format="A4"))) == 2
    player.page.emulate_media(media="print")
    colours = "all => all.flatMap((part) => ['color', 'backgroundColor'].map((name) => getComputedStyle(part)[name]))"
    used = set(player.page.locator("#paper *").evaluate_all(colours))
    assert used <= {"rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"}
    expect(player.button("Print")).to_be_hidden()
