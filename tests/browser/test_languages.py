"""The site in other languages."""

import re
from pprint import pformat

import pytest
from playwright.sync_api import Locator, Page, expect

from pegwise.web.runtime.languages import FOLDER, languages_in
from tests.browser.test_access import SPILLS
from tests.support.catalogues import PAD, write_pseudo_language
from tests.support.servers import wait_until
from tests.support.tour import tour

LANGUAGES = languages_in(FOLDER)
# Greek, so that the browser's own dates and lists have no Latin letters either.
PSEUDO = "el"
TEXTS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [document.title];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (parent.checkVisibility() && !parent.closest("code, bdi, textarea, #language")) texts.push(data);
  }
  const named = [...document.querySelectorAll("[aria-label], [title]")];
  return [...texts, ...named.flatMap((part) => [part.ariaLabel ?? "", part.title ?? ""])];
}"""
CLIPPED = """() =>
  [...document.querySelectorAll("h1, h2, p, th, td, dt, dd, b, summary, .tool, .segments span, .count-name, .tally")]
  .filter((box) => box.checkVisibility() && !box.closest(".unseen") && box.clientWidth)
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.outerHTML.slice(0, 120))"""


def say(code, message):
    return LANGUAGES[code].gettext(message)


def lang(player):
    return player.page.locator("html")


def test_in_a_longer_language_no_text_is_unmarked_clipped_or_overflowing(new_player, server, tmp_path, monkeypatch):
    def padded(name, exact):
        pattern = f"{PAD}*".join(map(re.escape, name)) + f"{PAD}*"
        return re.compile(f"^{pattern}$") if exact else re.compile(pattern, re.IGNORECASE)

    def by_role(self, role, name=None, exact=False):
        return finders[type(self)](self, role, **{"name": padded(name, exact)} if name else {})

    finders = {kind: kind.get_by_role for kind in (Page, Locator)}
    for kind in finders:
        monkeypatch.setattr(kind, "get_by_role", by_role)
        by_label = kind.get_by_label
        monkeypatch.setattr(
            kind, "get_by_label", lambda self, name, exact, find=by_label: find(self, padded(name, exact))
        )
    write_pseudo_language(tmp_path, PSEUDO)
    server.start(locales=tmp_path)
    server.wait_for_solver()
    player, found = new_player(locale=PSEUDO, viewport={"width": 320, "height": 568}), {}
    for screen in tour(player):
        texts = " ".join(player.page.evaluate(TEXTS)).replace("Pegwise", "")
        unmarked = set(re.findall(rf"[A-Za-z][a-z]+(?![A-Za-z{PAD}])", texts))
        found[screen] = [*unmarked, *player.page.evaluate(SPILLS), *player.page.evaluate(CLIPPED)]
    assert not (faulty := {screen: faults for screen, faults in found.items() if faults}), pformat(faulty, width=200)


def test_a_choice_in_settings_keeps_the_game_and_is_followed_by_bare_paths(new_player):
    player = new_player(locale="de-AT").visit("/mastermind")
    expect(lang(player)).to_have_attribute("lang", "de")
    player.guess(*player.wrong(2))
    player.page.keyboard.type("12")
    player.press(say("de", "Settings"))
    player.page.locator("#language").select_option(label="Русский")
    expect(player.button(say("ru", "Guess"))).to_be_visible()
    expect(player.rows).to_have_count(2)
    assert player.holes()[:2] == [say("ru", "red"), say("ru", "blue")]
    player.page.locator("header a").click()
    expect(player.page).to_have_url(f"{player.url}/ru/")
    player.play_a_friends("0271", "digits4")
    expect(player.page).to_have_url(re.compile("/ru/friend#"))
    expect(player.button(say("ru", "Guess"))).to_be_visible()
    player.guess("1234", "0271")
    expect(player.page.locator(".verdict")).to_contain_text(say("ru", "Skill"))
    player.page.evaluate("() => { navigator.share = async ({text}) => window.shared = text }")
    player.press(say("ru", "Share"))
    assert f"\n{player.url}/friend#" in wait_until(lambda: player.page.evaluate("window.shared"))
    assert str(player.records()).isascii() and player.page.context.cookies() == []
    expect(lang(player.visit("/ja/stats"))).to_have_attribute("lang", "ja")


def test_the_computers_steps_and_a_puzzles_solution_follow_a_change_of_language(player):
    player.visit("/mastermind/computer").type("3632")
    player.press("Next guess")
    expect(player.page.locator("#review")).to_contain_text("Whatever the reply")
    expect(player.visit("/ja/mastermind/computer").page.locator("#review")).not_to_contain_text("Whatever the reply")
    expect(player.rows).to_have_count(1)
    puzzle = "/puzzles#1.digits3.2.68210.61401.20602.73800.78001"
    player.visit(puzzle).guess("042")
    expect(player.page.locator("#review li").first).to_be_visible()
    player.press("Settings")
    player.page.locator("#language").select_option("ja")
    expect(player.page.locator("#review li").first).to_contain_text(re.compile("[ぁ-ん]"))


def test_offline_play_keeps_the_language_and_no_other(new_player, server):
    player = new_player(service_workers="allow").visit("/es/").wait_until_kept()
    kept = player.page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)"
    )
    assert re.findall(r"facts\.([\w-]+)\.js", " ".join(kept)) == ["es"]
    server.stop()
    player.page.get_by_role("link", name=say("es", "Daily number")).click()
    expect(player.page).to_have_url(f"{player.url}/es/bulls-and-cows/daily")
    player.settle().win(2)
    expect(player.button(say("es", "Share"))).to_be_visible()
    expect(lang(player.visit("/stats"))).to_have_attribute("lang", "es")


@pytest.mark.parametrize(
    ("code", "first_day", "lettered"), [("zh-Hant", "週日", True), ("ja", "日", False), ("de", "Mo", False)]
)
def test_the_week_the_clock_and_replies_follow_the_language(player, code, first_day, lettered):
    page = player.visit(f"/{code}/mastermind/archive").page
    expect(page.locator("#weekdays span").first).to_have_text(first_day)
    # 1 March 2026 is a Sunday.
    expect(page.locator("#days li").first).to_have_css("grid-column-start", "7" if code == "de" else "1")
    assert lang(player).evaluate("html => html.classList.contains('lettered')") == lettered
    expect(player.visit(f"/{code}/").page.locator(".countdown")).not_to_contain_text(re.compile("AM|PM|your"))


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


@pytest.mark.parametrize("code", ["de", "es"])
def test_on_paper_each_colour_has_a_letter_of_its_own(player, code):
    paper = player.visit(f"/{code}/puzzles/sheet").page.locator("#paper[aria-busy=false]")
    expect(paper).to_be_visible()
    boxes = paper.locator(".boxes").evaluate_all("all => all.map((box) => [box.textContent, box.ariaLabel])")
    pairs = {pair for letters, names in boxes if letters for pair in zip(letters, names.split(), strict=True)}
    assert len(pairs) == len(dict(pairs)) == 6
