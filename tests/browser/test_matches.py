"""Matches, races and a class, played through links."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_together import make_link
from tests.support import plain
from tests.support.player import Player
from tests.support.servers import fetch, wait_until

SHARING = "navigator.share = async ({text}) => window.shared = text"


@pytest.fixture
def people(new_player):
    def join():
        player = new_player()
        player.page.context.add_init_script(SHARING)
        return player

    return join


def share(player, name=None):
    """The link in the message that Share sends."""
    if name is not None:
        player.page.get_by_label("Your name, if you like").locator("visible=true").fill(name)
    player.page.evaluate("window.shared = null")
    player.press("Share")
    link = wait_until(lambda: player.page.evaluate("window.shared")).split()[-1]
    assert len(link) < 300
    return link


def follow(player, link):
    return player.visit("/").visit(link.removeprefix(player.url))


def tap(player, name):
    player.page.get_by_role("link", name=name, exact=True).click()


def send_back(player, secret, name=None):
    tap(player, "Send one back")
    make_link(player, secret)
    return share(player, name)


def table(player):
    rows = player.page.locator(".results tbody tr").locator("visible=true")
    expect(rows.first).to_be_visible()
    expect(rows.get_by_text("…")).to_have_count(0, timeout=60_000)
    return [row.locator("th, td").all_text_contents() for row in rows.all()]


def score(player):
    return player.page.locator(".score").locator("visible=true")


def test_a_best_of_three_with_a_restart_in_the_middle(people, server):
    ann, sam = people(), people()
    link, names = make_link(ann.visit("/friend"), "0271"), iter(["Sam", "Ann"])
    rounds = [
        (3, 2, "You 1, Sam 0", "You 0, Ann 1"),
        (2, 0, "You 1, Sam 1", "You 1, Ann 1"),
        (4, 1, "You 2, Sam 1", None),
    ]
    follow(sam, link)
    for number, (sams, anns, ann_sees, sam_sees) in enumerate(rounds):
        sam.win(sams)
        link = send_back(sam, "5812", next(names, None))
        if number == 1:
            server.start()
        expect(follow(ann, link + ".").page.locator("#their-result h2")).to_have_text(
            f"Sam cracked it in {sams} guesses"
        )
        expect(ann.page.locator("#their-game .played")).to_have_count(sams)
        expect(ann.page.locator("#their-game .summary")).to_contain_text("from their choices", timeout=120_000)
        tap(ann, "Your turn")
        expect(ann.page.locator("#progress")).to_contain_text(f"To beat: {sams}")
        ann.win(anns) if anns else ann.resign()
        expect(score(ann)).to_have_text(ann_sees)
        if sam_sees:
            expect(score(follow(sam, send_back(ann, "3690", next(names, None))))).to_have_text(sam_sees)
            tap(sam, "Your turn")
    expect(ann.page.get_by_label("Your name, if you like").locator("visible=true")).to_have_count(0)
    expect(score(follow(sam, share(ann)).reload())).to_have_text("You 1, Ann 2")
    expect(sam.visit("/friend").page.locator("#challenge-list li")).to_have_count(6)


def test_someone_else_plays_first_and_sees_no_guess_until_then(people):
    ann, sam, kim = people(), people(), people()
    follow(sam, make_link(ann.visit("/friend"), "0271")).guess("3456", "0271")
    link = send_back(sam, "5812")
    expect(follow(kim, link).page.locator("#their-result")).to_contain_text("Play it yourself first")
    assert not re.search(
        "3456|3 4 5 6|0271|0 2 7 1", kim.page.content() + kim.page.evaluate("Object.values(localStorage).join()")
    )
    tap(kim, "Play it")
    kim.win(3)
    assert [row[:2] for row in table(kim)] == [["Player 1", "2"], ["You", "3"]]
    tap(kim, "Play the next code")
    kim.win()
    expect(score(kim)).to_have_count(0)
    expect(follow(sam, link).page.locator("#their-result h2")).to_have_text("Your game")


def test_a_race_hides_the_secret_from_its_sender_too(people):
    ann, sam = people().visit("/friend"), people()
    ann.press("Start a race")
    expect(ann.page.locator("#link-title")).to_have_text("A race")
    expect(ann.page.locator("#link-about .code")).to_have_count(0)
    follow(sam, share(ann, "Ann")).win(3)
    expect(follow(ann, share(sam, "Sam")).page.locator("#their-result")).to_contain_text("Play it yourself first")
    tap(ann, "Play it")
    ann.win(2)
    rows = table(ann)
    assert [row[:2] for row in rows] == [["You", "2"], ["Sam", "3"]]
    assert all(0 < int(row[2]) <= 100 for row in rows)


@pytest.mark.parametrize("path", ["/mastermind", "/bulls-and-cows/daily"])
def test_a_game_against_the_computer_becomes_a_race(people, path):
    ann, sam = people().visit(path), people()
    secret = ann.secret()
    ann.win(2)
    tap(ann, "Challenge a friend")
    expect(ann.page.locator("#link-title")).to_have_text("A race")
    expect(follow(sam, link := share(ann, "Ann")).page.locator("#their-result h2")).to_have_text(
        "Ann cracked it in 2 guesses"
    )
    tap(sam, "Play it")
    expect(sam.button("Guess")).to_be_visible()
    assert sam.secret() == secret
    sam.win(3)
    expect(follow(sam, link).page.locator("#their-game .played")).to_have_count(2)
    assert [record["mode"] for record in sam.records()] == ["daily-number" if "daily" in path else "friend"]
    ann.page.go_back()
    tap(ann.settle(), "Challenge a friend")
    expect(ann.page.locator("#link-title")).to_have_text("A race")
    expect(ann.visit("/friend").page.locator("#challenge-list li")).to_have_count(1)


NAMES = ["<b>x</b>", "=1+1", "שרה לוי", "{name} $& {won}", *(f"Pupil {number}" for number in range(21))]


def test_a_class_fills_one_table_which_survives_export_and_import(people, server):
    teacher = people()
    link = make_link(teacher.visit("/friend"), "0271")
    teacher.press("QR code")
    expect(teacher.page.locator("#qr-picture svg")).to_be_visible()
    teacher.page.keyboard.press("Escape")
    letters = []
    for number, name in enumerate(NAMES):
        guesses = ["1234", "5678", "9012", "3456", "0271"][number % 5 :]
        result = {"token": link.split("#")[1], "id": f"{number:08x}", "guesses": guesses}
        letters.append(fetch(f"{server.url}/api/v1/letters", {"name": name, "result": result})["letter"])
    other_tab = Player(teacher.page.context.new_page(), server).visit(f"/friend#{letters[0]}")
    expect(other_tab.page.locator("#their-result h2")).to_have_text("<b>x</b> cracked it in 5 guesses")
    assert len(table(teacher)) == 1
    chat = [
        f"[10:{number:02}] Kid: Pegwise 3/25\n🐂🐄\n({server.url}/friend#{letter})!"
        for number, letter in enumerate(letters)
    ]
    teacher.press("Paste results")
    teacher.page.get_by_label("Messages").fill(
        "\n".join(
            [
                link,
                f"{server.url}/friend#{letters[1]},{server.url}/friend#{letters[2]}",
                *chat[3:],
                chat[0],
                chat[3],
                chat[4][:-20],
            ]
        )
    )
    teacher.press("Add results")
    report = "Added 24 results. 1 was here already. 1 link is cut off or from another site."
    expect(teacher.page.locator("#paste-report")).to_have_text(report)
    rows = table(teacher.reload())
    assert sorted(row[0] for row in rows) == sorted(NAMES)
    assert [row[1] for row in rows] == sorted("12345" * 5)
    export, elsewhere = teacher.visit("/stats").export(), people().visit("/stats")
    assert elsewhere.import_file(export) == "Imported 1 challenge."
    assert elsewhere.import_file(export).startswith("Nothing new")
    elsewhere.visit("/friend").page.get_by_role("link", name="25 results").click()
    assert table(elsewhere) == rows
    expect(elsewhere.page.locator("#link")).to_have_value(link)
    export["challenges"][0]["results"][3]["hidden"] = 7
    assert "challenge 1 cannot be read" in elsewhere.visit("/stats").import_file(export)
    elsewhere.press("Erase")
    elsewhere.confirm()
    expect(elsewhere.page.locator("#report")).to_have_text("Everything is erased.")
    expect(elsewhere.visit("/friend").page.locator("#challenges")).to_be_hidden()


def test_a_cut_or_altered_result_gets_the_friendly_page_and_punctuation_does_no_harm(people):
    ann, sam = people(), people()
    follow(sam, make_link(ann.visit("/friend"), "0271")).win()
    link = share(sam)
    for broken in (link[:-5], link[:-30] + link[-30:].swapcase()):
        expect(follow(ann, broken).page.get_by_role("heading", name="This link does not open")).to_be_visible()
    for ending in ("_", ").", "%E3%80%82", "'*"):
        expect(follow(ann, link + ending).page.locator("#their-result h2")).to_have_text(
            "Your friend cracked it in 1 guess"
        )
    tap(ann, "All results")
    assert len(table(ann)) == 1


def test_a_round_has_one_difficulty_and_a_maker_is_no_rival_in_their_own_table(people):
    ann, sam = people(), people()
    link = make_link(ann.visit("/friend"), "0271")
    expect(follow(ann, link).notices).to_contain_text("your own challenge")
    ann.choose("Easy")
    ann.win()
    follow(sam, link).guess("3456", "0271")
    tap(sam, "Send one back")
    expect(sam.page.locator(".pad [data-note=out]")).to_have_count(0)
    make_link(sam, "5812")
    tap(follow(ann, share(sam)), "Your turn")
    expect(ann.page.locator("#progress")).to_have_text("To beat: 2 · Guess 1 of 25")
    expect(ann.page.locator("#difficulty")).to_be_hidden()
    follow(ann, link).notices.get_by_role("link").click()
    assert [row[0] for row in table(ann)] == ["Player 1"]


def test_share_says_so_while_it_waits_for_a_connection(people):
    sam = people().play_a_friends()
    sam.page.route("**/letters", lambda route: route.abort())
    sam.win()
    sam.press("Share")
    expect(sam.notices).to_contain_text("needs the server")
    sam.page.unroute("**/letters")
    assert "/friend#" in wait_until(lambda: sam.page.evaluate("window.shared"))


def test_the_frozen_challenges_open(player):
    export = json.loads((plain.DATA / "challenges-1.json").read_text(encoding="utf-8"))
    assert "Imported 2 challenges." in player.visit("/stats").import_file(export)
    player.visit("/friend").page.get_by_role("link", name="1 result").click()
    tap(player, "Sam")
    expect(player.page.locator("#their-game .played")).to_have_count(2)
    tap(player, "Your turn")
    player.guess("1234", "5678", "5812")
    expect(score(player)).to_have_text("You 0, Sam 1")
