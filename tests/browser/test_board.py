import re

import pytest
from playwright.sync_api import expect

from pegwise import Game
from pegwise.game.rules import VARIANTS
from tests.support import plain

GAMES = [("/mastermind", 10), ("/bulls-and-cows", 10), ("/bulls-and-cows/practice", 25)]


@pytest.mark.parametrize("by", ["tapping", "typing"])
@pytest.mark.parametrize(("path", "limit"), GAMES)
def test_win_and_then_lose(player, path, limit, by):
    player.visit(path).win(3, by)
    expect(player.result).to_contain_text("Cracked in 3 guesses")
    player.press("New game")
    expect(player.rows).to_have_count(0)
    secret = player.secret()
    player.guess(*player.wrong(limit), by=by)
    expect(player.result).to_contain_text("Out of guesses")
    assert player.result.locator(".code .peg, .code .tile").count() == 4
    assert sorted((record["status"], len(record["turns"])) for record in player.records()) == [
        ("lost", limit),
        ("won", 3),
    ]
    assert secret in [record["secret"] for record in player.records()]


@pytest.mark.parametrize("by", ["tapping", "typing"])
def test_easy_has_colours_no_limit_and_is_remembered(player, by):
    player.visit("/bulls-and-cows/practice").choose("Easy")
    secret, guesses = player.secret(), player.wrong(26 if by == "typing" else 2)
    player.guess(*guesses, by=by)
    marks = player.rows.last.locator(".tile").evaluate_all("tiles => tiles.map((tile) => tile.dataset.mark)")
    assert tuple(marks) == plain.colours(secret, guesses[-1])
    expect(player.page.get_by_role("radio", name="Normal")).to_be_hidden()
    player.win(by=by)
    player.press("New game")
    expect(player.page.get_by_role("radio", name="Easy")).to_be_checked()
    player.resign()
    expect(player.result).to_contain_text("The number was")


def test_all_sixteen_variants_show_their_count_and_can_be_won(player):
    player.visit("/mastermind")
    for rules in VARIANTS:
        player.choose(f"{rules.pegs} pegs")
        player.choose(f"{rules.colours} colours")
        player.page.get_by_role("switch", name="Repeats").set_checked(rules.repeats)
        player.page.get_by_role("switch", name="Blanks").set_checked(rules.blanks)
        expect(player.page.locator("#counter")).to_have_text(f"{rules.codes:,} possible codes")
        expect(player.page.locator("#progress")).to_have_text(f"Guess 1 of {rules.max_guesses()}")
        assert player.sealed().rules == rules
        player.win()
        player.press("New game")
        expect(player.rows).to_have_count(0)


def test_filling_selecting_clearing_and_copying(player):
    player.visit("/mastermind").page.get_by_role("switch", name="Blanks").click()
    player.tap("1_3")
    assert player.holes() == ["red", "blank", "green", "empty"]
    assert (
        player.page.locator(".holes .peg[data-paint='0']").count() == player.page.locator(".holes .hole").count() == 1
    )
    player.press("Hole 1: red")
    player.tap("64")
    assert player.holes() == ["purple", "blank", "green", "yellow"]
    player.press("Hole 2: blank")
    player.press("Clear a hole")
    assert player.holes() == ["purple", "empty", "green", "yellow"]
    for key in ("ArrowRight", "o", "B", "Backspace", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowUp"):
        player.page.keyboard.press(key)
    assert player.holes() == ["purple", "blue", "orange", "red"]
    player.press("Guess")
    player.rows.first.get_by_role("button").click()
    assert player.holes() == ["purple", "blue", "orange", "red"]


def test_a_refused_guess_says_why_and_costs_no_turn(player):
    player.visit("/mastermind").type("12")
    expect(player.message).to_contain_text("add 2 more pegs")
    player.page.keyboard.press("8")
    expect(player.message).to_contain_text("no colour 8")
    player.visit("/bulls-and-cows").type("1213")
    expect(player.message).to_contain_text("The digit 1 is repeated")
    expect(player.page.locator("#progress")).to_have_text("Guess 1 of 10")
    assert [record["turns"] + record["pending"] for record in player.records()] == [[], []]


def test_the_same_guess_again_asks_first(player):
    (guess,) = player.visit("/mastermind").wrong(1)
    player.guess(guess)
    player.type(guess)
    player.press("Cancel")
    expect(player.rows).to_have_count(1)
    player.press("Guess")
    player.press("Play it again")
    expect(player.rows).to_have_count(2)


def test_the_counter_and_the_hint_follow_the_clues(player):
    player.visit("/bulls-and-cows")
    game = Game.start("digits4", player.secret()).play_all(guesses := player.wrong(2))
    player.guess(*guesses)
    expect(player.page.locator("#counter")).to_contain_text(f"{game.candidates:,} number")
    expect(player.page.locator("#announcer")).to_have_text(
        re.compile(r"Guess 2, \d \d \d \d: \d bulls?, \d cows?\. .* left\.")
    )
    player.press("Hint")
    expect(player.message).to_contain_text("fits every clue")
    assert all(clue.fits("".join(player.holes())) for clue in game.clues)


def test_settings_are_kept(player):
    def shape():
        return player.page.locator(".pad .peg").first.evaluate("peg => getComputedStyle(peg, '::after').content")

    player.visit("/mastermind").guess(*player.wrong(1))
    assert shape() == '""'
    player.press("Settings")
    player.page.get_by_role("switch", name="Symbols on pegs").uncheck()
    player.page.get_by_role("switch", name="Options counter").uncheck()
    player.choose("Dark")
    player.reload()
    assert shape() == "none"
    expect(player.page.locator("#counter")).to_be_empty()
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_introduction_shows_once(player):
    expect(player.visit("/mastermind").page.locator("#intro")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.reload().page.locator("#intro")).to_be_hidden()


def test_a_reload_returns_to_the_same_game(player):
    secret = player.visit("/mastermind").secret()
    player.guess(*player.wrong(2))
    expect(player.visit("/").visit("/mastermind").rows).to_have_count(2)
    player.guess(secret)
    expect(player.reload().result).to_contain_text("Cracked in 3")
    expect(player.visit("/").visit("/mastermind").rows).to_have_count(0)


def test_a_half_typed_row_survives_a_reload(player):
    player.visit("/bulls-and-cows").guess(*player.wrong(1))
    player.tap("90")
    assert player.reload().holes() == ["9", "0", "empty", "empty"]


def test_a_double_tap_does_not_press_what_appears_under_the_finger(new_player):
    player = new_player(has_touch=True).visit("/mastermind")
    player.button("Resign").dblclick()
    expect(player.page.locator("#ask")).to_be_visible()
    player.press("Cancel")
    for _ in range(2):
        player.button("Red").tap()
    assert player.holes() == ["red", "red", "empty", "empty"]


def test_guesses_at_a_friends_code_wait_for_the_server_and_outlast_a_reload(player, server):
    first, second, third = player.play_a_friends().wrong(3)
    server.stop()
    player.type(first)
    player.type(second)
    expect(player.notices).to_contain_text("Your guess waits")
    expect(player.page.locator("#table .play .rows .waiting")).to_have_count(2)
    server.start()
    expect(player.rows).to_have_count(2)
    expect(player.notices).to_be_empty()
    player.page.route("**/play", lambda route: route.abort())
    player.type(third)
    expect(player.notices).to_contain_text("Your guess waits")
    expect(player.reload().page.locator("#table .play .rows .waiting")).to_have_count(1)
    player.page.unroute("**/play")
    expect(player.rows).to_have_count(3)
    assert [turn["guess"] for turn in player.records()[0]["turns"]] == [first, second, third]


def test_the_secret_stands_plainly_in_nothing_that_the_browser_holds(player):
    answers = []
    player.page.on("response", lambda response: answers.append(response))
    player.visit("/mastermind/daily").guess(*player.wrong(3))
    secret = player.secret()

    def readable():
        stored = [
            str(player.records()),
            player.page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])"),
        ]
        return " ".join([*(answer.text() for answer in answers), player.page.content(), *stored])

    assert secret not in readable()
    assert player.page.context.cookies() == []
    player.resign()
    assert secret in readable()


def test_the_review_counts_at_once_and_judges_when_it_can(player):
    warming = {"type": "warming-up", "detail": "The coach is warming up."}
    player.page.route("**/review", lambda route: route.fulfill(status=503, json=warming))
    secret = player.visit("/mastermind/daily").secret()
    player.guess("1122", "2211", secret)
    review, first = player.page.locator("#review"), Game.start("4x6", secret).play("1122").turns[0]
    expect(player.rows.first).to_contain_text(f"Ruled out {1296 - first.after:,} of 1,296 options")
    expect(review).to_contain_text("warming up")
    player.page.unroute("**/review")
    expect(review.locator(".summary")).to_contain_text("3 guesses = par 4.34 + ")
    expect(review.locator(".bars li")).to_have_count(4)
    expect(player.rows.locator(".grade")).to_have_count(3)
    player.rows.first.get_by_role("button").click()
    expect(player.rows.first).to_contain_text("Best here")
    player.rows.last.get_by_role("button").click()
    player.rows.last.get_by_text("The figures").click()
    expect(player.rows.last.get_by_role("img", name=re.compile("earned a black pin$"))).to_be_visible()
