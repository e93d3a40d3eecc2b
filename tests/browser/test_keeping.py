"""No stored game is lost, doubled or mistaken for none."""

import pytest
from playwright.sync_api import expect

from pegwise import Game
from tests.support.games import daily_win, export_of, record

NUMBER = "/bulls-and-cows/daily"
# As on an iPhone that has had the tab in the background.
LOSE_THE_DATABASE = """() => {
  IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError") };
  IDBFactory.prototype.open = () => {
    const request = { error: new DOMException("Connection lost", "UnknownError") };
    setTimeout(() => request.onerror());
    return request;
  };
}"""


def number(day, guesses, hour, mode="daily-number"):
    """A game of that day's number, in which `!` is the winning guess."""
    secret, time = daily_win(day)["secret"], f"{day}T{hour:02}:00:00.000Z"
    made = record(Game.start("digits4", secret).play_all(g.replace("!", secret) for g in guesses), mode, 0, day)
    return made | {"started": time, "finished": made["finished"] and time}


def attempts(player):
    return {stored["id"][-1]: len(stored["turns"]) for stored in player.records()}


def test_a_daily_won_without_the_database_is_there_after_a_reload(player):
    player.visit("/stats").import_file(export_of([daily_win("2026-03-09")]))
    player.visit(NUMBER).guess("0123")
    player.page.evaluate(LOSE_THE_DATABASE)
    player.guess("4567", daily_win("2026-03-10")["secret"])
    expect(player.result).to_contain_text("Cracked in 3")
    expect(player.notices).to_have_text(
        "Your saved games cannot be read just now. Reloading the page usually brings them back."
    )
    expect(player.result.locator(".figures")).to_have_count(0)
    assert player.reload().figures("#result")["Current streak"] == "2"
    assert [len(stored["turns"]) for stored in player.records() if stored["day"] == "2026-03-10"] == [3]
    assert "parked" not in player.page.evaluate("Object.keys(localStorage).join()")


def test_a_failed_read_never_looks_like_an_empty_one(new_player):
    player = new_player().visit("/stats")
    player.import_file(export_of([daily_win("2026-03-10")]))
    player.visit("/mastermind/two-players").type("1234")
    expect(player.page.locator("#ready")).to_be_visible()
    broken = new_player(beside=player)
    broken.page.add_init_script(f"({LOSE_THE_DATABASE})()")
    expect(broken.visit("/").page.locator("#daily-number-state")).to_have_text("Your games cannot be read")
    expect(broken.visit("/bulls-and-cows/archive").page.get_by_role("link", name="not played")).to_have_count(0)
    expect(broken.visit("/mastermind/two-players").button("Lock code")).to_be_hidden()
    expect(broken.visit("/stats").page.locator("#empty")).to_be_hidden()
    for action in ("Export", "Erase"):
        broken.press(action)
        expect(broken.page.locator("#report")).to_contain_text(f"Nothing was {action.lower()[:5]}")
    assert broken.page.evaluate("localStorage.getItem('pegwise.exported')") is None
    expect(player.reload().page.locator("#ready")).to_be_visible()


def test_a_game_played_blind_is_kept_beside_the_stored_one(new_player):
    player = new_player().visit("/stats")
    player.import_file(export_of([number("2026-03-10", ["0123", "4567", "!"], 8)]))
    broken = new_player(beside=player)
    broken.page.add_init_script(f"({LOSE_THE_DATABASE})()")
    broken.visit(NUMBER).guess(daily_win("2026-03-10")["secret"])
    assert player.reload().figures("#stats-daily-number")["Best"] == "3"
    assert attempts(player) == {"1": 3, "2": 1}


def test_import_keeps_both_games_of_one_id_and_says_what_now_counts(player):
    day = "2026-03-09"
    ours, earlier, later = number(day, ["!"], 12), number(day, ["0123", "!"], 8), number(day, ["4567"] * 2 + ["!"], 20)
    player.visit("/stats").import_file(export_of([ours]))
    kept = "Imported 1 game. 1 puzzle was also played differently here, and both games are kept."
    assert player.import_file(export_of([later])) == kept
    assert attempts(player) == {"1": 1, "2": 3}
    assert player.import_file(export_of([earlier])) == (
        f"{kept} Daily number, 9 Mar 2026, now counts as “Won in 2 guesses” in place of “Won in 1 guess”."
    )
    for again in ([ours, earlier, later], player.export()["games"]):
        assert "Nothing new" in player.import_file(export_of(again))
    assert attempts(player) == {"1": 2, "2": 3, "3": 1}
    assert player.figures("#stats-daily-number")["Played"] == "1"


@pytest.mark.parametrize("mode", ["archive", "classic"])
def test_a_game_played_further_replaces_itself_and_a_fork_is_kept(player, mode):
    def game(*guesses):
        if mode == "archive":
            return number("2026-03-09", guesses, 8, mode)
        return record(Game.start("4x9", "9999").play_all(g.replace("!", "9999") for g in guesses), mode, 1)

    short, longer, won, fork = game("1234"), game("1234", "5678"), game("1234", "5678", "!"), game("1234", "8765")
    player.visit("/stats")
    for offered, turns in ((short, [1]), (longer, [2]), (short, [2]), (fork, [2, 2]), (won, [3, 2]), (fork, [3, 2])):
        player.import_file(export_of([offered]))
        assert [len(stored["turns"]) for stored in player.records()] == turns


@pytest.mark.parametrize("told", [True, False], ids=["awake", "asleep"])
def test_an_erased_game_does_not_come_back_from_another_tab(new_player, told):
    playing = new_player()
    if not told:
        playing.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    playing.visit(NUMBER).guess("0123")
    erasing = new_player(beside=playing).visit("/stats")
    erasing.page.locator("#erase-stats").click()
    erasing.confirm()
    expect(erasing.page.locator("#report")).to_have_text("Everything is erased.")
    if not told:
        playing.type("4567")
    expect(playing.page.locator("#progress")).to_have_text("Guess 1 of 25")
    assert [stored for stored in erasing.records() if stored["turns"] or stored["pending"]] == []


@pytest.mark.parametrize("status", [401, 408, 429])
def test_a_proxys_refusal_drops_no_guess(player, status):
    first, second = player.play_a_friends().wrong(2)
    player.page.route(
        "**/play", lambda route: route.fulfill(status=status, json={"status": status, "detail": "Slow down"})
    )
    player.type(first)
    player.type(second)
    expect(player.notices).to_contain_text("Your guess waits")
    expect(player.page.locator("#table .play .rows .waiting")).to_have_count(2)
    expect(player.page.locator("#table .play .rows .waiting .pins")).to_have_count(0)
    player.page.unroute("**/play")
    expect(player.rows).to_have_count(2)


def test_no_guess_is_taken_behind_an_unsent_resignation(player):
    (guess,) = player.play_a_friends().wrong(1)
    player.page.route("**/play", lambda route: route.abort())
    player.press("Resign")
    player.confirm()
    expect(player.notices).to_contain_text("Your resignation waits")
    player.type(guess)
    assert player.holes() == ["empty"] * 4
    player.page.unroute("**/play")
    expect(player.result).to_contain_text("Resigned")


def test_a_row_has_one_hint_across_a_reload_and_a_new_variant_has_none(player):
    def hints_after_asking():
        player.press("Hint")
        expect(player.message).to_contain_text("fits every clue")
        return [stored["hints"] for stored in player.reload().records()]

    player.visit("/mastermind")
    assert hints_after_asking() == hints_after_asking() == [1]
    player.choose("5 pegs")
    expect(player.page.locator(".holes .hole")).to_have_count(5)
    assert [stored["hints"] for stored in player.reload().records()] == [0]
    assert hints_after_asking() == [1]


def test_a_reply_that_is_shown_outlasts_leaving_before_it_is_stored(player):
    first, second = player.visit(NUMBER).wrong(2)
    player.guess(first)
    player.reload().page.evaluate("() => { IDBObjectStore.prototype.get = () => ({}) }")
    player.page.evaluate("() => Object.defineProperty(IDBTransaction.prototype, 'oncomplete', { set() {} }) && 0")
    player.guess(second)
    expect(player.reload().rows).to_have_count(2)
    assert attempts(player) == {"1": 2}
