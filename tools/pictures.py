"""Draws the icons, the link preview and the README's screenshot from the real site: `make pictures`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.support.chromium import launch_options
from tests.support.player import Player
from tests.support.servers import Server

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "src/pegwise/web/static/img"
NIGHT = "#12343b"


def draw(browser: Browser, path: Path, width: int, height: int, content: str) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    frame = "margin:0;height:100vh;display:flex;align-items:center;justify-content:center;overflow:hidden;gap:32px"
    page.set_content(f'<body style="{frame};background:{NIGHT};color:#fff;font:32px system-ui">{content}')
    page.screenshot(path=path)


def image(data: bytes, kind: str, style: str) -> str:
    return f'<img src="data:image/{kind};base64,{base64.b64encode(data).decode()}" style="{style}">'


def phone(browser: Browser, server: Server, path: str, guesses: list[str], dark: bool = False) -> Player:
    page = browser.new_page(
        viewport={"width": 375, "height": 690}, color_scheme="dark" if dark else "light", reduced_motion="reduce"
    )
    player = Player(page, server).visit(path)
    player.guess(*guesses)
    return player


def screens(browser: Browser, server: Server) -> list[str]:
    board = phone(browser, server, "/mastermind/daily", ["1122", "1344", "5566"])
    board.page.keyboard.type("46")
    number = phone(browser, server, "/bulls-and-cows/daily", ["0123", "4567", "8901", "2345"], dark=True)
    number.press("Notebook")
    number.page.mouse.move(0, 0)
    won = phone(browser, server, "/mastermind/daily", ["1122", "1344", "5566"])
    won.win()
    won.skill.wait_for()
    look = "border-radius:22px;box-shadow:0 10px 30px #0008"
    helper = phone(browser, server, "/es/helper", [])
    for row in ("112210", "134401", "352612"):
        helper.type(row)
    helper.page.locator("#advice[aria-busy=false] .code").wait_for()
    return [image(player.page.screenshot(), "png", look) for player in (board, number, won, helper)]


def main() -> None:
    logo = (IMAGES / "icon.svg").read_bytes()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = playwright.chromium.launch(**launch_options()), Server(Path(folder))
        for size in (192, 512):
            draw(browser, IMAGES / f"icon-{size}.png", size, size, image(logo, "svg+xml", "width:92%"))
        words = "<div><b style='font-size:120px'>Pegwise</b><br>Mastermind and Bulls and Cows,<br>with a coach.</div>"
        draw(browser, IMAGES / "preview.png", 1200, 630, image(logo, "svg+xml", "width:380px") + words)
        server.start()
        server.wait_for_solver()
        draw(browser, ROOT / "docs/screenshot.png", 1660, 754, "".join(screens(browser, server)))
        server.stop()


if __name__ == "__main__":
    main()
