"""Draws the icons, the link preview and the README's pictures from the real site: `make pictures`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

from pegwise import Rules
from tests.support.chromium import launch_options
from tests.support.player import Player
from tests.support.rooms import Seat, lowest_that_fits
from tests.support.servers import Server

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "src/pegwise/web/static/img"
NIGHT = "#12343b"
NICKNAMES = ("Badger", "Fox", "Hare", "Heron", "Lynx", "Moose", "Otter", "Owl", "Robin", "Seal", "Wolf", "Wren")


def draw(browser: Browser, path: Path, width: int, height: int, content: str) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    frame = "margin:0;height:100vh;display:flex;align-items:center;justify-content:center;overflow:hidden;gap:32px"
    page.set_content(f'<body style="{frame};background:{NIGHT};color:#fff;font:32px system-ui">{content}')
    page.screenshot(path=path)


def image(data: bytes, kind: str, style: str) -> str:
    return f'<img src="data:image/{kind};base64,{base64.b64encode(data).decode()}" style="{style}">'


def player_at(browser: Browser, server: Server, width: int = 375, height: int = 690, dark: bool = False) -> Player:
    context = browser.new_context(
        viewport={"width": width, "height": height}, color_scheme="dark" if dark else "light", reduced_motion="reduce"
    )
    return Player(context.new_page(), server)


def duel(player: Player) -> bytes:
    player.visit("/duel?rules=digits4&opponent=club").type("7294")
    player.button("Guess").wait_for()
    for turn, guess in enumerate(["0123", "4567", "8901"], 1):
        player.type(guess)
        expect(player.rows).to_have_count(2 * turn)
    player.page.keyboard.type("50")
    return picture_of(player)


def picture_of(player: Player) -> bytes:
    player.page.mouse.move(0, 0)
    player.page.wait_for_load_state("networkidle")
    return bytes(player.page.screenshot())


def phones(browser: Browser, server: Server) -> str:
    player = player_at(browser, server).visit("/mastermind/daily")
    player.guess("1122", "1344", "5566")
    player.page.keyboard.type("46")
    board = picture_of(player)
    for _ in "46":
        player.page.keyboard.press("Backspace")
    player.win()
    player.skill.wait_for()
    result = picture_of(player)
    home = picture_of(player.visit("/"))
    screens = (home, board, result, duel(player_at(browser, server, dark=True)))
    return "".join(image(screen, "png", "border-radius:22px;box-shadow:0 10px 30px #0008") for screen in screens)


def race(browser: Browser, server: Server) -> bytes:
    teacher = player_at(browser, server, 1280, 640).visit("/live?rules=4x6")
    teacher.choose("Race")
    teacher.page.locator(".name-field input").fill("Teacher")
    teacher.press("Open a room")
    teacher.page.locator(".qr-picture svg").wait_for()
    pupils = [Seat.joining(server.url, teacher.page.url.split("#")[1], name) for name in NICKNAMES]
    teacher.press("Start the race")
    teacher.button("End round").wait_for()
    for number, pupil in enumerate(pupils):
        view = pupil.move(guess=Rules().code_at(97 * number + 8), row=1)
        while not (own := view["players"][view["you"]])["finished"] and own["guesses"] <= number % 6:
            view = pupil.move(guess=lowest_that_fits("4x6", own["turns"]), row=own["guesses"] + 1)
    teacher.reload().button("End round").wait_for()
    teacher.page.locator(".qr-picture svg").wait_for()
    return bytes(teacher.page.screenshot())


def main() -> None:
    logo = (IMAGES / "icon.svg").read_bytes()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = playwright.chromium.launch(**launch_options()), Server(Path(folder))
        for size in (192, 512):
            draw(browser, IMAGES / f"icon-{size}.png", size, size, image(logo, "svg+xml", "width:92%"))
        words = "<div><b style='font-size:120px'>Pegwise</b><br>Mastermind and Bulls and Cows,<br>with a coach.</div>"
        draw(browser, IMAGES / "preview.png", 1200, 630, image(logo, "svg+xml", "width:380px") + words)
        server.start(public_url="https://pegwise.example")
        server.wait_for_solver()
        draw(browser, ROOT / "docs/screenshot.png", 1660, 754, phones(browser, server))
        (ROOT / "docs/race.png").write_bytes(race(browser, server))
        server.stop()


if __name__ == "__main__":
    main()
