"""A real browser's storage: when it fails, when the page is left, and what can be read in it."""

import pytest
from playwright.sync_api import expect

from tests.support.games import daily_win, export_of

pytestmark = pytest.mark.slow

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


def test_a_daily_won_without_the_database_is_there_after_a_reload(player):
    player.visit("/stats").import_file(export_of([daily_win("2026-03-09")]))
    player.visit(NUMBER).guess("0123")
    player.page.evaluate(LOSE_THE_DATABASE)
    player.guess("4567", daily_win("2026-03-10")["secret"])
    expect(player.headline).to_have_text("Cracked in 3")
    expect(player.notices).to_have_text(
        "Your saved games cannot be read just now. Reloading the page usually brings them back."
    )
    expect(player.streak).to_have_count(0)
    expect(player.reload().streak).to_have_text("2 days")
    assert [len(stored["turns"]) for stored in player.records() if stored["day"] == "2026-03-10"] == [3]
    assert "parked" not in player.page.evaluate("Object.keys(localStorage).join()")


@pytest.mark.parametrize(
    "sabotage",
    [
        "for (const name of ['indexedDB', 'localStorage'])"
        " Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }})",
        "IDBObjectStore.prototype.put = Storage.prototype.setItem ="
        " () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_and_says_so(player, sabotage):
    player.page.add_init_script(sabotage)
    player.visit(NUMBER).guess("0123", daily_win("2026-03-10")["secret"])
    expect(player.notices).to_contain_text("not being saved")
    expect(player.headline).to_have_text("Cracked in 2")
    expect(player.skill).to_be_visible()
    assert "blocked, full" in player.visit("/stats").import_file(export_of([daily_win("2026-03-09")]))


def test_a_reply_that_is_shown_outlasts_leaving_before_it_is_stored(player):
    first, second = player.visit(NUMBER).wrong(2)
    player.guess(first)
    player.reload().page.evaluate("() => { IDBObjectStore.prototype.get = () => ({}) }")
    player.page.evaluate("() => Object.defineProperty(IDBTransaction.prototype, 'oncomplete', { set() {} }) && 0")
    player.guess(second)
    expect(player.reload().rows).to_have_count(2)
    assert [len(stored["turns"]) for stored in player.records()] == [2]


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
