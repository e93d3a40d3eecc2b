"""Every screen and dialog, walked once in English and once in a longer language."""

import re
from pprint import pformat

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, Page

from pegwise.web.pages.routes import PAGES
from tests.support.catalogues import PAD, write_pseudo_language
from tests.support.player import DESKTOP, PHONE
from tests.support.tour import tour

pytestmark = pytest.mark.slow

NARROW = {"width": 320, "height": 568}
# A 1280 by 800 window at 200% zoom.
ZOOMED = {"width": 640, "height": 400}

REDRAWN = "() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"
TEXT_COLOUR = "getComputedStyle(document.body).color"
VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 100)}`));
}"""
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button, a.button, a.mode, #days a, select, summary, label:has(input)")]
  .filter((target) => target.checkVisibility())
  .filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    const isCompact = target.closest("#notebook, .cramped .rows");
    return Math.min(width, height) < (isCompact ? 24 : 44) - 0.5;
  }).map((target) => target.outerHTML.slice(0, 120))"""
SPILLS = """() =>
  [document.documentElement, ...document.querySelectorAll(".board, .row, .card, dialog[open], .tools, .button")]
  .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.outerHTML.slice(0, 120))"""
# Greek, so that the browser's own dates and lists have no Latin letters either.
PSEUDO = "el"
TEXTS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [document.title];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (parent.checkVisibility() && !parent.closest("code, bdi, textarea, #language")) texts.push(data);
  }
  const named = [...document.querySelectorAll("[aria-label], [title]")];
  return [...texts, ...named.flatMap((part) => [part.ariaLabel ?? "", part.title ?? ""])];
}"""
CLIPPED = """() =>
  [...document.querySelectorAll("h1, h2, p, th, td, dt, dd, b, summary, .tool, .segments span, .count-name, .tally")]
  .filter((box) => box.checkVisibility() && !box.closest(".unseen") && box.clientWidth)
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.outerHTML.slice(0, 120))"""


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(VIOLATIONS)


def spills_and_small_targets(page):
    return page.evaluate(SPILLS) + page.evaluate(SMALL_TARGETS)


# The walk goes on in the last look.
LOOKS = {
    "dark": (DESKTOP, "dark", axe_violations),
    "zoomed": (ZOOMED, "light", spills_and_small_targets),
    "narrow": (NARROW, "light", spills_and_small_targets),
    "light": (PHONE, "light", axe_violations),
}


def assert_no_faults(found):
    faulty = {where: faults for where, faults in found.items() if faults}
    assert not faulty, pformat(faulty, width=200)


def test_no_screen_has_an_axe_violation_a_sideways_spill_or_a_small_target(player):
    page = player.page
    found = {}
    for screen in tour(player):
        text_colours = {}
        for look, (viewport, scheme, faults_on) in LOOKS.items():
            page.set_viewport_size(viewport)
            page.emulate_media(color_scheme=scheme)
            page.evaluate(REDRAWN)
            text_colours[scheme] = page.evaluate(TEXT_COLOUR)
            found[screen, look] = faults_on(page)
        assert text_colours["dark"] != text_colours["light"], screen
    assert_no_faults(found)
    assert set(PAGES) <= {screen for screen, _ in found}


@pytest.fixture
def padded_names(monkeypatch):
    """Roles and labels are found by their English names, though the pseudo-language pads each word."""

    def padded(name, exact):
        pattern = f"{PAD}*".join(map(re.escape, name)) + f"{PAD}*"
        return re.compile(f"^{pattern}$") if exact else re.compile(pattern, re.IGNORECASE)

    for kind in (Page, Locator):

        def by_role(self, role, name=None, exact=False, find=kind.get_by_role):
            return find(self, role, name=name and padded(name, exact))

        def by_label(self, name, exact=False, find=kind.get_by_label):
            return find(self, padded(name, exact))

        monkeypatch.setattr(kind, "get_by_role", by_role)
        monkeypatch.setattr(kind, "get_by_label", by_label)


def test_in_a_longer_language_no_text_is_unmarked_clipped_or_overflowing(new_player, server, tmp_path, padded_names):
    write_pseudo_language(tmp_path, PSEUDO)
    server.start(locales=tmp_path)
    server.wait_for_solver()
    player = new_player(locale=PSEUDO, viewport=NARROW)
    found = {}
    for screen in tour(player):
        texts = " ".join(player.page.evaluate(TEXTS)).replace("Pegwise", "")
        unmarked = set(re.findall(rf"[A-Za-z][a-z]+(?![A-Za-z{PAD}])", texts))
        found[screen] = [*unmarked, *player.page.evaluate(SPILLS), *player.page.evaluate(CLIPPED)]
    assert_no_faults(found)
