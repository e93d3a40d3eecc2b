"""The course, in a browser with no connection."""

from playwright.sync_api import expect

from tests.support.course import finish_chapter, pick_wrongly


def test_a_chapter_is_played_offline_across_a_reload_and_back(new_player, server):
    player = new_player(service_workers="allow")
    page = player.visit("/mastermind").wait_until_kept().page
    server.stop()
    player.visit("/learn").follow("Start chapter 1")
    player.press("Try it yourself")
    pick_wrongly(player)
    board = page.locator(".position").aria_snapshot()
    expect(player.reload().text("Not quite")).to_be_visible()
    page.go_back()
    player.follow("Continue chapter 1")
    expect(player.text("Not quite")).to_be_visible()
    assert page.locator(".position").aria_snapshot() == board
    finish_chapter(player)
    expect(page.get_by_role("heading", name="Chapter done")).to_be_focused()
    page.go_back()
    expect(player.text("1 of 10 done")).to_be_visible()
    page.get_by_role("link", name="Mastermind rules").click()
    expect(page.locator("a[rel=next]")).to_contain_text("Bulls and Cows rules")
