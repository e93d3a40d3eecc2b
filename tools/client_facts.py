"""Write what the client's checks and tests take from Python: the API's description, and the facts in English."""

import json
import tempfile
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from pegwise.course.book import Course
from pegwise.web.app import SCHEMA_PATH, create_app
from pegwise.web.pages.facts import Facts, PageFacts, site_facts
from pegwise.web.runtime.problems import Problem
from pegwise.web.settings import load_settings

GENERATED = Path(__file__).parents[1] / "client/generated"


def description() -> dict[str, Any]:
    """The OpenAPI document, and in it the shapes that no route returns."""
    with tempfile.TemporaryDirectory() as folder:
        document = create_app(load_settings(data_dir=Path(folder))).openapi()
    schemas = document["components"]["schemas"]
    for shape in (Facts, PageFacts, Problem, Course):
        schema = TypeAdapter(shape).json_schema(ref_template=SCHEMA_PATH, mode="serialization")
        schemas |= schema.pop("$defs", {}) | {shape.__name__: schema}
    return document


def main() -> None:
    GENERATED.mkdir(exist_ok=True)
    (GENERATED / "openapi.json").write_text(json.dumps(description()))
    (GENERATED / "facts.json").write_bytes(to_json(site_facts()))


if __name__ == "__main__":
    main()
