"""The course as one file for each language, which only its own pages load."""

from functools import cache
from pathlib import Path

from pydantic_core import to_json

import pegwise
from pegwise.course.book import BOOK, GAMES, course_for
from pegwise.web.runtime.languages import speaking
from pegwise.words import Language


def course_name(language: Language) -> str:
    return f"js/course.{language.code}.js"


@cache
def course_script(language: Language) -> bytes:
    courses = speaking(language, lambda: {rules.kind.name: course_for(rules) for rules in GAMES})
    return b"globalThis.pegwiseCourses = " + to_json(courses) + b";\n"


@cache
def course_sources() -> bytes:
    """What the file changes with, besides the catalogues. Making the file itself would slow every start."""
    root = Path(pegwise.__file__).parent
    modules = sorted(path for package in ("course", "reasoner", "game") for path in (root / package).rglob("*.py"))
    return b"".join(path.read_bytes() for path in (BOOK, *modules))
