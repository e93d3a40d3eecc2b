"""Bring every catalogue up to date with the source. Given a language's code, start its catalogue too."""

import subprocess
import sys
import tempfile
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from pegwise.web.runtime.languages import FOLDER

_HEADER = "# Pegwise in one language. See docs/languages.md."


def extracted() -> Catalog:
    """Every marked message of Python, the templates and the client, with the files that have it."""
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "messages.pot")
        options = ["-F", "pyproject.toml", "-c", "Translators:", "--add-location=file", "-o", str(template)]
        command = [sys.executable, "-m", "babel.messages.frontend", "-q", "extract", *options, "src", "client"]
        subprocess.run(command, check=True, cwd=Path(__file__).parents[1])
        with template.open("rb") as file:
            return read_po(file)


def new_catalogue(code: str) -> Catalog:
    return Catalog(code.replace("-", "_"), header_comment=_HEADER, project="Pegwise", fuzzy=False)


def save(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def main(new_codes: list[str]) -> None:
    template = extracted()
    for path in {*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new_codes)}:
        catalogue = new_catalogue(path.stem)
        if path.exists():
            with path.open("rb") as file:
                catalogue = read_po(file)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        save(catalogue, path)


if __name__ == "__main__":
    main(sys.argv[1:])
