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
