import pytest
from playwright.sync_api import expect


@pytest.fixture
def player(player):
    player.play_a_friends("4271", "digits4").press("Notebook")
    return player


def marks(player, scope="#notebook"):
    labels = player.page.locator(f"{scope} [data-note]:not([data-note=''])").evaluate_all(
        "all => all.map((b) => b.ariaLabel)"
    )
    return set(labels)


def digits(text, words):
    return {f"Digit {digit}: {words}" for digit in text}


def test_taps_on_a_digit_go_round_and_show_on_the_keypad(player):
    for before, after in (("unmarked", "crossed out"), ("crossed out", "surely in")):
        player.press(f"Digit 7: {before}")
        assert (marks(player), marks(player, ".pad")) == (digits("7", after), {f"7, {after}"})
    player.press("Digit 7: surely in")
    assert marks(player) == marks(player, ".pad") == set()


def test_taps_on_a_cell_go_round(player):
    for before, sign, after in (
        ("unmarked", "?", "could be here"),
        ("could be here", "×", "not here"),
        ("not here", "", "unmarked"),
    ):
        player.press(f"5 in position 2: {before}")
        expect(player.button(f"5 in position 2: {after}")).to_have_text(sign)


def test_shift_with_a_digit_marks_it(player):
    for key in ("Shift+Digit3", "Shift+Digit0", "Shift+Digit0"):
        player.page.keyboard.press(key)
    player.page.locator(".pad").get_by_role("button", name="9").click(modifiers=["Shift"])
    assert marks(player) == digits("39", "crossed out") | digits("0", "surely in")
    assert player.holes() == ["empty"] * 4


def test_no_pins_crosses_out_four_digits_and_nothing_more_is_deduced(player):
    player.guess("5689", "5681")
    assert marks(player) == digits("5689", "crossed out")


def test_four_pins_settle_every_digit(player):
    player.guess("4712")
    assert marks(player) == digits("4712", "surely in") | digits("035689", "crossed out")


def test_on_easy_the_marks_follow_the_colours(player):
    player.choose("Easy")
    player.guess("1234")
    cells = {"1 in position 1: not here", "2 in position 2: surely here", "4 in position 4: not here"}
    assert marks(player) == digits("124", "surely in") | digits("3", "crossed out") | cells


def test_marks_are_saved_with_the_game(player):
    player.press("Digit 7: unmarked")
    player.press("5 in position 2: unmarked")
    player.guess("1234")
    assert marks(player.reload()) == {"Digit 7: crossed out", "5 in position 2: could be here"}
    assert marks(player.visit("/bulls-and-cows")) == set()


def test_the_grid_works_from_the_keyboard(player):
    player.page.keyboard.press("Tab")
    player.button("Digit 0: unmarked").focus()
    for key in ("ArrowRight", "Enter", "ArrowDown", "Space"):
        player.page.keyboard.press(key)
    assert marks(player) == {"Digit 1: crossed out", "1 in position 1: could be here"}


def test_a_long_press_marks_a_cell_as_certain(player):
    player.button("5 in position 2: unmarked").click(delay=700)
    assert marks(player) == {"5 in position 2: surely here"}
    player.page.keyboard.press("Shift+Enter")
    assert marks(player) == set()


def test_colours_have_the_notebook_and_marks_on_the_palette(player):
    player.visit("/").play_a_friends("3_32", "4x6-blanks").guess("1144")
    player.press("Green: unmarked")
    player.press("Green: crossed out")
    player.press("Blue in position 4: unmarked")
    player.page.keyboard.press("Shift+Digit0")
    assert marks(player.reload(), ".pad") == {
        "Red, crossed out",
        "Yellow, crossed out",
        "Green, surely in",
        "Blank, crossed out",
    }
    assert "Blue in position 4: could be here" in marks(player)
