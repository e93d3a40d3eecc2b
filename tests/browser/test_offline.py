"""Play with no connection, with one that hangs, and across a new release."""

import re
import shutil
import socket
from contextlib import contextmanager
from datetime import date

import pytest
from playwright.sync_api import expect

from pegwise import Rules
from pegwise.game.daily import daily_code
from pegwise.web.pages import assets
from pegwise.web.pages.routes import PAGES
from pegwise.web.runtime.visits import read_visits
from tests.support.chromium import OTHER_NAME, launch_options
from tests.support.player import PHONE, Player
from tests.support.servers import NOON, fetch, wait_until

NUMBER, CODE = "/bulls-and-cows/daily", "/mastermind/daily"
DAILIES = ((NUMBER, "digits4"), (CODE, "4x6"))


def code_of(rules, day, seed="pegwise"):
    return daily_code(Rules.parse(rules), date.fromisoformat(day), seed)


@pytest.fixture
def player(new_player):
    player = new_player(service_workers="allow")
    player.page.clock.set_system_time(NOON)
    return player


def test_after_one_visit_a_daily_is_played_with_no_server(player, server):
    player.visit("/").wait_until_kept()
    server.stop()
    player.visit(CODE).guess(code_of("4x6", "2026-03-10"))
    expect(player.headline).to_have_text("Cracked in 1")
    expect(player.lesson).to_contain_text("The coach needs a connection")


@pytest.mark.slow
def test_one_visit_home_then_no_server_a_new_browser_and_both_dailies(browser_type, server, tmp_path):
    @contextmanager
    def restarted():
        with browser_type.launch_persistent_context(tmp_path, viewport=PHONE, **launch_options()) as context:
            yield Player(context.new_page(), server)

    server.start(daily_seed="private")
    with restarted() as player:
        player.visit("/").wait_until_kept()
    server.stop()
    with restarted() as player:  # Its clock is months from the server's, so the day comes from the kept offset.
        for path, rules in DAILIES:
            player.visit(path).guess("1234", code_of(rules, "2026-03-10", "private"), by="tapping")
            expect(player.headline).to_have_text("Cracked in 2")
            expect(player.streak).to_have_text("1 day")
        expect(player.visit("/").daily("Daily code")).to_contain_text(re.compile(r"1-day streak\s*Cracked in 2"))


@pytest.mark.slow
def test_all_that_needs_no_coach_works(player, server):
    player.visit("/learn").wait_until_kept()
    server.stop()
    for path in PAGES:
        expect(player.visit(path).page.locator("h1")).to_be_visible()
    for path in ("/mastermind", "/mastermind/junior", "/bulls-and-cows", "/bulls-and-cows/practice/"):
        player.visit(path).press("Hint")
        expect(player.message).to_contain_text("fits every clue")
        for _ in player.holes():
            player.press("Clear a place")
        player.win(2)
    player.visit("/mastermind/two-players").type("3632")
    player.press("I’m player 2: start")
    expect(player.button("Guess")).to_be_visible()
    player.guess("3632")
    for path, rules in (("/bulls-and-cows/archive", "digits4"), ("/mastermind/archive", "4x6")):
        player.visit(f"{path}?day=2026-01-01").guess(code_of(rules, "2026-01-01"))
        expect(player.headline).to_have_text("Cracked in 1")
    assert len(player.visit("/stats").export()["games"]) == 7
    expect(player.visit("/learn/mastermind").page.locator("#try-result")).to_contain_text("black")


@pytest.mark.slow
@pytest.mark.parametrize("ahead", [0, 7])
def test_the_days_ahead_are_kept_and_a_later_one_waits_for_the_server(player, server, ahead):
    server.start(days_ahead=ahead)
    player.visit("/").wait_until_kept()
    server.stop()
    last, beyond = f"2026-03-{10 + ahead}", f"2026-03-{11 + ahead}"
    player.page.clock.set_system_time(f"{last}T13:00:00Z")
    player.visit(NUMBER).guess(code_of("digits4", last))
    expect(player.headline).to_have_text("Cracked in 1")
    player.page.clock.set_system_time(f"{beyond}T13:00:00Z")
    player.press("Play today’s")
    expect(player.notices).to_contain_text("needs the server once")
    player.type(code_of("digits4", beyond))
    expect(player.waiting_rows).to_have_count(1)
    server.set_time(f"{beyond}T13:00:00Z")
    server.start(days_ahead=ahead)
    expect(player.streak).to_have_text("2 days")


@pytest.mark.slow
def test_the_servers_date_corrects_a_kept_page(player, server):
    player.visit("/").wait_until_kept()
    server.stop()
    player.page.clock.set_system_time("2026-03-12T12:00:00Z")
    expect(player.visit(NUMBER).subtitle).to_contain_text("No. 71")
    server.start()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.subtitle).to_contain_text("No. 69")


@pytest.mark.slow
def test_a_connection_that_hangs_gets_the_kept_page_and_says_what_waits(player, server):
    player.visit("/").wait_until_kept()
    server.stop()
    with socket.create_server(("127.0.0.1", server.port), backlog=100):  # It takes connections, and never answers.
        player.visit(CODE).win(2)
        expect(player.lesson).to_contain_text("Still waiting for the server")
        player.lesson.click()
        expect(player.review.locator(".played").first).to_contain_text("It ruled out")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "keys", "done"), [("/helper", "112210", "#advice[aria-busy=false]"), ("/friend", "0271", "#link")]
)
def test_what_needs_the_server_says_so_in_view_and_resumes(player, server, path, keys, done):
    player.visit("/").wait_until_kept()
    server.stop()
    player.visit(path).type(keys)
    expect(waiting := player.page.get_by_text("This needs the server")).to_be_in_viewport(ratio=0.99)
    server.start()
    expect(player.page.locator(done)).to_be_visible(timeout=120_000)
    expect(waiting).to_have_count(0)


@pytest.mark.slow
def test_a_new_release_takes_over_whole_and_keeps_the_game(player, server, tmp_path, monkeypatch):
    def releases():
        """Of the files asked for since the last call."""
        names = {url.split("/")[4] for url in asked if "/static/" in url and "/img/" not in url}
        asked.clear()
        return names

    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.visit("/mastermind").wait_until_kept().guess(*player.wrong(2))
    monkeypatch.setattr(assets, "_FOLDER", shutil.copytree(assets._FOLDER, tmp_path / "static"))
    (tmp_path / "static/js/early.js.br").unlink()
    seen = releases()
    for number in (2, 3):
        (tmp_path / "static/js/early.js").write_text(f"globalThis.release = {number};")
        server.start()
        player.visit("/mastermind").page.evaluate("navigator.serviceWorker.ready.then((ours) => ours.update() && 0)")
        assert len(releases()) == 1  # The old one or the new, by the server's speed.
        newest = re.search(r"/static/\w+/js/early.js", fetch(server.url))[0]
        wait_until(lambda newest=newest: player.page.evaluate("url => caches.match(url).then(Boolean)", newest))
        player.wait_until_kept()
        assert player.visit("/mastermind").page.evaluate("globalThis.release") == number
        (release,) = releases()
        assert release not in seen
        seen.add(release)
        server.stop()
        assert (player.reload().page.evaluate("globalThis.release"), releases()) == (number, {release})
        expect(player.rows).to_have_count(2)
    assert len(player.page.evaluate("caches.keys()")) == 2
    player.win()


@pytest.mark.slow
def test_a_kept_page_offers_the_new_release_once_that_is_kept(player, server, tmp_path, monkeypatch):
    player.visit("/").wait_until_kept()
    server.stop()
    player.visit("/mastermind").guess(*player.wrong(1))
    monkeypatch.setattr(assets, "_FOLDER", shutil.copytree(assets._FOLDER, tmp_path / "static"))
    (tmp_path / "static/js/early.js.br").unlink()
    (tmp_path / "static/js/early.js").write_text("globalThis.release = 2;")
    server.start()
    player.page.evaluate("navigator.serviceWorker.ready.then((ours) => ours.update() && 0)")
    expect(player.notices).to_contain_text("A new version is ready.")
    with player.page.expect_navigation():
        player.press("Reload")
    expect(player.rows).to_have_count(1)
    assert player.page.evaluate("globalThis.release") == 2
    expect(player.notices).to_have_text("")


@pytest.mark.slow
def test_a_lost_cache_is_filled_again(player, server):
    player.visit("/").wait_until_kept()
    player.page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    player.visit("/learn")
    wait_until(lambda: player.page.evaluate("caches.match('/kept/whole').then(Boolean)"), 60)
    server.stop()
    player.visit("/mastermind").win()


@pytest.mark.slow
def test_a_page_in_another_language_leaves_the_site_in_the_players_own(player, server):
    player.visit("/").wait_until_kept().visit("/ja/learn")
    wait_until(lambda: player.page.evaluate("navigator.serviceWorker.controller?.scriptURL.endsWith('=ja')"), 60)
    server.stop()
    for path, language in (("/mastermind", "en"), ("/ja/mastermind", "ja"), ("/", "en")):
        expect(player.visit(path).page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.slow
def test_keeping_pages_is_not_counted_as_visits(player, server):
    def visits():
        server.stop()
        return sum(row.count for row in read_visits(server.data_dir))

    before = visits()
    server.start()
    player.visit("/").wait_until_kept().visit("/stats")
    assert visits() == before + 2


@pytest.mark.slow
def test_over_plain_http_a_loaded_page_plays_on(new_player, server):
    player = new_player(url=f"http://{OTHER_NAME}:{server.port}", service_workers="allow").visit("/mastermind")
    assert player.page.evaluate("'serviceWorker' in navigator") is False
    server.stop()
    player.win(3)
    player.press("New game")
    expect(player.rows).to_have_count(0)
    player.win(2)
