"""The site in other languages."""

import re

import pytest
from playwright.sync_api import expect

from pegwise.web.runtime.languages import FOLDER, languages_in

LANGUAGES = languages_in(FOLDER)


def say(code, message):
    return LANGUAGES[code].gettext(message)


def lang(player):
    return player.page.locator("html")


def test_a_choice_in_settings_keeps_the_game_and_is_followed_by_bare_paths(new_player):
    player = new_player(locale="de-AT").visit("/mastermind")
    expect(lang(player)).to_have_attribute("lang", "de")
    player.guess(*player.wrong(2))
    player.page.keyboard.type("12")
    player.from_menu(say("de", "Settings"))
    player.page.locator("#language").select_option(label="Русский")
    expect(player.button(say("ru", "Guess"))).to_be_visible()
    expect(player.rows).to_have_count(2)
    assert player.holes()[:2] == [say("ru", "red"), say("ru", "blue")]
    player.page.locator(".top > a").click()
    expect(player.page).to_have_url(f"{player.url}/ru/")
    player.play_a_friends("0271", "digits4")
    expect(player.page).to_have_url(re.compile("/ru/friend#"))
    expect(player.button(say("ru", "Guess"))).to_be_visible()
    player.guess("1234", "0271")
    expect(player.skill).to_contain_text(say("ru", "Skill {skill}").format(skill=""))
    assert f"\n{player.url}/friend#" in player.share(say("ru", "Share"))
    assert str(player.records()).isascii() and player.page.context.cookies() == []
    expect(lang(player.visit("/ja/stats"))).to_have_attribute("lang", "ja")


@pytest.mark.slow
def test_the_computers_steps_and_a_puzzles_solution_follow_a_change_of_language(player):
    player.visit("/mastermind/computer").type("3632")
    player.press("Next guess")
    expect(player.page.locator("#review")).to_contain_text("Whatever the reply")
    expect(player.visit("/ja/mastermind/computer").page.locator("#review")).not_to_contain_text("Whatever the reply")
    expect(player.rows).to_have_count(1)
    puzzle = "/puzzles#1.digits3.2.68210.61401.20602.73800.78001"
    player.visit(puzzle).guess("042")
    player.lesson.click()
    steps = player.review.locator(".step-by-step .lines li")
    expect(steps.first).to_be_visible()
    player.press("Back")
    player.open_settings()
    player.page.locator("#language").select_option("ja")
    expect(lang(player)).to_have_attribute("lang", "ja")
    player.lesson.click()
    expect(steps.first).to_contain_text(re.compile("[ぁ-ん]"))


@pytest.mark.slow
def test_offline_play_keeps_the_language_and_no_other(new_player, server):
    player = new_player(service_workers="allow", locale="es-ES").visit("/").wait_until_kept()
    kept = player.page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)"
    )
    assert re.findall(r"facts\.([\w-]+)\.js", " ".join(kept)) == ["es"]
    server.stop()
    player.page.get_by_role("link", name=say("es", "Daily number")).click()
    expect(player.page).to_have_url(f"{player.url}/bulls-and-cows/daily")
    player.settle().win(2)
    expect(player.button(say("es", "Share"))).to_be_visible()
    expect(lang(player.visit("/stats"))).to_have_attribute("lang", "es")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "first_day", "lettered"), [("zh-Hant", "週日", True), ("ja", "日", False), ("de", "Mo", False)]
)
def test_the_week_the_clock_and_replies_follow_the_language(player, code, first_day, lettered):
    page = player.visit(f"/{code}/mastermind/archive").page
    expect(page.locator("#weekdays span").first).to_have_text(first_day)
    # 1 March 2026 is a Sunday.
    expect(page.locator("#days li").first).to_have_css("grid-column-start", "7" if code == "de" else "1")
    assert lang(player).evaluate("html => html.classList.contains('lettered')") == lettered
    for path in ("/mastermind/daily", "/bulls-and-cows/daily", "/puzzles/daily"):
        player.visit(path).win()
    expect(player.visit(f"/{code}/").page.locator(".countdown")).to_be_visible()
    expect(page.locator(".countdown")).not_to_contain_text(re.compile("AM|PM|your"))


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "ru"])
def test_typing_works_with_a_cyrillic_layout_and_an_input_method(player, code):
    page = player.visit(f"/{code}/mastermind").page
    blue = say(code, "r b g y o p c m t k w n i a").split()[1] if code == "ru" else "и"
    for key, place in (
        (blue, "KeyC" if code == "ru" else "KeyB"),
        ("Process", "Digit3"),
        ("４", "Digit4"),
        ("Process", "KeyR"),
    ):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": place, "bubbles": True})
    assert player.holes() == [say(code, colour) for colour in ("blue", "green", "yellow", "red")]


@pytest.mark.slow
@pytest.mark.parametrize("code", ["de", "es"])
def test_on_paper_each_colour_has_a_letter_of_its_own(player, code):
    paper = player.visit(f"/{code}/puzzles/sheet").page.locator("#paper[aria-busy=false]")
    expect(paper).to_be_visible()
    boxes = paper.locator(".boxes").evaluate_all("all => all.map((box) => [box.textContent, box.ariaLabel])")
    pairs = {pair for letters, names in boxes if letters for pair in zip(letters, names.split(), strict=True)}
    assert len(pairs) == len(dict(pairs)) == 6
