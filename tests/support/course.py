"""Working through the course's exercises without knowing their answers."""

from playwright.sync_api import expect

_UNTRIED = ".pick:not(.tried)"


def _move_on(page):
    """Try the next answer, or leave one that is right. From the keyboard, since fast taps count as one."""
    control = page.locator(f"{_UNTRIED}, button.onward").first.element_handle()
    control.press("Enter")
    page.wait_for_function("control => !control.isConnected || control.matches('.tried')", arg=control)


def pick_wrongly(player):
    page = player.page
    while not page.locator(".objection:not(:empty)").count():
        if page.locator(".chapter-end").count():
            page.locator(".chapter-end button").press("Enter")
        _move_on(page)


def solve(player):
    while not player.page.locator(".solution.right").count():
        _move_on(player.page)


def finish_chapter(player):
    while not player.page.locator(".chapter-end").count():
        _move_on(player.page)
    expect(player.page.locator(".chapter-end")).to_be_visible()
