"""A walk through every screen and dialog. It stops at each, with its name."""

from playwright.sync_api import expect

from pegwise import Game
from pegwise.web.pages.routes import PAGES
from tests.support.chromium import seed_secrets
from tests.support.course import finish_chapter, pick_wrongly, solve
from tests.support.games import daily_win, export_of, played_out, record
from tests.support.rooms import Seat
from tests.support.servers import fetch


def _dialog(player, opener, name):
    opener.click()
    expect(player.dialog.last).to_be_visible()
    yield name
    player.page.keyboard.press("Escape")


def _menu_dialog(player, name):
    player.from_menu(name)
    expect(player.dialog).to_be_visible()
    yield name
    player.page.keyboard.press("Escape")


def _graded(player):
    expect(player.page.locator(".row .grade[data-grade]").first).to_be_visible()


def _skill_known(player):
    expect(player.result.locator(".skill:not(.unknown)")).to_be_visible()


def _first_minute(player):
    player.visit("/start").guess("1234")
    yield "the guided game's first reply"
    player.guess("1356")
    yield "the guided game's second reply"
    player.press("Show me")
    player.press("Guess")
    expect(player.result).to_be_visible()
    yield "the guided game's end"
    player.visit("/")
    yield "home, for a player who returns"
    yield from _dialog(player, player.page.get_by_role("button", name="With friends"), "with friends")
    player.visit("/bulls-and-cows").guess(*player.wrong(1))
    yield "a newcomer's first reply"


def _games(player):
    page = player.visit("/mastermind").page
    player.choose_largest_variant()
    player.guess("12345", "678_1")
    player.tap("1_")
    yield "five pegs in mid-game"
    player.press("Notebook")
    page.locator("#notebook th button").first.click()
    yield "five pegs with the notebook"
    player.press("Notebook")
    player.press("Menu")
    yield "the menu"
    page.keyboard.press("Escape")
    for name in ("Settings", "How to play", "Resign"):
        yield from _menu_dialog(player, name)
    player.resign()
    yield "a resigned game"
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    yield from _dialog(player, player.button("Share"), "text to copy")
    player.visit("/bulls-and-cows/practice").choose("Easy")
    player.press("Notebook")
    player.guess(*player.wrong(40)[::13])
    player.type("11")
    yield "easy with the notebook and a refusal"
    player.visit("/bulls-and-cows/daily").win(3)
    _skill_known(player)
    yield "a won daily"


def _match(player, token):
    page, api = player.page, f"{player.server.url}/api/v1"
    player.press("QR code")
    expect(page.locator("#qr-picture svg")).to_be_visible()
    yield "a QR code"
    page.keyboard.press("Escape")
    standing = {"won": 1, "lost": 2, "drawn": 1, "closes": False}
    result = {"token": token, "id": "0123abcd", "guesses": ["1234", "0271"], "hints": 1, "standing": standing}
    answer = fetch(f"{api}/games", {"rules": "digits4", "secret": "5812"})["token"]
    player.visit(
        "/friend#" + fetch(f"{api}/letters", {"name": "W" * 16, "result": result, "challenge": answer})["letter"]
    )
    _graded(player)
    yield "a friend's result"
    page.get_by_role("link", name="All results").click()
    expect(page.locator("#match-games")).to_be_visible()
    yield "a match's games"
    pupil = {"token": token, "id": "4567abcd", "guesses": ["0271"], "hints": 0}
    player.visit("/friend#" + fetch(f"{api}/letters", {"name": "Kim", "result": pupil})["letter"]).follow("All results")
    expect(page.locator(".results")).to_be_visible()
    yield "a challenge's results"
    yield from _menu_dialog(player, "Paste results")
    player.visit("/").visit(f"/friend#{answer}").guess("5812")
    expect(player.result).to_be_visible()
    yield "the end of a round"
    player.visit("/").visit("/friend")
    yield "your challenges"


def _other_modes(player):
    page = player.visit("/mastermind/computer").page
    player.type("1122_")
    player.press("Next guess")
    expect(player.rows).to_have_count(1)
    player.press("Predict")
    yield "predicting"
    player.type("12345")
    expect(player.rows).to_have_count(2)
    yield "a prediction compared"
    player.visit("/mastermind/two-players").type("12345")
    expect(page.locator("#ready")).to_be_visible()
    yield "the hand-over"
    player.visit("/friend").type("0271")
    expect(page.locator("#link")).to_be_visible()
    yield "a friend's link"
    yield from _match(player, page.locator("#link").input_value().split("#")[1])
    player.visit("/").visit("/friend#cut")
    yield "a broken link"
    player.visit("/helper").type("121200")
    expect(player.rows).to_have_count(1)
    player.type("212110")
    expect(page.locator(".suspect")).to_have_count(2)
    yield "the helper with suspects"
    player.press("Paste a game")
    page.locator("#paste textarea").fill("Sunday\nFox: 1122 1 black\nWren: 1344 hmm\nFox: 3526 who knows")
    yield "a text to paste"
    player.press("Read it")
    expect(page.locator(".asking")).to_be_visible()
    yield "the draft of a text"
    page.keyboard.press("Escape")
    player.press("Marks")
    page.keyboard.type("1234210")
    yield "the helper with marks"
    player.press("Marks")
    for _hole in range(4):
        page.keyboard.press("Backspace")
    player.press("Your board")
    yield "the helper's board"
    page.get_by_role("group", name="Pegs").get_by_role("radio", name="6").click()
    player.confirm()
    expect(player.rows).to_have_count(0)
    player.press("Done")
    player.type("12345621")
    expect(page.locator("#advice[aria-busy=false]")).to_be_visible()
    yield "the helper with six pegs"
    player.press("Your board")
    player.choose("Bulls and Cows")
    expect(player.rows).to_have_count(0)
    page.get_by_role("group", name="Digits", exact=True).get_by_role("radio", name="5").click()
    expect(page.locator(".holes button")).to_have_count(5)
    player.press("Done")
    player.type("0123412")
    expect(page.locator("#advice[aria-busy=false]")).to_be_visible()
    yield "the helper with five digits"


def _duels(player):
    page = player.visit("/duel?rules=digits4&opponent=club").page
    player.type("7294")
    expect(player.button("Guess")).to_be_visible()
    player.type(*player.wrong(1))
    expect(player.rows).to_have_count(2)
    page.keyboard.type("50")
    yield "a duel"
    player.press("Notebook")
    yield "a duel with the notebook"
    player.press("Notebook")
    for _ in "50":
        player.press("Clear a place")
    player.type(player.secret())
    expect(player.result).to_be_visible()
    yield "a won duel"
    player.open_review()
    yield "a duel's reviews"
    player.visit("/duel?rules=6x9-blanks&opponent=person").type("12345_")
    page.locator("#ready").click()
    player.type("987654")
    expect(player.button("Guess")).to_be_visible()
    player.guess("112233", "456789", "987654")
    yield "two people's duel, at its last guess"
    player.resign()
    player.visit("/duel?rules=digits6&opponent=master")
    yield "a duel that needs the server"


def _open_room(player, kind):
    page = player.visit("/live?rules=digits4").page
    player.choose(kind)
    page.locator(".name-field input").fill("W" * 16)
    player.press("Open a room")
    expect(page.locator("#room")).to_be_visible()
    return page.url.split("#")[1]


def _live_duel(player):
    code = _open_room(player, "Duel")
    expect(player.page.locator(".qr-picture svg")).to_be_visible()
    yield "a room's invitation"
    friend = Seat.joining(player.url, code, "M" * 16)
    expect(player.button("Lock number")).to_be_visible()
    player.type("7294")
    expect(player.page.locator("#hiding")).to_be_visible()
    yield "waiting for the other secret"
    friend.move(secret="1234")
    expect(player.button("Guess")).to_be_visible()
    player.guess("1234")
    friend.move(guess="7294", row=1)
    friend.move(rematch=True)
    expect(player.result).to_be_visible()
    yield "the end of a live duel"
    player.visit("/").visit("/live")
    yield "the rooms to go back to"
    player.visit("/join#XXXXXX")
    expect(player.page.locator("#turned-away")).to_be_visible()
    yield "an unknown room"
    player.visit("/").visit(f"/join#{Seat.opening(player.url, 'race', name='M' * 16).code}")
    expect(player.page.locator(".name-field input")).to_be_visible()
    yield "a room's doorway"


def _live_race(player):
    code = _open_room(player, "Race")
    pupils = [Seat.joining(player.url, code, "M" * size) for size in range(1, 17)]
    expect(player.page.locator(".racers li")).to_have_count(17)
    yield "a race before its start"
    yield from _menu_dialog(player, "Players")
    player.press("Start the race")
    expect(player.button("Guess")).to_be_visible()
    player.guess("1234")
    pupils[0].crack()
    pupils[1].move(guess="5678", row=1)
    yield "a racer's board"
    player.page.locator(".race-strip").click()
    expect(player.page.locator(".racers .cracked")).to_have_count(1)
    yield "a race's table"
    player.press("End round")
    player.confirm()
    expect(player.page.locator(".coachs-game .winning")).to_be_visible()
    yield "a race's end"


def _house_rules(player):
    player.visit("/bulls-and-cows/practice").resign()
    player.press("New game")
    player.choose("Normal")
    yield from _dialog(player, player.page.locator("#rules-chip"), "the rules for numbers")
    player.pick_rules("Repeats", Digits="6", The_digit_0="Not first").set("Warn")
    (guess,) = player.wrong(1)
    player.guess(guess)
    player.type(guess)
    yield "six digits with a warning"
    player.visit("/mastermind").choose("Easy")
    yield from _dialog(player, player.page.locator("#rules-chip"), "the rules for colours")
    player.pick_rules(Pegs="6", Colours="9").set("Off").set("Show replies as 1A2B")
    player.guess(*player.wrong(2))
    yield "six pegs on easy, as 1A2B"
    player.visit("/mastermind/junior").guess(*player.wrong(2))
    yield "junior"
    player.win()
    yield "a junior's win"
    yield from _dialog(player, player.page.locator(".top .chip"), "junior's boards")


def _learning(player):
    page = player.set("Show replies as 1A2B").play_a_friends("2165", "digits4").page
    player.guess("1234", "5678")
    player.press("Nudge")
    expect(player.button("What follows?")).to_be_visible()
    yield "where a nudge points"
    player.press("What follows?")
    yield "a nudge"
    player.page.locator("#nudge-card").get_by_role("button", name="Close").click()
    player.press("Hint")
    yield from _dialog(player, player.button("Why?"), "why a hint fits")
    player.visit("/").play_a_friends().guess("1122", "1344", "1111", "3526", "3632")
    player.open_review()
    yield "a row of the review"
    yield from _dialog(player, player.button("The figures"), "the review's figures")
    player.reload().open_review()  # A window that grows wide and narrow again may have closed the review.
    player.press("Try again from here")
    player.type("1112")
    expect(page.locator("#aside .grade")).to_be_visible()
    yield "trying again"
    expect(player.visit("/puzzles/yours").button("Grade this guess")).to_be_visible()
    yield "a costly move"
    player.visit("/puzzles#1.digits3.2.68210.61401.20602.73800.78001")
    yield "a padlock"
    yield from _dialog(player, page.locator(".top .chip"), "the puzzles' levels")
    player.guess("042")
    yield "a solved padlock"
    page.locator("#lesson").click()
    expect(page.locator("#review .step-by-step .lines li").first).to_be_visible()
    yield "a worked solution"


def _course(player):
    for chapter, kind in (("replies", "colours"), ("places", "colours"), ("choosing", "digits")):
        player.visit(f"/learn/course?chapter={chapter}&kind={kind}")
        pick_wrongly(player)
        yield f"a wrong answer in {chapter}"
        solve(player)
        yield f"a right answer in {chapter}"
    finish_chapter(player)
    yield "a chapter's end"
    player.visit("/learn").choose("Bulls and Cows")
    yield "the path with a tick"
    player.choose("Mastermind")


def _daily_puzzle(player):
    player.visit("/puzzles/daily").type(*player.wrong(1))
    expect(player.page.locator(".pointed-at")).to_be_visible()
    yield "a wrong answer to the daily puzzle"
    yield from _menu_dialog(player, "How to play")
    for _ in player.holes():
        player.press("Clear a place")
    player.win()
    yield "a solved daily puzzle"
    player.visit("/puzzles/archive?day=2026-03-08")
    yield "a Sunday's puzzle from the archive"
    player.from_menu("Solution")
    player.confirm()
    player.follow("Calendar")
    expect(player.page.locator("#days .lost")).to_be_visible()
    yield "the puzzles' calendar"


def _history(player):
    classics = [record(played_out(Game.start()), "classic", number, loss=number / 4) for number in range(6)]
    player.visit("/stats").import_file(export_of([daily_win("2026-03-09"), *classics]))
    yield "full stats"
    player.page.get_by_role("button", name="Resigned").last.click()
    expect(player.review).to_be_visible()
    yield "a past game"
    player.visit("/bulls-and-cows/archive")
    yield "a calendar with results"


def tour(player):
    seed_secrets(player.page.context)
    for path in [*PAGES, "/nowhere"]:
        player.visit(path)
        expect(player.page.locator("[aria-busy=true], #try-result:empty")).to_have_count(0)
        yield path
    yield from _first_minute(player)
    yield from _games(player)
    yield from _other_modes(player)
    yield from _house_rules(player)
    yield from _learning(player)
    yield from _course(player)
    yield from _duels(player)
    yield from _live_duel(player)
    yield from _live_race(player)
    yield from _history(player)
    yield from _daily_puzzle(player)
