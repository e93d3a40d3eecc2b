"""Sentences are marked so that gettext's tools find them all."""

import re
from pathlib import Path

import pytest
from jinja2 import Environment, nodes

from tools.messages import extracted

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src/pegwise"
TEMPLATES = [path for path in (SOURCE / "web/templates").rglob("*.html") if path.name != "api-docs.html"]
SCRIPTS = [path for path in ROOT.glob("client/*/**/*.ts*") if not path.name.endswith(".d.ts")]
WITH_CONTEXT = re.compile(r'\bpgettext\("[^"]+", "([^"]+)"')
VALUE = re.compile(r"\{\w+\}|%\(\w+\)s")
SCHEMA_NAME = re.compile(r'\bSchemas\["\w+"\]')
DATA_ATTRIBUTE = r'\bdata-[\w-]+="[^"]*"'  # A block may hold one without its tag.
MARKED = re.compile(r"""\b(?:N?_|ngettext)\(\s*"((?:[^"\\\n])+)"(?:,\s*"(?:[^"\n])+")?""")


def english(message):
    return " ".join(message.id) if message.pluralizable else message.id


@pytest.fixture(scope="module")
def catalogue():
    return [message for message in extracted() if message.id]


@pytest.fixture(scope="module")
def messages(catalogue):
    return {message.id[0] if message.pluralizable else message.id for message in catalogue}


@pytest.fixture(scope="module")
def told_by_the_server(catalogue):
    """The messages of Python and of the Learn pages."""
    return [
        english(message)
        for message in catalogue
        if any(name.endswith(".py") or "/templates/learn/" in name for name, _line in message.locations)
    ]


def test_babel_finds_every_marked_sentence(messages):
    files = [*SOURCE.rglob("*.py"), *SCRIPTS, *TEMPLATES]
    sources = "".join(re.sub(r'"\n +"', "", path.read_text()) for path in files)
    marked = {*MARKED.findall(sources), *WITH_CONTEXT.findall(sources)}
    assert len(marked) > 400 and marked - messages == set()


def test_no_sentence_is_a_fragment_or_has_an_unnamed_value(messages):
    assert [text for text in messages if text != text.strip() or re.search(r"\{\d*\}|%[sd]", text)] == []


def test_every_message_uses_one_word_for_each_thing(catalogue):
    others = (
        r"\b(secrets?|holes?|positions?|slots?|combinations?|hidden row|options|candidates?|possibilities|variants?)\b"
    )
    texts = [english(message) for message in catalogue]
    assert len(texts) > 1000
    assert [text for text in texts if re.search(others, VALUE.sub("", text), re.IGNORECASE)] == []


def test_no_sentence_of_the_server_or_learn_draws_a_cow(told_by_the_server):
    """A setting shows replies as 1A2B instead."""
    assert [text for text in told_by_the_server if re.search("[🐂🐄]", text)] == []


@pytest.mark.parametrize("path", TEMPLATES, ids=lambda path: path.name)
def test_a_template_has_no_unmarked_text(path):
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(path.read_text())
    html = "".join(node.data for node in tree.find_all(nodes.TemplateData))
    shown = re.sub(f"<[^>]*>|{DATA_ATTRIBUTE}", " ", html) + " ".join(
        re.findall(r'(?:aria-label|title|alt|placeholder)="([^"]*)"', html)
    )
    assert re.findall(r"[A-Za-z]{2,}", shown.replace("Pegwise", "")) == []


def test_no_script_has_an_unmarked_sentence():
    """A text with a capital and then small letters is taken for one, unless it names a key or an error.

    Text in JSX has no quotes to find it by. The rule `text-is-marked` of `deno lint` covers that.
    """
    names = r"Process|Unidentified|Arrow\w+|Backspace|Delete|Enter|Escape|Tab|\w+Error|Content-Type|Swagger\w+"
    assert len(SCRIPTS) > 100
    found = {}
    for path in SCRIPTS:
        code = re.sub(r"/\*.*?\*/|// .*?\n|new Error\([`\"].*?\)", "", path.read_text(), flags=re.DOTALL)
        for known in (MARKED, WITH_CONTEXT, SCHEMA_NAME):
            code = known.sub("", code)
        texts = re.findall(r"""["`]([A-Z][a-z][^"`]*)""", code)
        found |= {text: path.name for text in texts if not re.fullmatch(names, text)}
    assert found == {}
