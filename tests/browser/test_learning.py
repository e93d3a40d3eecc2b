"""Nudges, the review on the board, and training on one's own moves."""

from playwright.sync_api import expect

from tests.support.servers import wait_until

SLOPPY = ("1122", "1344", "1111", "3526", "1462", "3632")


def lit(player):
    return player.page.locator("#table .play .rows > li").evaluate_all(
        "rows => rows.map((row) => row.matches('.lit') && row.querySelectorAll('.code > .lit').length)"
    )


def test_a_nudge_goes_by_stages_skips_the_notebook_and_counts_once(player):
    player.play_a_friends("2165", "digits4")
    expect(player.button("Nudge")).to_be_hidden()
    player.guess("1234", "5678")
    card = player.page.locator("#nudge-card p")
    for row in (1, 2):
        player.press("Nudge")
        expect(card).to_have_text(f"Look at row {row}.")
        player.press("What follows?")
        player.press("Mark it")
    player.tap("21")
    player.press("Nudge")
    expect(card).to_have_text("Look at rows 1 and 2.")
    assert lit(player) == [0, 0]
    player.press("What follows?")
    expect(card).to_have_text("0 and 9 are out.")
    player.press("Why?")
    expect(card).to_contain_text("That makes all 4.")
    player.reload().press("Nudge")
    expect(card).to_have_text("Look at rows 1 and 2.")
    assert (player.holes()[:2], player.records()[0]["hints"]) == (["2", "1"], 1)


def test_a_nudge_lights_its_pegs_and_points_out_a_wrong_mark(player):
    player.play_a_friends("2165", "digits4").guess("1234")
    player.press("Notebook")
    player.button("1 in position 1: unmarked").click(delay=700)
    player.press("Nudge")
    expect(player.page.locator("#nudge-card")).to_contain_text("has 1 in place 1 as “surely here”, but the rows say")
    assert lit(player) == [4]
    player.press("Why?")
    player.press("Mark it")
    expect(player.button("1 in position 1: not here")).to_be_visible()
    player.press("Nudge")
    expect(player.page.locator("#nudge-card")).to_contain_text("Nothing more is certain yet")


def test_the_daily_number_has_no_nudge_and_a_hint_says_why_it_fits(player):
    player.visit("/bulls-and-cows/daily").guess(*player.wrong(1))
    expect(player.button("Nudge")).to_be_hidden()
    player.play_a_friends().guess("1122", "1344")
    player.press("Hint")
    player.press("Why?")
    pins = player.page.locator("#aside li").evaluate_all(
        "rows => rows.map((row) => ['black', 'white'].map((pin) => row.querySelectorAll(`.earned .${pin}`).length))"
    )
    assert pins == [[1, 0], [0, 1]]


def test_the_review_opens_with_a_verdict_and_each_row_with_its_story(player):
    player.page.add_init_script("navigator.share = async ({text}) => window.shared = text")
    player.play_a_friends().guess(*SLOPPY)
    assert player.figures("#review") == {"Skill": "80", "Luck": "Unlucky", "Coach’s guesses": "4"}
    player.press("See how you played")
    expect(player.page.locator("#review")).to_be_in_viewport(ratio=0.99)
    expect(player.rows.locator(".grade")).to_have_text(
        ["Good", "Excellent", "Costly", "Good", "Best move", "Best move"]
    )
    player.press("Show me")
    turn = player.rows.nth(2).locator(".turn")
    expect(turn).to_contain_text("So red is not in place 1")
    expect(turn.get_by_role("link", name="Nothing in place")).to_have_attribute(
        "href", "/learn/techniques#nothing-in-place"
    )
    assert lit(player) == [False, 0, False, False, False, False]
    player.press("Later guess")
    expect(player.page.locator(".turn").get_by_role("img", name="Red: crossed out")).to_be_visible()
    player.press("Later guess")
    expect(player.page.locator(".turn")).to_contain_text("it asked the right question")
    expect(player.page.locator(".overlooked")).to_have_count(0)
    player.press("Share")
    assert player.page.evaluate("shared").splitlines()[1] == "Skill 80"


def test_resigned_helped_and_replayed_games_get_no_skill_and_share_has_the_streak(player):
    player.page.add_init_script("navigator.share = async ({text}) => window.shared = text")
    player.visit("/mastermind/daily").win(2)
    skill = player.figures("#review")["Skill"]
    wait_until(lambda: player.records()[0]["review"])
    player.press("Replay this code")
    player.win(2)
    assert player.figures("#review").keys() == {"Coach’s guesses"}
    player.press("Share")
    assert player.page.evaluate("shared").splitlines()[1] == f"Skill {skill} · 1-day streak"
    player.visit("/mastermind").guess(*player.wrong(1))
    player.resign()
    assert "Skill" not in player.figures("#review")
    player.press("New game")
    player.press("Hint")
    for _ in range(4):
        player.press("Clear a hole")
    player.win()
    expect(player.page.locator("#review")).to_contain_text("A game with help gets no skill")


def test_trying_again_grades_another_guess_and_changes_nothing(player):
    player.play_a_friends().guess(*SLOPPY)
    player.press("Show me")
    before = wait_until(lambda: (stored := player.records())[0]["review"] and stored)
    player.press("Try again from here")
    dialog = player.page.locator("#aside")
    expect(dialog.locator(".played")).to_have_count(2)
    player.type("3525")
    expect(dialog.locator(".grade")).to_have_text("Best move")
    assert player.records() == before


def test_a_costly_move_comes_back_shuffled_until_it_is_right(player):
    expect(player.visit("/puzzles/yours").page.get_by_text("No costly moves to train")).to_be_visible()
    player.play_a_friends().guess(*SLOPPY)
    wait_until(lambda: player.records()[0]["review"])
    missed = player.visit("/stats").page.locator("#trend").get_by_role("link", name="Nothing in place")
    expect(missed).to_have_attribute("href", "/learn/techniques#nothing-in-place")
    player.page.get_by_role("link", name="Train on your costly moves").click()

    def renamed(code):
        """The rows show what 1 to 4 have become, and 5 and 6 are alike in this position."""
        expect(rows := player.page.locator("#drill .played")).to_have_count(2)
        shown = rows.locator(".peg").evaluate_all("pegs => pegs.map((peg) => peg.dataset.paint).join('')")
        assert shown[:4] != "1122"
        names = dict(zip("11221344", shown, strict=True))
        return code.translate(str.maketrans(names | {"5": min(set("123456") - set(shown))}))

    for guess, told, peek in (("1111", "There is a better one", True), ("3525", "this one will come back", False)):
        player.type(renamed(guess))
        expect(player.page.locator("#drill")).to_contain_text(told)
        if peek:
            player.page.get_by_text("Show the best guess").click()
            for _ in guess:
                player.page.keyboard.press("Backspace")
    player.press("Next")
    player.type(renamed("3525"))
    expect(player.page.locator("#drill")).to_contain_text("That is it")
    wait_until(lambda: player.records()[0].get("mastered") == [2])
    expect(player.reload().page.get_by_text("No costly moves to train")).to_be_visible()


def test_a_late_review_leaves_the_next_games_board_alone(player):
    held = []
    player.visit("/mastermind").page.route("**/review", lambda route: held.append(route))
    player.win(3)
    player.press("New game")
    expect(player.rows).to_have_count(0)
    with player.page.expect_request_finished(lambda request: request.url.endswith("/review")):
        held[0].continue_()
    player.guess(*player.wrong(1))
    expect(player.rows).to_have_count(1)
    expect(player.page.locator(".caption")).to_have_count(0)
