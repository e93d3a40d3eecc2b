"""Catalogues, and the language in which the server answers."""

import re
from functools import partial

import pytest
from babel.messages.pofile import read_po

from pegwise import Rules, explain, parse_transcript
from pegwise.game.notation.palette import Palette
from pegwise.web.pages.facts import COLOUR_KEYS
from pegwise.web.pages.routes import PAGES
from pegwise.web.runtime.languages import FOLDER, best_of, languages_in, speaking
from pegwise.words import _, ngettext
from tests.support.catalogues import faults_in
from tools.messages import extracted, new_catalogue

LANGUAGES = languages_in(FOLDER)
TRANSLATED = ["de", "es", "ja", "ru", "zh-Hans", "zh-Hant"]


@pytest.fixture(scope="module")
def messages():
    return extracted()


def listed(catalogue):
    """Scripts are sent only the messages that the catalogue says they use."""
    return {(m.id, m.context, any(name.startswith("client/") for name, _ in m.locations)) for m in catalogue if m.id}


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_no_message_is_missing_or_stale_or_has_other_placeholders(code, messages):
    with (FOLDER / f"{code}.po").open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    assert listed(catalogue) ^ listed(messages) == set(), "run `make messages`"
    assert faults_in(catalogue) == {}
    assert {len(message.string) for message in catalogue if message.pluralizable} == {catalogue.num_plurals}


def test_every_message_comes_from_the_client_or_the_package(messages):
    assert {name.split("/")[0] for message in messages for name, _line in message.locations} == {"client", "src"}


def test_the_check_finds_each_kind_of_fault():
    catalogue = new_catalogue("de")
    for english, text in (("a", ""), ("{row}", "{reihe}"), ("<b>b</b>", "b"), ("c", '"c"'), ("{d}", "„{d}“")):
        catalogue.add(english, text, [("page.html", None)])
    assert [english for english, _context in faults_in(catalogue)] == ["a", "{row}", "<b>b</b>", "c"]


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("fr-FR,fr;q=0.9", "en"),
        ("fr,de;q=0.5,ru;q=0.8", "ru"),
        ("en-US,en;q=0.9,de;q=0.8", "en"),
        ("de;q=0,es-MX", "es"),
        ("zh-CN", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-TW,zh;q=0.9", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("ja;q=x,,;", "ja"),
    ],
)
def test_a_bare_path_follows_the_browser(client, header, code):
    response = client.get("/stats", headers={"Accept-Language": header})
    assert f'<html lang="{code}"' in response.text and "Accept-Language" in response.headers["vary"]
    assert best_of(LANGUAGES, header).code == code and "set-cookie" not in response.headers


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_every_page_is_there_in_each_language_and_loads_that_one_alone(client, code):
    for path in PAGES:
        html = client.get(f"/{code}{path}", headers={"Accept-Language": "es"}).raise_for_status().text
        assert f'<html lang="{code}"' in html and re.findall(r"js/facts\.([\w-]+)\.js", html) == [code]
        others = dict(re.findall(r'hreflang="([\w-]+)" href="http://testserver([^"]*)"', html))
        assert others == {other: f"/{other}{path}" for other in LANGUAGES} | {"x-default": path}
    assert client.get(f"/{code}").url.path == f"/{code}/"
    assert f'<html lang="{code}"' in client.get(f"/{code}/nowhere", headers={"Accept": "text/html"}).text
    assert re.findall(r"js/facts\.([\w-]+)\.js", client.get(f"/service-worker.js?lang={code}").text) == [code]


def test_the_api_speaks_english_unless_its_query_has_a_language(client, coach):
    def sentences(query):
        asked = partial(client.post, headers={"Accept-Language": "ru"})
        refusal = asked(f"/api/v1/score{query}", json={"secret": "1122", "guess": "1"}).json()
        from_a_worker = asked(f"/api/v1/transcript{query}", json={"text": "1122"}).json()
        advice = asked(f"/api/v1/suggest{query}", json={}).json()
        return [refusal["detail"], from_a_worker["detail"], advice["reason"]]

    assert all(re.search("[а-я]", text) and not re.search("[a-z]{3}", text) for text in sentences("?lang=ru"))
    assert all(text.isascii() for text in sentences("") + sentences("?lang=xx"))


def test_plurals_and_numbers_follow_the_language():
    def left(count):
        return speaking(LANGUAGES["ru"], lambda: ngettext("{count} code left", "{count} codes left", count))

    one, few, many, again = (re.sub(r"\d+", "", left(count)) for count in (1, 2, 5, 21))
    assert len({one, few, many}) == 3 and again == one
    assert "1\xa0296" in left(1296) and LANGUAGES["de"].number(1234.5, 2) == "1.234,50"


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_language_has_a_key_for_each_colour_and_can_read_its_own_rows(code):
    keys = speaking(LANGUAGES[code], lambda: _(COLOUR_KEYS)).split()
    assert len(set(keys)) == len(COLOUR_KEYS.split()) and all(len(key) == 1 and key.isalpha() for key in keys)
    for rules in map(Rules.parse, ("6x9-blanks", "6x9", "digits6")):
        guess = "789_12" if rules.blanks else "123456"
        row = speaking(
            LANGUAGES[code], lambda r=rules, c=guess: f"{Palette.of(r).spell(c)}: {r.kind.describe_reply(1, 2)}"
        )
        (turn,) = parse_transcript(row, rules).turns
        assert (turn.guess, turn.black, turn.white) == (guess, 1, 2)


def test_the_reasoner_finds_the_same_facts_in_every_language():
    game = partial(explain, "1122 1 0\n1344 0 1\n3526 1 2\n1462 1 1")
    english, japanese = (speaking(LANGUAGES[code], game).steps for code in ("en", "ja"))
    assert [step.facts for step in english] == [step.facts for step in japanese]
    assert not any(re.search("[a-z]{2}", step.text) for step in japanese)
