"""More rules, easy for colours, Junior, and Check my guesses."""

import random
import re

import pytest
from playwright.sync_api import expect

from pegwise import Game, Rules
from pegwise.game.modes import MODES
from pegwise.game.rules import all_rules
from tests.support import plain

PRACTICE = "/bulls-and-cows/practice"


def shared_text(player):
    player.page.evaluate("() => { navigator.share = async ({text}) => window.shared = text }")
    player.press("Share")
    return player.page.evaluate("window.shared")


def test_the_browser_scores_and_allows_as_the_oracle_does(player):
    draw, cases = random.Random(1), []
    for rules in all_rules():
        for _ in range(20):
            secret, guess = ("".join(draw.choices(rules.symbols[: draw.randint(2, 10)], k=rules.pegs)) for _ in "ab")
            cases.append((rules, secret, guess))
    script = """async (cases) => {
      const { allows, answer } = await import(document.querySelector("link[href$='scoring.js']").href);
      return cases.map(([name, secret, guess]) => {
        const { black, white, marks } = answer(secret, guess, true), { secrets, guesses } = pegwiseFacts.rules[name];
        return [black, white, marks, allows(secrets, secret), allows(guesses, guess)];
      });
    }"""
    found = player.visit("/mastermind").page.evaluate(script, [(rules.name, *codes) for rules, *codes in cases])
    assert found == [
        [
            *plain.score(secret, guess),
            list(plain.colours(secret, guess)),
            rules.is_code(secret),
            rules.guesses.allows(guess),
        ]
        for rules, secret, guess in cases
    ]


def test_home_lists_every_mode(player):
    for mode in MODES.values():
        expect(player.visit("/").page.locator(f"main a[href='{mode.path}']")).to_contain_text(mode.title)


def test_number_rules_refuse_on_the_board_and_are_remembered(player):
    player.visit(PRACTICE).pick_rules("Repeats", Digits="5", The_digit_0="Not first")
    expect(player.page.locator("#counter")).to_have_text("90,000 possible numbers")
    player.type("01123")
    expect(player.message).to_have_text("These rules allow no 0 in place 1.")
    for _ in range(5):
        player.page.keyboard.press("Backspace")
    player.win(2)
    assert shared_text(player).startswith("Pegwise Practice 2/25 (5 digits, repeats, no 0 in front)")
    player.visit("/").visit(PRACTICE).pick_rules(The_digit_0="Never")
    assert player.sealed().rules == Rules.parse("digits5-repeats-nozero")
    expect(player.page.locator(".pad .key")).to_have_count(9)
    expect(player.visit("/bulls-and-cows").page.locator("#counter")).to_have_text("5,040 possible numbers")
    expect(player.visit("/mastermind").page.locator("#counter")).to_have_text("1,296 possible codes")


def test_every_size_of_board_and_none_that_cannot_be_filled(player):
    player.visit("/mastermind").pick_rules(Pegs="6", Colours="3")
    player.page.get_by_role("switch", name="Repeats").click()
    expect(player.message).to_contain_text("too few colours")
    expect(player.page.get_by_role("switch", name="Repeats")).to_be_checked()
    player.win(2)
    expect(player.visit("/stats").page.get_by_role("row", name="6 pegs, 3 colours")).to_be_visible()


def test_the_computer_two_players_a_friend_and_the_helper_play_numbers(player):
    player.visit("/mastermind/computer").pick_rules(Game="Bulls and Cows", Digits="3", The_digit_0="Not first")
    expect(player.page.locator("#subtitle")).to_have_text("Bulls and Cows", use_inner_text=True)
    player.type("102")
    player.press("Next guess")
    expect(player.page.locator("#progress")).to_have_text("Cracked in 1 guess")
    player.visit("/mastermind/two-players").pick_rules(Game="Bulls and Cows")
    player.press("Random number")
    player.press("Lock code")
    player.press("I’m player 2: start")
    assert player.sealed().rules.name == "digits3-nolead"
    player.win(2)
    player.visit("/friend").type("907")
    link = player.page.locator("#link")
    expect(link).to_be_visible()
    path = link.input_value().removeprefix(player.url)
    player.visit("/").visit(path).win()
    player.visit("/helper").press("Your board")
    player.choose("Bulls and Cows")
    player.choose("Never")
    expect(player.page.locator("#advice")).to_contain_text("3,024 numbers left")


def test_easy_marks_each_peg_and_does_not_count(player):
    player.play_a_friends("1123", "4x6").choose("Easy")
    player.guess("2111")
    label = "Row 1, blue elsewhere, red in place, red elsewhere, red absent: 1 black, 2 white"
    expect(player.button(label)).to_be_visible()
    badges = player.rows.locator(".peg").evaluate_all(
        "pegs => pegs.map((peg) => getComputedStyle(peg, '::before').content)"
    )
    assert len(set(badges)) == 3 and badges[0] == badges[2]
    expect(player.visit("/mastermind").page.get_by_role("radio", name="Normal")).to_be_checked()
    player.choose("Easy")
    player.win(12)
    assert player.figures("#result")["Played"] == "0"
    expect(player.page.locator(".summary")).to_contain_text("12 guesses = par")


def test_a_child_can_finish_junior_without_reading(player):
    player.visit("/").set("Hard").page.get_by_role("link", name="Junior").click()
    player.page.wait_for_url("**/junior")
    assert player.settle().sealed().rules.name == "3x4-unique"
    first, *others = player.wrong(12)
    player.guess(first, *others, by="tapping")
    player.tap(first)
    player.press("Guess")
    expect(player.rows.first).to_have_class(re.compile("pointed-at"))
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    for _ in first:
        player.press("Clear a hole")
    player.win(by="tapping")
    expect(player.result.locator(".stars")).to_be_visible()
    assert not re.search(r"\d[.,]\d", player.page.locator("main").inner_text())
    player.press("Play again")
    expect(player.rows).to_have_count(0)


def test_warn_points_at_the_row_and_counts_as_help(player):
    player.play_a_friends("3632", "4x6").set("Warn").guess("1122", "1344")
    player.type("1555")
    expect(player.message).to_contain_text("row 2 would have got 1 black, 0 white")
    expect(player.page.locator(".pointed-at .row-number")).to_have_text("2")
    expect(player.rows).to_have_count(2)
    player.press("Play it anyway")
    expect(player.rows).to_have_count(3)
    player.guess("3632")
    expect(player.result).to_contain_text("with 1 warning")
    assert "(4 pegs, 6 colours, with 1 warning)" in shared_text(player)


def test_hard_refuses_is_fixed_at_the_first_guess_and_is_shared(player):
    player.play_a_friends("4271", "digits4").set("Hard").guess("1234")
    player.set("Off").reload().type("5678")
    expect(player.message).to_contain_text("Not on hard")
    expect(player.page.locator("#progress")).to_have_text("Hard · Guess 2 of 25")
    player.page.keyboard.press("Enter")
    for _ in range(4):
        player.page.keyboard.press("Backspace")
    player.guess("4271")
    assert shared_text(player).startswith("Pegwise Play with a friend 2/25 (hard)")
    expect(player.page.locator("#review")).to_contain_text("On hard, perfect play too")
    player.visit("/mastermind").guess(*player.wrong(1))
    misfit = next(
        g for g in player.wrong(40)[1:] if g not in Game.start("4x6", player.secret()).play(*player.wrong(1)).fitting()
    )
    player.set("Hard").guess(misfit)


@pytest.mark.parametrize(("rules", "secret"), [("digits4", "4271"), ("4x6", "4251")])
def test_replies_can_be_shown_as_1a2b(player, rules, secret):
    player.play_a_friends(secret, rules).guess("1234")
    reply = player.set("Show replies as 1A2B").rows.locator(".reply")
    assert reply.evaluate("reply => getComputedStyle(reply, '::after').content") == '"1A2B"'
    expect(reply.locator("> *").first).to_be_hidden()
    player.win()
    assert "\n1A2B\n4A0B\n" in shared_text(player)
