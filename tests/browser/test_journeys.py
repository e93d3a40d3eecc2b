"""Short journeys that show each page's view wired to its controller. The logic is tested in `tests/client/features`."""

import re

from playwright.sync_api import expect

from tests.support.chromium import OTHER_NAME
from tests.support.games import daily_win, export_of
from tests.support.servers import wait_until

NUMBER, CODE = "/bulls-and-cows/daily", "/mastermind/daily"
SLOPPY = ("1122", "1344", "1111", "3526", "1462", "3632")


def test_classic_is_won_by_tapping_and_outlasts_a_reload(player):
    player.visit("/mastermind").guess(*player.wrong(1), by="tapping")
    player.tap("12")
    assert player.reload().holes() == ["red", "blue", "empty", "empty"]
    player.press("Clear a place")
    player.press("Clear a place")
    player.win(by="tapping")
    expect(player.result.get_by_role("heading")).to_be_focused()
    expect(player.reload().headline).to_have_text("Cracked in 2")
    player.press("New game")
    expect(player.rows).to_have_count(0)


def test_numbers_are_tapped_and_typed_until_the_guesses_run_out(player):
    first, *others = player.visit("/bulls-and-cows").wrong(10)
    player.guess(first, by="tapping")
    expect(player.page.locator("#announcer")).to_contain_text("Guess 1, ")
    player.guess(*others)
    expect(player.headline).to_have_text(re.compile("Not this time|So close"))
    expect(player.uncovered.locator(".tile")).to_have_count(4)


def test_holes_are_selected_by_tap_and_by_arrow_and_a_row_is_copied(player):
    player.visit("/mastermind").pick_rules("Blanks")
    player.tap("1_3")
    expect(player.page.locator(".holes .peg[data-paint='0']")).to_have_count(1)
    expect(player.page.locator(".holes .hole")).to_have_count(1)
    player.press("Place 1: red")
    player.tap("64")
    player.press("Place 2: blank")
    player.press("Clear a place")
    for key in ("ArrowRight", "o", "B", "Backspace", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowUp"):
        player.page.keyboard.press(key)
    assert player.holes() == ["purple", "blue", "orange", "red"]
    player.press("Guess")
    player.rows.first.get_by_role("button").click()
    assert player.holes() == ["purple", "blue", "orange", "red"]


def test_rules_are_chosen_in_a_dialog_and_a_refused_switch_goes_back(player):
    player.visit("/mastermind").pick_rules(Pegs="6", Colours="3")
    expect(player.counter).to_have_text("729 possible codes")
    player.open_rules()
    expect(player.dialog.locator(".live-count")).to_have_text("729 possible codes")
    player.switch("Repeats").click()
    expect(player.dialog).to_contain_text("too few colours")
    expect(player.switch("Repeats")).to_be_checked()


def test_easy_shows_its_colours_and_resigning_asks_first(player):
    player.play_a_friends("4271", "digits4").choose("Easy")
    player.guess("1234")
    marks = player.rows.locator(".tile").evaluate_all("tiles => tiles.map((tile) => tile.dataset.mark)")
    assert marks == ["yellow", "green", "gray", "yellow"]
    player.from_menu("Resign")
    player.press("Cancel")
    expect(player.button("Menu")).to_be_focused()
    player.resign()
    expect(player.uncovered).to_have_accessible_name("4 2 7 1")
    expect(player.visit("/bulls-and-cows/practice").page.get_by_role("radio", name="Easy")).to_be_checked()


def test_settings_are_kept(player):
    def shape():
        return player.page.locator(".pad .peg").first.evaluate("peg => getComputedStyle(peg, '::after').content")

    player.visit("/mastermind").guess(*player.wrong(1))
    assert shape() == '""'
    player.open_settings()
    player.switch("Symbols on pegs").uncheck()
    player.switch("Show the codes left").uncheck()
    player.choose("Dark")
    player.reload()
    assert shape() == "none"
    expect(player.counter).to_have_count(0)
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_introduction_shows_once(player):
    expect(player.visit("/mastermind").page.locator("#intro")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.reload().page.locator("#intro")).to_be_hidden()


def test_junior_points_at_a_repeated_row_and_gives_stars(player):
    player.visit("/").page.get_by_role("link", name="Junior").click()
    player.page.wait_for_url("**/junior")
    (guess,) = player.settle().wrong(1)
    player.guess(guess, by="tapping")
    player.tap(guess)
    player.press("Guess")
    player.expect_row_pointed_at(1)
    for _ in guess:
        player.press("Clear a place")
    player.win(by="tapping")
    expect(player.result.locator(".stars")).to_be_visible()


def test_warn_is_set_in_settings_and_points_at_the_row(player):
    player.play_a_friends("3632").set("Warn").guess("1122", "1344")
    player.type("1555")
    player.expect_row_pointed_at(2)
    player.press("Play it anyway")
    expect(player.rows).to_have_count(3)


def test_the_notebook_takes_taps_shift_and_the_keyboard(player):
    player.play_a_friends("4271", "digits4").press("Notebook")
    player.press("Digit 7: unmarked")
    player.press("5 in place 2: unmarked")
    player.page.keyboard.press("Shift+Digit3")
    player.page.locator(".pad").get_by_role("button", name="9").click(modifiers=["Shift"])
    assert player.marks(".pad") == {f"{digit}, crossed out" for digit in "379"}
    player.page.keyboard.press("Tab")
    player.button("Digit 0: unmarked").focus()
    for key in ("ArrowRight", "Enter", "ArrowDown", "Space"):
        player.page.keyboard.press(key)
    cells = {"1 in place 1: could be here", "5 in place 2: could be here"}
    assert player.marks() == cells | {f"Digit {digit}: crossed out" for digit in "1379"}
    assert player.holes() == ["empty"] * 4


def test_a_held_square_is_certain_and_a_nudge_lights_what_contradicts_it(player):
    player.play_a_friends("2165", "digits4").guess("1234")
    player.press("Notebook")
    player.hold("1 in place 1: unmarked", until="1 in place 1: surely here")
    assert player.marks() == {"1 in place 1: surely here"}
    player.page.keyboard.press("Shift+Enter")
    assert player.marks() == set()
    player.page.keyboard.press("Shift+Enter")
    player.press("Nudge")
    expect(player.nudge).to_contain_text("but the rows say")
    assert player.pegs_lit() == [0]
    player.press("Why?")
    assert player.pegs_lit() == [4]


def test_a_hint_says_why_it_fits(player):
    player.play_a_friends().guess("1122", "1344")
    player.press("Hint")
    player.press("Why?")
    pins = player.dialog.locator("li").evaluate_all(
        "rows => rows.map((row) => ['black', 'white'].map((pin) => row.querySelectorAll(`.earned .${pin}`).length))"
    )
    assert pins == [[1, 0], [0, 1]]


def test_the_review_opens_a_row_and_try_again_takes_the_keyboard(player):
    player.play_a_friends().guess(*SLOPPY)
    player.open_review()
    expect(player.review).to_be_in_viewport(ratio=0.99)
    rows = player.review.locator(".rows > .played")
    expect(rows.nth(2)).to_contain_text("Guess 3 put it there")
    assert player.pegs_lit(rows) == [False, 1, False, False, False, False]
    player.press("Try again from here")
    retry = player.page.locator("#aside")
    expect(retry.locator(".played")).to_have_count(2)
    player.type("3525")
    expect(retry.locator(".grade")).to_have_text("Best")
    player.page.keyboard.press("Escape")
    player.press("The figures")
    expect(player.dialog.last).to_contain_text("Unlucky")


def test_a_costly_move_is_trained_from_the_stats_page(player):
    player.play_a_friends().guess(*SLOPPY)
    wait_until(lambda: player.records()[0]["review"])
    player.visit("/stats").follow("Train on your costly moves")
    expect(player.text("What would you play here?")).to_be_visible()
    player.type("1111")
    expect(player.text("There is a better one")).to_be_visible()


def test_the_daily_is_reached_from_home_and_copied_to_the_clipboard(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).visit("/")
    player.page.locator("#daily-code-action").click()
    player.page.wait_for_url("**/daily")
    player.settle().win(2)
    player.press("Share")
    expect(player.text("Copied")).to_be_visible()
    assert player.page.evaluate("navigator.clipboard.readText()").startswith("Pegwise Daily code #69 2/10\n")
    expect(player.visit("/").daily("Daily code")).to_contain_text(re.compile(r"1-day streak\s*Cracked in 2"))


def test_a_second_tab_follows_the_first_and_its_erasing(new_player):
    one = new_player().visit(NUMBER)
    two = new_player(beside=one).visit(NUMBER)
    one.guess(*one.wrong(1))
    expect(two.rows).to_have_count(1)
    two.visit("/stats").press("Erase")
    two.confirm()
    expect(two.report).to_have_text("Everything is erased.")
    expect(one.progress).to_have_text("Guess 1 of 25")


def test_tabs_left_open_overnight_offer_the_new_puzzle(new_player):
    finished = new_player().set_clocks("2026-03-10T20:00:00Z").visit(NUMBER)
    finished.win()
    home = new_player(beside=finished).visit("/")
    untouched = new_player(beside=finished).visit(CODE)
    expect(home.daily("Daily number")).to_contain_text(re.compile(r"1-day streak\s*Cracked in 1"))
    finished.set_clocks("2026-03-11T07:00:00Z")
    expect(finished.button("Play today’s")).to_be_visible()
    expect(home.daily("Daily number")).to_contain_text(re.compile(r"1-day streak\s*Play"))
    expect(untouched.subtitle).to_have_text("Mastermind · No. 70")


def test_a_day_is_picked_from_the_calendar(player):
    player.visit("/bulls-and-cows/archive").press("Earlier month")
    player.follow("8 February 2026: not played")
    expect(player.progress).to_be_visible()
    player.win()
    player.follow("Calendar")
    expect(player.page.get_by_role("link", name="8 February 2026: cracked in 1", exact=True)).to_be_visible()


def test_games_come_and_go_as_files_and_back_closes_a_past_one(player):
    won = daily_win("2026-03-09")
    assert player.visit("/stats").import_file(export_of([won])) == "Imported 1 game."
    assert [game["id"] for game in player.export()["games"]] == [won["id"]]
    player.page.get_by_role("button", name="Cracked in").click()
    expect(player.dialog.get_by_role("heading")).to_have_text("Review")
    player.page.go_back()
    expect(player.dialog).to_have_count(0)
    expect(player.text("Past games")).to_be_visible()


def test_the_computer_takes_a_strategy_a_prediction_and_plays_on_by_itself(player):
    player.visit("/mastermind/computer").page.get_by_label("Strategy").select_option("best")
    expect(player.text("4.34 on average")).to_be_visible()
    player.tap("3632")
    player.press("Lock code")
    expect(player.button("Next guess")).to_be_focused()
    player.press("Predict")
    player.type("1234")
    expect(player.review).to_contain_text("You predicted")
    player.press("Auto play")
    expect(player.rows).to_have_count(2)
    expect(player.button("Pause")).to_be_visible()


def test_a_locked_code_stays_hidden_after_a_reload_and_after_back(player):
    player.visit("/mastermind/two-players").tap("3632")
    player.press("Lock code")
    for look_again in (lambda: None, player.reload, lambda: player.visit("/").page.go_back()):
        look_again()
        expect(player.text("Pass the device to player 2")).to_be_visible()
        expect(player.page.locator(".holes .peg")).to_have_count(0)
        expect(player.page.locator("#announcer")).not_to_contain_text("Place")
    player.press("I’m player 2: start")
    expect(player.subtitle).to_contain_text("Player 2")
    player.guess("3632")
    expect(player.result).to_contain_text("Player 2: cracked in 1 guess")


def test_a_link_goes_to_another_browser_and_its_result_comes_back(new_player):
    ann, sam = new_player().visit("/friend"), new_player()
    link = ann.make_link("0271")
    expect(ann.text("--public-url")).to_be_visible()
    sam.open_link(link).guess("1234", "0271")
    sam.follow("Send one back")
    sam.make_link("5812")
    sam.page.get_by_label("Your name, if you like").fill("Sam")
    expect(ann.open_link(sam.share().split()[-1]).text("Sam cracked it in 2 guesses")).to_be_visible()
    ann.follow("Your turn")
    expect(ann.subtitle).to_contain_text("To beat: 2")


def test_a_challenge_has_a_qr_code_and_takes_pasted_results(new_player):
    teacher, pupil = new_player().visit("/friend"), new_player()
    link = teacher.make_link("0271")
    teacher.press("QR code")
    expect(teacher.page.locator("#qr-picture svg")).to_be_visible()
    teacher.page.keyboard.press("Escape")
    pupil.open_link(link).guess("0271")
    teacher.from_menu("Paste results")
    teacher.page.get_by_label("Messages").fill(pupil.share())
    teacher.press("Add results")
    expect(teacher.dialog).to_contain_text("Added 1 result.")


def test_a_finished_game_becomes_one_race_also_after_back(player):
    player.visit("/mastermind").win()
    player.from_menu("Challenge a friend")
    expect(player.link).not_to_have_value("")
    player.page.go_back()
    player.settle().from_menu("Challenge a friend")
    expect(player.link).not_to_have_value("")
    expect(player.visit("/friend").page.get_by_role("link", name="A race")).to_have_count(1)


def test_the_helper_takes_a_row_by_taps_and_one_by_keys(player):
    player.visit("/helper").press("Use this")
    for side in ("black", "white"):
        player.page.locator(f"input[name={side}][value='1']").check()
    player.press("Add row")
    expect(player.advice).to_contain_text("208 codes left")
    player.type("131440")
    expect(player.headline).to_have_text("Solved in 2 guesses!")
    expect(player.lesson).to_be_in_viewport()


def test_the_helper_keeps_a_pasted_text_and_marks_the_suspect_row(player):
    text = "1122 1 1\n1134 0 0\n2352 1 1\n6242 1 0\n1562 1 2"
    player.visit("/helper").press("Paste a game")
    player.page.get_by_label("Your game").fill(text)
    player.reload().press("Paste a game")
    expect(player.page.get_by_label("Your game")).to_have_value(text)
    player.press("Read it")
    player.press("Use 5 rows")
    expect(player.page.locator(".suspect")).to_have_count(1)
    player.press("Correct row 2 to 1 black, 0 white")
    expect(player.page.locator(".suspect")).to_have_count(0)
    player.press("Why?")
    expect(player.text("How the rows lead to it")).to_be_visible()


PADLOCK = """682 - Um algarismo certo na posição certa
614 - Um algarismo certo na posição errada
206 - Dois algarismos certos na posição errada
738 - Nada está certo
780 - Um algarismo certo na posição errada"""


def test_a_padlock_in_portuguese_takes_a_paste_and_five_taps(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).visit("/helper")
    player.page.evaluate("text => navigator.clipboard.writeText(text)", PADLOCK)
    player.page.keyboard.press("Control+v")
    for reply in ("1 bull, 0 cows", "0 bulls, 1 cow", "0 bulls, 2 cows", "0 bulls, 0 cows"):
        player.press(reply)
    player.press("Use 5 rows")
    expect(player.advice).to_contain_text("It must be")
    expect(player.advice.get_by_role("img", name="0 4 2")).to_be_visible()


def test_a_colour_that_is_not_agreed_to_goes_back_in_its_list(player):
    player.visit("/helper").type("125510")
    player.press("Your board")
    player.page.get_by_label("Colour 5").select_option("black")
    player.page.get_by_role("alertdialog").get_by_role("button", name="Cancel").click()
    expect(player.page.get_by_label("Colour 5")).to_have_value("orange")


def test_a_puzzle_from_a_link_is_solved_and_the_next_one_comes(player):
    player.visit("/puzzles#1.digits3.2.68210.61401.20602.73800.78001").type("062")
    player.expect_row_pointed_at(1)
    player.press("Place 2: 6")
    player.type("4")
    player.lesson.click()
    expect(player.review).to_contain_text("3, 7 and 8 are out.")
    player.press("Back")
    player.press("Next puzzle")
    expect(player.button("Guess")).to_be_visible()


def test_a_sheet_has_six_puzzles_of_the_chosen_level(player):
    player.visit("/puzzles/sheet").choose("3")
    expect(player.page.locator("#questions h2")).to_have_text("Pegs · Level 3")
    expect(player.page.locator("#answers li")).to_have_count(6)


def test_the_box_scores_any_secret_against_any_guess(player):
    result = player.visit("/learn/mastermind").page.locator("#try-result")
    expect(result).to_contain_text("1 black, 2 white")
    player.press("Clear both rows")
    player.page.keyboard.type("12341122")
    expect(result).to_contain_text("1 black, 1 white")
    expect(result).to_contain_text("Red in place 2 earns nothing: its matches are all taken")


def test_plain_http_under_another_name(new_player, server):
    player = new_player(url=f"http://{OTHER_NAME}:{server.port}").visit("/mastermind")
    assert player.page.evaluate("[isSecureContext, navigator.clipboard, navigator.locks, crypto.randomUUID]") == [
        False,
        None,
        None,
        None,
    ]
    player.win(2)
    player.press("Share")
    text = player.page.locator("#copy-text")
    expect(text).to_be_focused()
    assert text.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)").startswith(
        "Pegwise Classic 2/10"
    )
    assert len(player.visit("/stats").export()["games"]) == 1
    assert player.visit("/friend").make_link("0271").startswith(player.url)
