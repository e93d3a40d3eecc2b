"""Nothing that the player typed is thrown away without a way back."""

from playwright.sync_api import expect

COMPUTER, TWO_PLAYERS = "/mastermind/computer", "/mastermind/two-players"
RED_BLUE = ["red", "blue", "empty", "empty"]


def test_a_hint_or_a_random_code_can_be_undone(player):
    for path, filler in (("/mastermind", "Hint"), (COMPUTER, "Random code")):
        player.visit(path).tap("12")
        player.press(filler)
        expect(player.page.locator(".holes .peg")).to_have_count(4)
        player.press("Undo")
        assert player.holes() == RED_BLUE


def test_a_change_of_variant_keeps_the_row(player):
    for path in ("/mastermind", COMPUTER, TWO_PLAYERS):
        player.visit(path).choose("8 colours")
        player.tap("172")
        player.choose("5 pegs")
        expect(player.page.locator(".holes button")).to_have_count(5)
        assert player.holes() == ["red", "cyan", "blue", "empty", "empty"]
        player.choose("6 colours")
        expect(player.page.locator(".pad button")).to_have_count(6)
        assert player.holes() == ["red", "empty", "blue", "empty", "empty"]
        player.choose("8 colours")
        expect(player.page.locator(".pad button")).to_have_count(8)
        player.choose("4 pegs")
        expect(player.page.locator(".holes button")).to_have_count(4)
        assert player.holes() == ["red", "cyan", "blue", "empty"]


def test_each_game_keeps_its_own_row(player):
    player.visit("/mastermind").tap("12")
    player.visit("/bulls-and-cows").tap("90")
    assert player.visit("/mastermind").holes() == RED_BLUE
    assert player.visit("/bulls-and-cows").holes() == ["9", "0", "empty", "empty"]


def test_next_guess_keeps_half_a_prediction_and_compares_a_whole_one(player):
    player.visit(COMPUTER).type("3632")
    player.press("Predict")
    player.tap("12")
    player.press("Next guess")
    expect(player.rows).to_have_count(1)
    assert player.holes() == RED_BLUE
    player.tap("34")
    player.press("Next guess")
    expect(player.page.locator("#review")).to_contain_text("You predicted")
    player.press("New code")
    player.press("Undo")
    expect(player.rows).to_have_count(2)


def test_a_code_is_locked_under_the_rules_on_the_screen(new_player):
    player = new_player().visit(COMPUTER)
    new_player(beside=player).visit("/mastermind").choose("5 pegs")
    player.type("3632")
    player.press("Next guess")
    expect(player.rows).to_have_count(1)


def test_a_refusal_on_the_computers_page_is_shown(player):
    problem = {"type": "too-large", "status": 422, "detail": "This search is too large."}
    player.page.route(
        "**/suggest", lambda route: route.fulfill(status=422, json=problem, content_type="application/problem+json")
    )
    player.visit(COMPUTER).type("3632")
    player.press("Auto play")
    expect(player.message).to_contain_text("This search is too large")
    expect(player.button("Auto play")).to_be_visible()


def test_the_keys_rest_while_a_code_waits_to_be_locked(player):
    player.visit("/friend").page.route("**/games", lambda route: route.abort())
    player.type("0271")
    expect(player.notices).to_contain_text("cannot be reached")
    player.type("1234")
    assert player.holes() == ["empty"] * 4
    expect(player.page.locator(".keys")).to_have_attribute("inert", "")
    player.page.unroute("**/games")
    player.page.get_by_text("Show the secret").click()
    expect(player.page.locator("#link-about .code")).to_have_accessible_name("0 2 7 1")


def test_a_new_match_at_any_point(player):
    expect(player.visit(TWO_PLAYERS).button("New match")).to_be_hidden()
    player.type("3632")
    player.press("I’m player 2: start")
    player.tap("12")
    player.press("New match")
    player.confirm()
    expect(player.page.locator("#progress")).to_have_text("Player 1’s code")
    expect(player.page.locator("#picker")).to_be_visible()
    assert player.holes() == ["empty"] * 4


def test_other_rules_in_mid_game_keep_the_game(player):
    player.visit("/mastermind").guess(*player.wrong(2))
    player.tap("12")
    player.pick_rules(Pegs="5")
    expect(player.rows).to_have_count(0)
    player.press("Back to it")
    expect(player.rows).to_have_count(2)
    assert player.holes() == RED_BLUE
    player.pick_rules(Pegs="5")
    player.win()
    player.press("New game")
    expect(player.page.locator(".holes .hole")).to_have_count(5)
    player.choose("4 pegs")
    expect(player.rows).to_have_count(2)
    assert player.visit("/stats").figures("#stats-classic")["Played"] == "1"


def test_a_double_tap_on_guess_is_one_guess(player):
    player.visit("/mastermind").page.keyboard.press("Escape")
    player.tap(*player.wrong(1))
    player.button("Guess").dblclick()
    expect(player.rows).to_have_count(1)
    expect(player.message).to_be_empty()
