"""Friends, two players and sharing."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import OTHER_NAME


def make_link(player, secret):
    player.tap(secret)
    player.press("Make link")
    expect(player.page.locator("#link")).to_be_visible()
    expect(player.page.locator("#link")).not_to_have_value("")
    return player.page.locator("#link").input_value()


@pytest.mark.parametrize("secret", ["0271", "8_123"])
def test_a_link_works_in_a_browser_that_has_never_seen_the_site(new_player, secret):
    maker = new_player().visit("/friend")
    if len(secret) == 5:
        maker.choose("Mastermind")
        maker.choose_largest_variant()
    link = make_link(maker, secret)
    expect(maker.page.locator("#only-here")).to_contain_text("--public-url")
    friend = new_player().visit(link.removeprefix(maker.url))
    friend.guess(*friend.wrong(1))
    friend.reload().guess(secret)
    expect(friend.result).to_contain_text("Cracked in 2")


def test_a_public_address_makes_the_link(player, server):
    server.start(public_url="https://pegs.example")
    assert make_link(player.visit("/friend"), "0271").startswith("https://pegs.example/friend#")
    expect(player.page.locator("#only-here")).to_be_hidden()


def test_a_cut_off_or_foreign_link_gets_a_friendly_page(player):
    path = make_link(player.visit("/friend"), "0271").removeprefix(player.url)
    for broken in (path[:-9], "/friend#" + "A" * 56):
        expect(
            player.visit("/").visit(broken).page.get_by_role("heading", name="This link does not open")
        ).to_be_visible()


def play_round(player, breaker, secret, guesses):
    player.tap(secret)
    player.press("Lock code")
    expect(player.page.get_by_role("heading", name=f"Pass the device to player {breaker}")).to_be_visible()
    for look_again in (lambda: None, player.reload, lambda: (player.visit("/").page.go_back(), player.settle())):
        look_again()
        assert player.page.locator(".holes .peg").count() == 0
        assert "Hole" not in player.page.locator("#announcer").text_content()
        assert f'"{secret}"' not in str(player.records()).replace("'", '"') + player.page.evaluate(
            "Object.values(localStorage).join()"
        )
    player.press(f"I’m player {breaker}: start")
    expect(player.page.locator("#progress")).to_contain_text(f"Player {breaker}")
    if guesses:
        player.win(guesses)
    else:
        player.resign()


@pytest.mark.parametrize(
    ("second", "first", "verdict"), [(2, 3, "Player 2 wins"), (0, 9, "Player 1 wins"), (2, 2, "draw"), (0, 0, "draw")]
)
def test_a_match(player, second, first, verdict):
    play_round(player.visit("/mastermind/two-players"), 2, "3632", second)
    player.press("Swap: player 2 makes a code")
    expect(player.page.locator("#progress")).to_have_text("Player 2’s code")
    play_round(player, 1, "1455", first)
    expect(player.result).to_contain_text(verdict)
    expect(player.reload().result).to_contain_text(verdict)
    player.press("Rematch")
    expect(player.page.locator("#progress")).to_have_text("Player 2’s code")


def test_a_rematch_swaps_who_starts_and_results_name_players_and_guesses(player):
    play_round(player.visit("/mastermind/two-players"), 2, "3632", 1)
    player.press("Swap: player 2 makes a code")
    play_round(player, 1, "1455", 1)
    player.press("Rematch")
    play_round(player, 1, "2244", 2)
    player.press("Swap: player 1 makes a code")
    play_round(player, 2, "5566", 3)
    expect(player.result.locator("h2")).to_have_text("Player 1 wins!")
    expect(player.result.locator("li")).to_have_text(
        ["Player 1: cracked in 2 guesses", "Player 2: cracked in 3 guesses"]
    )
    expect(player.visit("/stats").page.get_by_role("button", name="Won in 3 guesses")).to_contain_text(
        "player 2 guessing"
    )


@pytest.mark.parametrize("aids", [False, True])
def test_hints_and_the_counter_are_off_unless_turned_on(player, aids):
    player.visit("/mastermind/two-players").page.get_by_role(
        "switch", name="Hints and the options counter"
    ).set_checked(aids)
    player.page.get_by_role("switch", name="Repeats").uncheck()
    player.type("1123")
    expect(player.message).to_contain_text("Red is repeated")
    player.press("Hole 1: red")
    player.type("6")
    player.press("I’m player 2: start")
    expect(player.page.locator("#counter")).to_have_text("360 possible codes" * aids)
    expect(player.button("Hint")).to_be_visible(visible=aids)


def test_the_share_sheet_gets_a_text_without_spoilers(player):
    player.page.add_init_script("navigator.share = async ({text}) => window.shared = text")
    secret = player.visit("/bulls-and-cows").secret()
    player.press("Hint")
    expect(player.message).to_contain_text("fits")
    for _ in secret:
        player.press("Clear a hole")
    player.guess(secret[1:] + secret[0], secret)
    player.press("Share")
    expected = f"Pegwise Ten-guess challenge 2/10 (with 1 hint)\n🐄🐄🐄🐄\n🐂🐂🐂🐂\n{player.url}/bulls-and-cows"
    assert player.page.evaluate("window.shared") == expected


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
    assert make_link(player.visit("/friend"), "0271").startswith(player.url)
