"""Someone at a browser."""

import json
from datetime import date

from playwright.sync_api import expect

from pegwise import Rules
from pegwise.game.daily import daily_code
from pegwise.game.notation.palette import Palette
from pegwise.web.links.tokens import Sealed
from tests.support.games import unscramble
from tests.support.servers import fetch, wait_until

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
COLOURS = Palette.of(Rules.parse("4x9-blanks"))

_WITH_STORE = """async ([mode, value]) => {
  const done = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
  const database = await done(indexedDB.open("pegwise"));
  const games = database.transaction("games", mode).objectStore("games");
  const result = await done(value ? games.put(value) : games.getAll());
  database.close();
  return result;
}"""

_CATCH_SHARE = """() => {
  window.shared = null;
  navigator.share = async ({ text, url }) => window.shared = `${text}\\n${url}`;
}"""

IS_KEPT = """(async () => {
  const { active, installing, waiting } = await navigator.serviceWorker.getRegistration() ?? {};
  const isOurs = await caches.match(document.querySelector("script").src);
  return Boolean(active?.state === "activated" && !installing && !waiting && isOurs && localStorage["pegwise.days"]);
})()"""


class Player:
    def __init__(self, page, server, url=None):
        self.page, self.server, self.url = page, server, url or server.url
        self.rows = page.locator("#table .play .rows > .played")
        self.message = page.locator(".controls .message")
        self.result = page.locator("#result")
        self.headline = page.locator("#result h2")
        self.streak = page.locator("#result .streak b")
        self.lesson = page.locator("#lesson")
        self.skill = page.locator("#result .skill:not(.unknown)")
        self.uncovered = page.locator("#table .play .secret .code:has(.uncovered)")
        self.notices = page.locator("#notices")
        self.waiting_rows = page.locator("#table .play .rows .waiting")
        self.progress = page.locator("#progress")
        self.counter = page.locator("#counter")
        self.subtitle = page.locator("#subtitle")
        self.review = page.locator("#review")
        self.advice = page.locator("#advice[aria-busy=false]")
        self.nudge = page.locator("#nudge-card p")
        self.dialog = page.locator("dialog[open]")
        self.link = page.locator("#link")
        self.report = page.locator("#report")

    def visit(self, path):
        self.page.goto(self.url + path)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        expect(self.page.locator("[data-slot=screen]:empty, [data-slot=settings]:empty")).to_have_count(0)
        return self

    def wait_until_kept(self):
        """Until the release that this page belongs to can be played offline."""
        wait_until(lambda: self.page.evaluate(IS_KEPT), 60)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def from_menu(self, name):
        self.page.locator("#menu").click()
        items = self.page.locator(".menu-items")
        items.get_by_role("button", name=name, exact=True).or_(items.get_by_role("link", name=name, exact=True)).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def daily(self, title):
        """Its card on the home page."""
        return self.page.locator("a.daily", has_text=title)

    def text(self, words):
        return self.page.get_by_text(words)

    def switch(self, name):
        return self.page.get_by_role("switch", name=name)

    def hold(self, name, until):
        """Keep a button pressed until its name is another."""
        self.button(name).hover()
        self.page.mouse.down()
        expect(self.button(until)).to_be_visible()
        self.page.mouse.up()

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).click()

    def open_rules(self):
        self.page.locator("#rules-chip").click()

    def choose_largest_variant(self):
        self.open_rules()
        self.choose("5 pegs")
        self.choose("8 colours")
        self.page.get_by_role("switch", name="Blanks").check()
        self.press("Done")

    def pick_rules(self, *switches, **choices):
        """Each choice is named after its group, with `_` for a space."""
        self.open_rules()
        dialog = self.page.locator("#rules")
        dialog.locator("summary").click()
        for group, name in choices.items():
            choice = dialog.get_by_role("group", name=group.replace("_", " "))
            choice.get_by_role("radio", name=name, exact=True).click()
        for name in switches:
            dialog.get_by_role("switch", name=name).click()
        self.press("Done")
        return self

    def open_settings(self):
        is_in_menu = self.page.locator("#menu").count()
        (self.from_menu if is_in_menu else self.press)("Settings")

    def set(self, choice):
        """Press a choice or a switch in Settings."""
        self.open_settings()
        self.page.locator("#settings").get_by_label(choice, exact=True).click()
        self.page.keyboard.press("Escape")
        return self

    def confirm(self):
        self.page.locator("#ask-yes").click()

    def resign(self):
        self.from_menu("Resign")
        self.confirm()
        expect(self.headline).to_be_visible()

    def open_review(self):
        """On a phone, once the coach has answered."""
        expect(self.page.locator(".result .skill.unknown")).to_have_count(0)
        self.lesson.click()
        expect(self.review.locator(".grade[data-grade]").first).to_be_visible()

    def records(self):
        self.page.evaluate("new Promise((resolve) => setTimeout(resolve))")  # A queued write starts first.
        return self.page.evaluate(_WITH_STORE, ["readonly", None])

    def store(self, value):
        self.page.evaluate(_WITH_STORE, ["readwrite", value])

    def sealed(self):
        """The rules and the secret of the newest game in play."""

        mode = json.loads(self.page.locator("body").get_attribute("data-page"))["mode"]

        def newest():
            playing = [
                r for r in self.records() if r["status"] == "playing" and r["mode"] == mode and not r.get("stranded")
            ]
            return playing and max(playing, key=lambda record: record["started"])

        record = wait_until(newest, 10)
        rules = Rules.parse(record["rules"])
        if record.get("hidden"):
            return Sealed(rules, unscramble(record["hidden"]))
        if record["token"]:
            return self.server.site.sealer.open(record["token"])
        return Sealed(rules, daily_code(rules, date.fromisoformat(record["day"]), self.server.site.settings.daily_seed))

    def play_a_friends(self, secret="3632", rules="4x6"):
        token = fetch(f"{self.server.url}/api/v1/games", {"rules": rules, "secret": secret})["token"]
        return self.visit(f"/friend#{token}")

    def secret(self):
        return self.sealed().secret

    def wrong(self, count):
        sealed = self.sealed()
        spread = range(sealed.rules.codes)[:: -sealed.rules.codes // 90]
        return [code for code in map(sealed.rules.code_at, spread) if code != sealed.secret][:count]

    def holes(self):
        labels = self.page.locator(".holes button").evaluate_all("holes => holes.map((hole) => hole.ariaLabel)")
        return [label.split(": ")[1] for label in labels]

    def tap(self, code):
        digits = self.page.locator(".pad .key").count()
        for symbol in code:
            name = symbol if digits else COLOURS.name(symbol)
            self.page.locator(".pad").get_by_role("button", name=name).click()

    def type(self, code):
        self.page.keyboard.type(code)
        self.page.keyboard.press("Enter")

    def guess(self, *codes, by="typing"):
        for code in codes:
            before = self.rows.count()
            if by == "typing":
                self.type(code)
            else:
                self.tap(code)
                self.press("Guess")
            expect(self.rows).to_have_count(before + 1)

    def win(self, guesses=1, by="typing"):
        self.guess(*self.wrong(guesses - 1), self.secret(), by=by)
        expect(self.headline).to_be_visible()

    def make_link(self, secret):
        self.tap(secret)
        self.press("Make link")
        expect(self.link).not_to_have_value("")
        return self.link.input_value()

    def open_link(self, link):
        return self.visit("/").visit(link.removeprefix(self.url))

    def share(self, button="Share"):
        """What reaches the share sheet: the text, and the link on a line of its own."""
        self.page.evaluate(_CATCH_SHARE)
        self.press(button)
        return wait_until(lambda: self.page.evaluate("window.shared"))

    def set_clocks(self, moment, device=None):
        """The server's, and the device's to the same or to something wrong."""
        self.server.set_time(moment)
        self.page.clock.set_system_time(device or moment)
        return self

    def pegs_lit(self, rows=None):
        """For each row, how many of its pegs are lit, or False if the row is not."""
        return (rows or self.rows).evaluate_all(
            "rows => rows.map((row) => row.matches('.lit') && row.querySelectorAll('.code > .lit').length)"
        )

    def expect_row_pointed_at(self, number):
        expect(self.page.locator(".pointed-at .row-number")).to_have_text(str(number))

    def marks(self, scope="#notebook"):
        marked = self.page.locator(f"{scope} [data-note]:not([data-note=''])")
        return set(marked.evaluate_all("all => all.map((button) => button.ariaLabel)"))

    def figures(self, group):
        figures = self.page.get_by_role("group", name=group).locator(".figures")
        expect(figures).to_be_visible()
        names, values = (figures.locator(tag).all_text_contents() for tag in ("dt", "dd"))
        return dict(zip(names, values, strict=True))

    def import_file(self, content):
        text = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.page.set_input_files(
            "#import-file", {"name": "games.json", "mimeType": "application/json", "buffer": text}
        )
        expect(self.report).not_to_be_empty(timeout=60_000)
        return self.report.inner_text()

    def export(self):
        with self.page.expect_download() as download:
            self.press("Export")
        return json.loads(download.value.path().read_text())
