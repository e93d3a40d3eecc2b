import gzip
import re
import struct
import subprocess
from itertools import pairwise

import pytest
from fastapi.testclient import TestClient

from pegwise import Rules, build_tree, crack
from pegwise.web.app import create_app
from pegwise.web.pages import assets, lessons
from pegwise.web.pages.routes import PAGES
from pegwise.web.settings import Settings
from tests.support import plain
from tests.support.servers import KEY
from tools.build_client import find_deno


@pytest.mark.parametrize("path", [*PAGES, "/docs"])
def test_a_page_is_strict_and_self_contained(client, path):
    response = client.get(path)
    policy = response.headers["content-security-policy"]
    assert response.status_code == 200
    assert "default-src 'none'" in policy and "script-src 'self';" in policy and "unsafe" not in policy
    assert response.headers["x-content-type-options"] == "nosniff"
    assert "set-cookie" not in response.headers
    assert not re.search(r"<script(?![^>]* src=)|<style| style=| on[a-z]+=", response.text)
    html = re.sub(r'<link rel="alternate" hreflang="[\w-]+" href="http://testserver/[^>]*>', "", response.text)
    for link in set(re.findall(r' (?:href|src)="([^"#]+)', html)):
        assert link.startswith("/") and client.get(link).status_code == 200, link


def test_each_game_page_links_to_its_rules(client):
    for path, page in PAGES.items():
        html = client.get(path).text
        assert not page.mode or 'href="/learn/mastermind"' in html
        assert not page.mode or page.mode.id == "junior" or 'href="/learn/bulls-and-cows"' in html


def static_url(client, name):
    return re.search(r"/static/\w+/", client.get("/").text)[0] + name


def as_sent(client, url, accepted):
    with client.stream("GET", url, headers={"Accept-Encoding": accepted}) as response:
        assert response.headers["vary"] == "Accept-Encoding"
        return response.headers.get("content-encoding"), b"".join(response.iter_raw())


def from_brotli(packed):
    """Python has no Brotli of its own."""
    script = """
        import { readFileSync } from "node:fs";
        import { brotliDecompressSync } from "node:zlib";
        process.stdout.write(brotliDecompressSync(readFileSync(0)));
    """
    return subprocess.check_output([find_deno(), "eval", "--no-config", script], input=packed)


@pytest.mark.parametrize("name", ["css/site.css", "js/shared.js"])
def test_a_built_file_is_sent_in_the_smallest_encoding_that_is_taken(client, name):
    url = static_url(client, name)
    content = (assets._FOLDER / name).read_bytes()
    assert as_sent(client, url, "identity") == (None, content)
    encoding, smallest = as_sent(client, url, "gzip, deflate, br, zstd")
    assert (encoding, from_brotli(smallest)) == ("br", content)
    for accepted in ("gzip, deflate", "br;q=0, gzip"):
        encoding, body = as_sent(client, url, accepted)
        assert (encoding, gzip.decompress(body)) == ("gzip", content)
        assert len(smallest) < len(body)


def test_the_licences_of_the_bundled_libraries_are_served_beside_the_scripts(client):
    assert client.get(static_url(client, "js/shared.js")).text.startswith("/*! See licences.txt */")
    notices = client.get(static_url(client, "js/licences.txt")).text
    libraries = re.findall(r"^(\S+) \d+\.\d+\.\d+$", notices, re.MULTILINE)
    assert {"preact", "@preact/signals", "@preact/signals-core", "valibot"} <= set(libraries)
    assert notices.count("Copyright") >= len(libraries)


def references_in(part):
    if isinstance(part, dict):
        yield from [part["$ref"]] if "$ref" in part else []
        part = list(part.values())
    if isinstance(part, list):
        for child in part:
            yield from references_in(child)


def test_every_reference_in_the_apis_description_resolves(client):
    document = client.get("/openapi.json").json()
    components = document["components"]
    defined = {f"#/components/{section}/{name}" for section in components for name in components[section]}
    references = set(references_in(document))
    assert references and references - defined == set()


def test_static_files_are_kept_under_their_contents_name(client, tmp_path, monkeypatch):
    assert "immutable" in client.get(static_url(client, "css/site.css")).headers["cache-control"]
    assert client.get("/static/older/css/site.css").status_code == 404
    assert client.get("/static/older/img/preview.png").headers["cache-control"] == "no-store"
    assert client.get("/static/older/%2e%2e/app.py").status_code == 404
    monkeypatch.setattr(assets, "_FOLDER", tmp_path)
    versions = set()
    for content in ("one", "two"):
        (tmp_path / "a.css").write_text(content)
        versions.add(assets.Assets({}).version)
    assert len(versions) == 2


def test_a_missing_page_is_friendly(client):
    response = client.get("/nowhere", headers={"Accept": "text/html"})
    assert response.status_code == 404
    assert "Back to the games" in response.text


def test_the_manifests_icons_have_their_stated_sizes(client):
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", client.get(icon["src"]).content[16:24])) == icon["sizes"]


def test_a_public_address_is_used_in_previews(tmp_path):
    response = TestClient(create_app(Settings(data_dir=tmp_path, key=KEY, public_url="https://pegs.example/"))).get(
        "/friend"
    )
    assert re.search(r'og:image" content="https://pegs.example/static/\w+/img/preview.png', response.text)
    assert "max-age" in response.headers["strict-transport-security"]


def test_the_guides_figures_are_the_engines(client):
    secret, guesses = lessons.KNUTH_EXAMPLE
    assert guesses == tuple(turn.guess for turn in crack(secret).turns)
    assert build_tree().histogram == lessons.KNUTH_HISTOGRAM
    totals = {code: round(average * 1296) for code, (_, average) in lessons.figures()["openings"].items()}
    assert totals == plain.REFERENCE["classic_optimal_after_opening"]
    assert all(figure in client.get("/learn/strategy").text for figure in ("204.5", "185.3", "188.2", "4.340", "5.76"))


def test_the_guides_claims_are_true():
    openings = lessons.figures()["openings"]
    assert min(openings, key=lambda code: openings[code][0].worst_case) == "1122"
    assert min(openings, key=lambda code: openings[code][0].average_group) == "1123"
    assert (3, 1) not in plain.groups(plain.codes(Rules.parse("digits4")), "0123")
    assert [sum(plain.score("4253", guess)) for guess in ("1234", "5234")] == [3, 4]
    assert {Rules.parse(name).max_guesses() for name in ("5x6", "4x8")} == {12}


def worked_examples(client, lesson):
    """Each example's code and guess, as a screen reader hears them, and its reply."""
    page = client.get(f"/learn/{lesson}").text
    for example in re.findall(r'<div class="example">.*?</div>', page, re.DOTALL):
        secret, guess = re.findall(r'class="code [^>]*aria-label="([^"]+)"', example)
        black, white = re.search(r'data-letters="(\d)A(\d)B"', example).groups()
        yield re.findall(r"[a-z]+|\d", secret), re.findall(r"[a-z]+|\d", guess), (int(black), int(white))


@pytest.mark.parametrize("lesson", ["mastermind", "bulls-and-cows"])
def test_the_rules_show_every_kind_of_reply(client, lesson):
    examples = list(worked_examples(client, lesson))
    assert all(plain.score(secret, guess) == reply for secret, guess, reply in examples)
    replies = [reply for _secret, _guess, reply in examples]
    nothing, misplaced, mixed, *others = replies[:6]
    assert (nothing, misplaced) == ((0, 0), (0, 2)) and all(mixed)
    assert others == [(0, 4), (3, 0), (4, 0)]


def test_masterminds_rules_show_repeats_in_the_code_and_in_the_guess(client):
    repeats = {(len(set(code)) < 4, len(set(guess)) < 4) for code, guess, _ in worked_examples(client, "mastermind")}
    assert {(False, True), (True, True)} <= repeats


def test_the_history_says_who_meirowitz_was_and_how_the_game_sold(client):
    page = client.get("/learn/history").text
    assert "Meirowitz, an Israeli postmaster and telecommunications expert" in page
    assert "sold tens of millions" in page


@pytest.mark.parametrize("path", ["/healthz", "/api/v1/today", "/api/v1/rules/4x6", "/mastermind", "/openapi.json"])
def test_head_answers_wherever_get_does(client, path):
    assert client.head(path).status_code == 200


@pytest.mark.parametrize("path", ["/mastermind", "/api/v1/today"])
def test_a_redirect_keeps_the_scheme_and_host_that_the_browser_used(client, path):
    assert client.get(f"{path}/?a=1", follow_redirects=False).headers["location"] == f"{path}?a=1"


def test_each_article_leads_to_the_next_and_the_last_back_to_the_course(client):
    paths = [*(f"/learn/{slug}" for slug in lessons.LESSONS), "/learn"]
    for path, onward in pairwise(paths):
        assert re.findall(r'class="mode"[^>]* href="([^"]+)', client.get(path).text) == [onward]


def test_only_the_courses_pages_load_its_exercises(client):
    assert [path for path in PAGES if "/course.en.js" in client.get(path).text] == ["/learn", "/learn/course"]


def test_no_heading_or_link_of_a_technique_names_a_skin_colour(client):
    page = client.get("/learn/techniques").text
    headings = re.findall(r'<h2 id="([\w-]+)">(?:<span id="[\w-]+"></span>)?([^<]+)</h2>', page)
    assert {("nothing-in-place", "Nothing in place"), ("nothing-misplaced", "Nothing misplaced")} <= set(headings)
    assert not re.search("black|white", str(headings), re.IGNORECASE)
