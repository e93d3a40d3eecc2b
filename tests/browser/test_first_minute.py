"""What a new player is promised: few words, few controls, and a win that stays on its board."""

import re

import pytest
from playwright.sync_api import expect

from pegwise.game.modes import MODES
from pegwise.web.pages.routes import PAGES
from pegwise.web.runtime.languages import FOLDER, languages_in
from tests.support.effort import slow
from tests.support.games import daily_win, export_of
from tests.support.player import DESKTOP
from tests.support.servers import NOON

CODE, NUMBER = "/mastermind/daily", "/bulls-and-cows/daily"
GAMES = ("Mastermind", "Bulls and Cows")
IPHONE = {"width": 390, "height": 664}
NARROW = {"width": 320, "height": 568}
SIDEWAYS = {"width": 667, "height": 331}
# A caption takes the room of two rows.
CAPTIONED_REPLIES = 3

TEXTS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    const isShown = (parent.closest(".contents") === parent ? parent.parentElement : parent).checkVisibility();
    if (isShown && !parent.closest(".unseen")) texts.push(data, parent.dataset.about ?? "");
  }
  return texts;
}"""
COWS = """() => [...document.querySelectorAll("body *")].filter((part) => part.checkVisibility())
  .flatMap((part) => [null, "::before", "::after"].map((pseudo) => [pseudo, getComputedStyle(part, pseudo)]))
  .filter(([pseudo, style]) => style.display !== "none" && !(pseudo && style.content === "none"))
  .filter(([, style]) => window.cow === style.backgroundImage).length
  + document.body.innerText.split("🐄").length - 1"""
LEARN_THE_COW = """() => {
  const cow = document.body.appendChild(Object.assign(document.createElement("i"), { className: "beast white" }));
  const wasLettered = document.documentElement.classList.contains("lettered");
  document.documentElement.classList.remove("lettered");
  window.cow = getComputedStyle(cow).backgroundImage;
  document.documentElement.classList.toggle("lettered", wasLettered);
  cow.remove();
}"""
ANIMATIONS_END = """() =>
  Promise.allSettled(document.querySelector(".board").getAnimations({ subtree: true }).map((each) => each.finished))"""
FONTS = """async () => {
  document.body.offsetHeight;
  await document.fonts.ready;
  return performance.getEntriesByType("resource").filter(({ name }) => /\\.woff2?$/.test(name))
    .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0);
}"""


def words(player):
    """A lone digit and a weekday's letter count as words too."""
    return [word for word in " ".join(player.page.evaluate(TEXTS)).split() if re.search(r"\w", word)]


def controls(player):
    return player.page.locator("a[href], button, input, select, textarea, summary").filter(visible=True)


def paths_linked(player):
    return set(player.page.locator("a[href]").filter(visible=True).evaluate_all("all => all.map((a) => a.pathname)"))


def overflow(player):
    """How far the page scrolls, sideways and down."""
    beyond = "root => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]"
    return player.page.locator("html").evaluate(beyond)


def cows(player):
    player.page.evaluate(LEARN_THE_COW)
    return player.page.evaluate(COWS)


def expect_in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def assert_home_is_brief(player):
    for game in GAMES:
        player.choose(game)
        assert len(words(player)) <= 70, words(player)
        assert overflow(player) == [0, 0]


def test_home_fits_a_phone_in_seventy_words(new_player):
    player = new_player(viewport=IPHONE).visit("/")
    player.press("I know how to play")
    expect(player.reload().page.locator("#invitation")).to_be_hidden()
    expect(player.page.locator(".week")).to_be_visible()
    assert_home_is_brief(player)


@pytest.mark.slow
def test_home_still_fits_with_a_streak_and_every_daily_done(new_player):
    player = new_player(viewport=IPHONE)
    player.visit("/stats").import_file(export_of([daily_win("2026-03-09")]))
    for path in (CODE, NUMBER):
        player.visit(path).win(2)
    assert_home_is_brief(player.visit("/"))
    player.visit("/puzzles/daily").win()
    expect(player.visit("/").page.locator(".countdown")).to_be_visible()
    assert_home_is_brief(player)


@pytest.mark.parametrize(("game", "other"), [GAMES, slow(*reversed(GAMES))])
def test_every_mode_is_at_most_two_taps_from_home(player, game, other):
    player.visit("/").choose(game)
    reached = paths_linked(player)
    player.press("With friends Here, live or by link")
    expect(player.dialog).to_be_visible()
    reached |= paths_linked(player)
    player.page.keyboard.press("Escape")
    player.choose(other)
    reached |= paths_linked(player)
    assert {mode.path for mode in MODES.values()} - reached == {"/puzzles/archive"}
    player.follow("Archive")
    player.choose("Puzzles")
    player.page.wait_for_url("**/puzzles/archive?*")


def test_classic_opens_with_at_most_twenty_controls_and_its_goal(player):
    expect(player.visit("/mastermind").text("Find the hidden code. Colours may repeat.")).to_be_in_viewport()
    assert 4 + 6 < controls(player).count() <= 20


def play_the_guided_game(player):
    player.follow("Play a one-minute game")
    player.page.wait_for_url("**/start")
    expect(player.settle().text("Four pegs are hidden above")).to_be_visible()
    player.guess("1234", by="tapping")
    for lesson in ("Right colour, right place", "Right colour, wrong place"):
        expect_in_view(player.rows.get_by_text(lesson))
    player.guess("1356")
    expect_in_view(player.rows.get_by_text("Pins do not say which peg earned them."))
    player.press("Show me")
    player.press("Guess")
    expect(player.headline).to_have_text("You cracked it!")


@pytest.mark.parametrize("is_offline", [False, slow(True)], ids=["online", "offline"])
def test_home_leads_through_the_guided_game_to_a_first_result(new_player, server, is_offline):
    player = new_player(viewport=IPHONE, service_workers="allow" if is_offline else "block")
    player.page.clock.set_system_time(NOON)
    player.visit("/")
    if is_offline:
        player.wait_until_kept()
        server.stop()
        player.reload()
    play_the_guided_game(player)
    player.follow("Next: Daily code")
    player.page.wait_for_url(f"**{CODE}")
    player.settle().win(2, by="tapping")
    expect(player.headline).to_have_text("Cracked in 2")
    expect_in_view(player.streak, player.button("Share"))
    expect(player.visit("/").page.locator("#invitation")).to_be_hidden()


@pytest.mark.parametrize(("path", "guesses"), [(CODE, 4), slow(CODE, 10), slow(NUMBER, 12)])
def test_a_win_is_shown_on_the_board_before_the_sheet_and_stays_there(new_player, path, guesses):
    """The page's timers stand still for the winning guess, so the sheet cannot come until the test lets it."""
    player = new_player(viewport=IPHONE, reduced_motion="no-preference")
    player.page.clock.install(time=NOON)
    secret = player.visit(path).secret()
    player.guess(*player.wrong(guesses - 1))
    expect(player.uncovered).to_have_count(0)
    player.page.clock.pause_at(NOON.replace(hour=13))
    player.guess(secret)
    player.page.evaluate(ANIMATIONS_END)
    winning_row = player.page.locator(".rows > .winning")
    expect_in_view(player.uncovered, winning_row)
    lids = player.uncovered.locator(".uncovered")
    assert lids.evaluate_all("all => all.map((peg) => getComputedStyle(peg, '::after').opacity)") == ["0"] * 4
    expect(player.result).to_have_count(0)
    player.page.clock.resume()
    expect(player.skill).to_be_visible()
    expect_in_view(player.result, player.uncovered, winning_row)
    row = winning_row.bounding_box()
    assert row["y"] + row["height"] <= player.result.bounding_box()["y"]


@pytest.mark.parametrize("viewport", [IPHONE, slow(DESKTOP), slow(SIDEWAYS)], ids=str)
def test_the_keys_do_not_move_during_a_game(new_player, viewport):
    player = new_player(viewport=viewport).visit("/mastermind")
    player.page.evaluate("document.fonts.ready")

    def places():
        return player.page.locator(".keys button").evaluate_all("all => all.map((key) => key.getBoundingClientRect())")

    at_first = places()
    for guess in player.wrong(9):
        player.guess(guess)
        assert places() == at_first
    player.press("Nudge")
    expect(player.nudge).to_be_visible()
    assert places() == at_first


def test_on_a_desktop_the_notebook_and_then_the_review_stand_beside_the_board(new_player):
    def assert_beside_the_board(part):
        expect_in_view(part)
        board, box = player.page.locator(".play > .board").bounding_box(), part.bounding_box()
        assert box["x"] >= board["x"] + board["width"]
        assert box["y"] < board["y"] + board["height"]

    player = new_player(viewport=DESKTOP).visit(CODE)
    player.guess(*player.wrong(2))
    assert_beside_the_board(player.page.locator("#notebook"))
    player.win()
    expect(player.rows.locator(".grade[data-grade]")).to_have_count(3)
    assert_beside_the_board(player.review)


def test_with_1a2b_no_cow_is_drawn_on_a_board_or_in_how_to_play(player):
    player.play_a_friends("4271", "digits4").guess("1234")
    assert cows(player) > 0
    assert cows(player.set("Show replies as 1A2B")) == 0
    player.from_menu("How to play")
    expect(player.dialog.locator(".example").filter(visible=True)).to_be_visible()
    assert cows(player) == 0


@pytest.mark.slow
def test_with_1a2b_no_page_draws_a_cow(player):
    assert cows(player.visit("/learn/bulls-and-cows")) > 0
    player.set("Show replies as 1A2B")
    assert [path for path in PAGES if cows(player.visit(path))] == []
    player.visit("/start?kind=digits").guess("1234")
    assert cows(player) == 0


@pytest.mark.parametrize("is_phone", [True, slow(False)])
def test_how_to_play_tells_of_repeats_and_only_off_a_phone_of_the_keyboard(new_player, is_phone):
    player = new_player(is_mobile=is_phone, has_touch=is_phone).visit("/mastermind")
    player.from_menu("How to play")
    expect(player.dialog.get_by_text("colours may repeat")).to_be_visible()
    expect(player.dialog.get_by_text("Backspace").filter(visible=True)).to_have_count(0 if is_phone else 1)


@pytest.mark.parametrize("code", ["en", slow("de"), "ru", "ja", slow("zh-Hans"), slow("zh-Hant")])
@pytest.mark.parametrize("path", ["/mastermind", slow("/"), slow(NUMBER), slow("/learn/history")])
def test_a_page_fetches_at_most_45_kb_of_fonts_and_none_for_chinese_or_japanese(player, code, path):
    fetched = player.visit(f"/{code}{path}").page.evaluate(FONTS)
    assert 0 < fetched <= 45_000 if code in ("en", "de", "ru") else fetched == 0


def assert_playable(player, rows):
    expect_in_view(*player.rows.all()[-rows:], *map(player.page.locator, (".entry", ".pad", ".actions")))
    assert overflow(player)[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize("code", ["de", "ru"])
@pytest.mark.parametrize("path", ["/mastermind", NUMBER])
def test_rows_and_keys_are_in_view_at_320_px(new_player, code, path):
    player = new_player(viewport=NARROW).visit(f"/{code}{path}")
    expect_in_view(player.button(languages_in(FOLDER)[code].gettext("Guess")))
    for played, guess in enumerate(player.wrong(8), 1):
        player.guess(guess)
        assert_playable(player, rows=min(played, 2) if played <= CAPTIONED_REPLIES else 4)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/mastermind", NUMBER])
def test_four_rows_of_four_and_the_keys_are_in_view_with_text_twice_as_large(new_player, path):
    player = new_player(viewport=IPHONE)
    player.page.context.new_cdp_session(player.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.visit(path).guess(*player.wrong(4))
    expect(player.page.locator("html")).to_have_css("font-size", "32px")
    assert_playable(player, rows=4)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/mastermind", NUMBER])
def test_rows_keys_and_the_result_are_in_view_on_a_phone_on_its_side(new_player, path):
    player = new_player(viewport=SIDEWAYS).visit(path)
    player.guess(*player.wrong(8))
    assert_playable(player, rows=3)
    player.win()
    expect_in_view(player.uncovered, player.rows.last, player.headline)


@pytest.mark.slow
@pytest.mark.parametrize("viewport", [NARROW, IPHONE, SIDEWAYS], ids=str)
def test_rows_and_keys_are_in_view_with_six_pegs(new_player, viewport):
    player = new_player(viewport=viewport).visit("/mastermind").pick_rules("Blanks", Pegs="6", Colours="9")
    player.guess(*player.wrong(8))
    assert_playable(player, rows=3)
    expect_in_view(*player.rows.last.locator(".peg, .reply").all(), *player.page.locator(".pad button").all())
