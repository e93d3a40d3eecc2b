"""Printing."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_sheet_prints_on_one_page_and_its_answers_on_another(player):
    player.visit("/puzzles/sheet").choose("3")
    expect(player.page.locator("#questions h2")).to_have_text("Pegs · Level 3")
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf(format="A4"))) == 2
    player.page.emulate_media(media="print")
    colours = "all => all.flatMap((part) => ['color', 'backgroundColor'].map((name) => getComputedStyle(part)[name]))"
    used = set(player.page.locator("#paper *").evaluate_all(colours))
    assert used <= {"rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"}
    expect(player.button("Print")).to_be_hidden()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_sheet_is_one_tap_from_the_puzzles_fills_its_page_and_asks_for_a_name(player, paper):
    page = player.visit("/puzzles").page
    player.follow("Print")
    player.choose("Padlock")
    expect(page.locator("#questions h2")).to_have_text("Padlock · Level 1")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
    page.emulate_media(media="print")
    page.set_viewport_size({"A4": {"width": 703, "height": 1032}, "Letter": {"width": 725, "height": 965}}[paper])
    expect(page.get_by_text("Name:")).to_be_visible()
    last = page.locator("#questions li").last.bounding_box()
    assert 0.97 < (last["y"] + last["height"]) / page.viewport_size["height"] <= 1
