"""What the server gives a browser to keep."""

import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from pegwise import Rules
from pegwise.game.daily import FIRST_DAY, daily_code
from pegwise.web.app import create_app
from pegwise.web.pages.routes import PAGES
from pegwise.web.settings import Settings
from tests.support.games import unscramble
from tests.support.servers import KEY, NOON

SHEETS = sorted(Path(__file__).parents[2].glob("client/styles/*.css"))


@pytest.mark.parametrize(("ahead", "last"), [({}, date(2026, 3, 17)), ({"days_ahead": 0}, date(2026, 3, 10))])
def test_the_days_reach_as_far_ahead_as_is_set(tmp_path, ahead, last):
    app = create_app(Settings(data_dir=tmp_path, key=KEY, daily_seed="private", **ahead), lambda: NOON)
    days = TestClient(app).get("/api/v1/days").json()
    assert (days["first"], days["last"], set(days["codes"])) == ("2026-01-01", str(last), {"4x6", "digits4"})
    every = [FIRST_DAY + timedelta(number) for number in range((last - FIRST_DAY).days + 1)]
    for name, scrambled in days["codes"].items():
        assert unscramble(scrambled) == "".join(daily_code(Rules.parse(name), day, "private") for day in every)


def test_the_worker_lists_every_page_and_all_that_those_load(client):
    release = json.loads(re.match(r".*? = (.*);", client.get("/service-worker.js").text)[1])
    assert set(release["pages"]) == set(PAGES)
    for copy in release["pages"].values():
        html = client.get(copy).raise_for_status().text
        assert set(re.findall(r'(?:href|src)="(/static/[^"]+)', html)) <= set(release["files"])
        assert "2026-03-10" not in html
    assert client.get("/kept/another/stats").status_code == 404


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda path: path.name)
def test_styles_use_nothing_that_ios_16_is_known_to_lack(sheet):
    css = re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.DOTALL)
    assert (
        re.findall(r"light-dark\(|color-mix\(|&|@container|\((?:width|height) *[<>]|text-decoration:[^;]*\d", css) == []
    )
    assert not re.search(r"\{[^{}]*\{", re.sub(r"@[^{]*\{", "", css)), "nested rules"
    for name in ("user-select", "text-size-adjust"):
        assert css.count(f" {name}:") == css.count(f"-webkit-{name}:")
