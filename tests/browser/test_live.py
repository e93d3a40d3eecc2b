import csv
import io
import signal
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.player import DESKTOP
from tests.support.rooms import Seat, duel_through_a_fault
from tests.support.servers import free_port, serving


@pytest.mark.slow
def test_a_duel_outlasts_the_restart_of_a_server_with_two_workers(browser_type, tmp_path):
    flags = ("--port", free_port(), "--workers", 2)
    with ExitStack() as running:

        def start():
            return running.enter_context(serving(*flags, env={"PEGWISE_DATA_DIR": str(tmp_path)}, stop=signal.SIGTERM))

        def restart():
            running.close()
            start()

        duel_through_a_fault(browser_type, start().url, restart)


def test_a_class_of_forty_fits_the_projector_and_its_table_is_saved(new_player, server):
    teacher, pupil = new_player(viewport=DESKTOP), new_player()
    teacher.visit("/").press("With friends Here, live or by link")
    teacher.follow("Live Two phones, or a whole class")
    teacher.settle().choose("Race")
    teacher.press("Open a room")
    expect(teacher.page.get_by_role("img", name="QR code")).to_be_visible()
    code = teacher.page.locator("#room").text_content()
    others = [Seat.joining(server.url, code, f"Pupil {number}") for number in range(39)]
    teacher.press("Start the race")
    expect(teacher.text("0 of 39 have cracked it")).to_be_visible()

    pupil.visit("/join").page.get_by_label("Room code").fill(code.lower())
    pupil.page.keyboard.press("Enter")
    pupil.page.get_by_label("Your nickname").fill("=<b>Kim</b>")
    pupil.press("Join")
    pupil.button("Guess").wait_for()
    secret = others[0].crack()[-1]
    pupil.guess(secret)
    expect(pupil.headline).to_have_text("Cracked in 1")

    lines = teacher.page.locator(".racers li")
    expect(lines.first).to_contain_text("=<b>Kim</b>")
    for line in lines.all():
        expect(line).to_be_in_viewport(ratio=0.99)
    assert lines.count() == 40
    teacher.press("End round")
    teacher.confirm()
    expect(teacher.page.locator(".coachs-game .winning")).to_be_visible()
    expect(pupil.headline).to_have_text("You win!")
    with teacher.page.expect_download() as download:
        teacher.press("Save as CSV")
    rows = list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert (len(rows), rows[1]) == (41, ["'=<b>Kim</b>", "Yes", "1", "0"])


def test_an_opponent_who_stays_away_is_shown_so_and_the_game_can_be_claimed(player, server):
    wren = Seat.opening(server.url, "duel", rules="digits3", name="Wren")
    wren.move(secret="123")
    player.visit(f"/join#{wren.code}").press("Join")
    player.button("Lock number").wait_for()
    player.type("456")
    player.button("Guess").wait_for()
    server.set_time("2026-03-10T12:03:00Z")
    expect(player.reload().notices).to_have_text("Wren is away.")
    for seconds in (30, 59):
        server.set_time(f"2026-03-10T12:03:{seconds}Z")
        player.reload().button("Guess").wait_for()
    player.press("Claim the game")
    expect(player.headline).to_have_text("You win!")
    expect(player.result).to_contain_text("Claimed after an absence")
