"""How a game sits on a phone, and what its styles draw."""

import pytest
from playwright.sync_api import expect

from tests.support.games import daily_win, export_of

pytestmark = pytest.mark.slow

PHONES = [(360, 560), (390, 664), (390, 844)]
PLACES = """() => [...document.querySelectorAll(".pad button, .erase, .submit, .tool, #menu")]
  .map((control) => control.getBoundingClientRect()).map(({ x, y, width, height }) => [x, y, width, height])"""
TALLIES = """(counts) => counts.map((count) => {
  const hasDisc = getComputedStyle(count).backgroundColor !== "rgba(0, 0, 0, 0)";
  return [count.textContent, count.getBoundingClientRect().x, hasDisc];
})"""
OVERPRINTS = """() => {
  const which = ".top > *, .top .chip, #menu, .board, .message, .notebook, .controls :is(button, label)";
  const parts = [...document.querySelectorAll(which)]
    .filter((part) => part.checkVisibility() && !part.closest("#notebook button"));
  const inked = (part) => {
    const text = document.createRange();
    text.selectNodeContents(part);
    return [part.getBoundingClientRect(), ...part.matches(".board, .key") ? [] : text.getClientRects()];
  };
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  return parts.flatMap((one, place) => parts.slice(place + 1)
    .filter((other) => !one.contains(other) && inked(one).some((a) => inked(other).some((b) => meet(a, b))))
    .map((other) => [one, other].map((part) => part.id || part.className || part.textContent)));
}"""


def phone(new_player, size):
    return new_player(viewport=dict(zip(("width", "height"), size, strict=True)))


@pytest.mark.parametrize("size", PHONES, ids=str)
@pytest.mark.parametrize("path", ["/bulls-and-cows/practice", "/mastermind", "/mastermind/daily"])
def test_nothing_under_the_thumb_moves(new_player, size, path):
    player = phone(new_player, size).visit(path)
    places, guesses = player.page.evaluate(PLACES), player.wrong(9)
    for step in (
        lambda: player.press("Guess"),
        lambda: player.guess(guesses[0]),
        lambda: player.press("Notebook"),
        lambda: player.guess(*guesses[1:]),
        lambda: player.press("Hint"),
    ):
        step()
        assert player.page.evaluate(PLACES) == places
    expect(player.button("Guess")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("path", ["/bulls-and-cows/daily", "/mastermind/daily", "/mastermind"])
def test_six_earlier_rows_stay_in_view_beside_the_notebook(new_player, path):
    player = phone(new_player, (390, 664)).visit(path)
    if path == "/mastermind":
        player.choose_largest_variant()
    player.press("Notebook")
    player.guess(*player.wrong(8))
    for part in (*player.rows.all()[2:], *map(player.page.locator, (".entry", "#notebook", ".submit"))):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("percent", [150, 200])
@pytest.mark.parametrize("path", ["/bulls-and-cows/practice", "/mastermind"])
def test_large_text_overprints_nothing(new_player, path, percent):
    player = phone(new_player, PHONES[0])
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
    player.visit(path)
    for step in (lambda: None, lambda: player.guess(*player.wrong(3)), lambda: player.press("Notebook")):
        expect(player.button("Guess")).to_be_in_viewport(ratio=0.99)
        step()
        assert player.page.evaluate(OVERPRINTS) == []
        assert player.page.evaluate("document.documentElement.scrollWidth") == PHONES[0][0]
    expect(player.page.locator("html")).to_have_css("font-size", f"{16 * percent // 100}px")


def test_bulls_and_cows_keep_their_columns_and_only_a_count_has_a_disc(player):
    player.play_a_friends("4271", "digits4").guess("1234", "4356", "1356", "3568")
    for side, counts in (("black", "1100"), ("white", "2010")):
        texts, places, discs = zip(*player.rows.locator(f".tally.{side} b").evaluate_all(TALLIES), strict=True)
        assert ("".join(texts), len(set(places))) == (counts, 1)
        assert list(discs) == [count != "0" for count in counts]


def test_a_win_uncovers_the_code_and_marks_its_day(new_player):
    player = new_player(reduced_motion="no-preference")
    player.visit("/stats").import_file(export_of([daily_win("2026-03-09")]))
    secret = player.visit("/bulls-and-cows/daily").secret()
    player.win(9)
    expect(player.uncovered).to_have_accessible_name(" ".join(secret))
    lid = "peg => getComputedStyle(peg, '::after').animationName"
    assert player.uncovered.locator(".uncovered").first.evaluate(lid) == "uncover"
    expect(player.headline).to_have_text("Cracked in 9")
    expect(player.result.locator(".week .now")).to_have_accessible_name("Tuesday: cracked")
    for part in (player.uncovered, player.rows.last, player.result.locator(".week")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert player.reload().uncovered.locator(".uncovered").first.evaluate(lid) == "none"


@pytest.mark.parametrize("game", ["Mastermind", "Bulls and Cows"])
def test_on_a_phone_the_advice_and_add_row_stay_in_view(player, game):
    player.visit("/helper").press("Your board")
    player.choose(game)
    player.press("Done")
    for count, row in enumerate(["123401", "123501", "123601", "124501", "124601", "123410", "125600"], 1):
        player.type(row)
        expect(player.rows).to_have_count(count)
        for part in (player.advice, player.button("Add row")):
            expect(part).to_be_in_viewport(ratio=1)


def test_easy_gives_each_kind_of_mark_a_badge_of_its_own(player):
    player.play_a_friends("1123", "4x6").choose("Easy")
    player.guess("2111")
    badges = player.rows.locator(".peg").evaluate_all(
        "pegs => pegs.map((peg) => getComputedStyle(peg, '::before').backgroundImage)"
    )
    assert len(set(badges)) == 3 and badges[0] == badges[2]


@pytest.mark.parametrize(("rules", "secret"), [("digits4", "4271"), ("4x6", "4251")])
def test_replies_can_be_shown_as_1a2b(player, rules, secret):
    player.play_a_friends(secret, rules).guess("1234")
    reply = player.set("Show replies as 1A2B").rows.locator(".reply")
    assert reply.evaluate("reply => getComputedStyle(reply, '::after').content") == '"1A2B"'
    expect(reply.locator("> *").first).to_be_hidden()
