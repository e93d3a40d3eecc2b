import re
from itertools import combinations

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pegwise.web.pages.facts import PAINTS
from tests.support import vision
from tests.support.effort import slow


@pytest.mark.slow
def test_the_api_docs_draw_with_no_outside_request_and_no_axe_violation(player):
    expect(player.visit("/docs").page.get_by_text("/api/v1/play")).to_be_visible()
    assert Axe().run(player.page).response["violations"] == []


@pytest.mark.slow
@pytest.mark.parametrize(("path", "guesses"), [("/bulls-and-cows/practice", 24), ("/mastermind", 11)])
def test_a_phone_keeps_everything_in_view_on_the_last_guess(player, path, guesses):
    player.visit(path)
    if path == "/mastermind":
        player.choose_largest_variant()
    else:
        player.press("Notebook")
    player.guess(*player.wrong(guesses))
    for part in (
        player.rows.nth(guesses - 2),
        player.rows.last,
        *map(player.page.locator, (".entry", ".pad", ".submit")),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
def test_a_phone_keeps_the_computers_explanation_and_a_prediction_in_view(player):
    player.visit("/mastermind/computer").choose_largest_variant()
    player.type("8765_")
    for played in range(1, 6):
        player.press("Next guess")
        expect(player.rows).to_have_count(played)
        for part in (player.rows.last, player.button("Next guess"), player.page.locator("#review p").first):
            expect(part).to_be_in_viewport(ratio=0.99)
    player.press("Predict")
    for part in (player.rows.last, player.page.locator(".entry"), player.button("Compare")):
        expect(part).to_be_in_viewport(ratio=0.99)


def reach(player, control):
    expect(control).to_be_visible()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            return
        player.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def press(player, name):
    """Reach a control with Tab and press it with Enter."""
    reach(player, player.page.get_by_role("button", name=name).or_(player.page.get_by_role("link", name=name)).first)
    player.page.keyboard.press("Enter")


def enter(player, *names, game="Mastermind"):
    """From home, whose switch between the games takes the arrow keys."""
    page = player.visit("/").page
    if not page.get_by_role("radio", name=game).is_checked():
        reach(player, page.get_by_role("radio", checked=True))
        page.keyboard.press("ArrowRight")
    with page.expect_navigation():
        for name in names:
            press(player, name)
    return player.settle()


@pytest.mark.parametrize(
    ("mode", "game"),
    [
        ("Daily number", "Mastermind"),
        slow("Daily code", "Mastermind"),
        slow("Classic", "Mastermind"),
        slow("Junior", "Mastermind"),
        slow("Archive", "Mastermind"),
        slow("Ten-guess challenge", "Bulls and Cows"),
        slow("Practice", "Bulls and Cows"),
        slow("Archive", "Bulls and Cows"),
    ],
)
def test_a_game_by_keyboard_alone(player, mode, game):
    enter(player, mode, game=game)
    if mode == "Archive":
        with player.page.expect_navigation():
            press(player, "3 March")
    player.settle().win(2)
    expect(player.headline).to_be_focused()
    expect(player.page.locator("#announcer")).to_contain_text("Guess 2, ")


@pytest.mark.slow
def test_the_other_modes_by_keyboard_alone(player):
    enter(player, "Computer cracks yours").type("rrbb")
    press(player, "Next guess")
    expect(player.page.locator("#announcer")).to_contain_text("4 black, 0 white. Cracked!")
    enter(player, "With friends", "Two players").type("1234")
    press(player, "I’m player 2")
    expect(player.button("Guess")).to_be_visible()
    player.guess("1234")
    press(player, "Swap")
    expect(player.button("Lock code")).to_be_visible()
    player.type("4321")
    press(player, "I’m player 1")
    press(player, "Menu")
    press(player, "Resign")
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player.result).to_contain_text("Player 2 wins")
    enter(player, "With friends", "By link Each plays", game="Bulls and Cows").type("0271")
    expect(player.page.locator("#link-title")).to_be_focused()
    enter(player, "Helper").type("123440")
    expect(player.page.locator("#announcer")).to_contain_text("Solved in 1 guess")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "holes", "crossed"),
    [
        ([("1", "Digit1", True), ("é", "Digit2", False), ("0", "Digit0", True), ("7", "Numpad7", False)], "107", ""),
        ([("1", "Digit1", False), ("/", "Digit7", True), ("=", "Digit0", True), ("§", "Digit3", True)], "1", "037"),
    ],
    ids=["French", "German"],
)
def test_other_keyboards(player, keys, holes, crossed):
    devtools = player.visit("/bulls-and-cows").page.context.new_cdp_session(player.page)
    for key, code, shift in keys:
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, "modifiers": 8 * shift})
    assert "".join(player.holes()).replace("empty", "") == holes
    assert sorted(player.page.locator(".pad [data-note=out]").all_text_contents()) == list(crossed)


@pytest.mark.slow
def test_motion_is_off_when_asked(new_player):
    for motion, name in (("reduce", "none"), ("no-preference", "drop")):
        player = new_player(reduced_motion=motion).visit("/mastermind")
        player.tap("1")
        expect(player.page.locator(".holes .peg")).to_have_css("animation-name", name)


STYLES = """([kind, attribute, values]) => values.map((value) => {
  const piece = document.body.appendChild(Object.assign(document.createElement("span"), { className: kind }));
  piece.setAttribute(attribute, value);
  const { backgroundColor, borderRadius, clipPath, textDecorationLine } = getComputedStyle(piece);
  const symbol = getComputedStyle(piece, "::after").clipPath;
  return [backgroundColor, [borderRadius, clipPath, textDecorationLine, symbol].join()];
})"""
BADGES = """(marks) => marks.map((mark) => {
  const tile = document.body.appendChild(Object.assign(document.createElement("span"), { className: "tile" }));
  tile.dataset.mark = mark;
  return decodeURIComponent(getComputedStyle(tile, "::before").backgroundImage);
})"""


def colour_and_sign(badge):
    """Its picture is a ground in one colour, and then the sign."""
    red, green, blue = bytes.fromhex(re.search(r"fill=\W+#(\w{6})", badge)[1])
    return f"rgb({red}, {green}, {blue})", re.findall(r" d=\W+([\w .-]+)", badge)[-1]


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pegs_pins_and_marks_stay_apart_for_colour_blind_players(new_player, scheme):
    page = new_player(color_scheme=scheme).visit("/learn/mastermind").page
    pegs = page.evaluate(STYLES, ["peg", "data-paint", list(PAINTS.values())[1:]])
    marks = [colour_and_sign(badge) for badge in page.evaluate(BADGES, ["green", "yellow", "gray"])]
    tray = page.locator(".pins").first.evaluate("tray => getComputedStyle(tray).backgroundColor")
    pins = page.evaluate(STYLES, ["pin", "class", ["pin black", "pin white"]])
    assert len({shape for _, shape in pegs}) == len(pegs) and len({shape for _, shape in marks}) == 3
    for colours, least in (
        ([c for c, _ in pegs[:8]], 15),
        ([c for c, _ in marks], 25),
        ([c for c, _ in pins] + [tray], 30),
    ):
        for sight in vision.SIGHTS:
            for one, other in combinations(colours, 2):
                assert np.linalg.norm(vision.seen(one, sight) - vision.seen(other, sight)) > least, (one, other, sight)
