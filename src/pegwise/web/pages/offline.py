"""What a browser keeps for play with no connection, and the service worker that keeps it."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from fastapi import FastAPI, Request, Response
from pydantic_core import to_json
from starlette.exceptions import HTTPException

from pegwise.web.pages.assets import NOTICES, Assets
from pegwise.web.pages.course import course_name
from pegwise.web.pages.facts import facts_name
from pegwise.web.pages.trees import TREES_NAME
from pegwise.web.runtime.compression import compressed
from pegwise.words import LANGUAGE, Language

_WORKER = "js/service-worker.js"
_NOT_NEEDED = (_WORKER, NOTICES, "js/api-docs.js", "css/api-docs.css", "img/preview.png", "img/icon-512.png")


class Release(NamedTuple):
    """`name` changes with any page, and so with any file that a page names."""

    name: str
    pages: dict[str, bytes]


def add_offline_routes(app: FastAPI, assets: Assets, timeless_pages: Callable[[], dict[str, bytes]]) -> None:
    """Each route answers in the language of its query, so a browser keeps one language alone."""

    @cache
    def release(language: Language) -> Release:
        pages = timeless_pages()
        return Release(hashlib.sha256(b"".join(pages.values())).hexdigest()[:12], pages)

    # These two run on threads, so that the first rendering of every page holds up no guess.
    def worker(request: Request) -> Response:
        name, pages = release(language := LANGUAGE.get())
        files = [*assets.on_disk, facts_name(language), course_name(language), TREES_NAME]
        kept = {
            "name": name,
            "language": language.code,
            "pages": {path: f"/kept/{name}{path}?lang={language.code}" for path in pages},
            "files": [assets.url(file) for file in files if file not in _NOT_NEEDED],
        }
        script = b"globalThis.pegwiseRelease = " + to_json(kept) + b";\n" + assets.content(_WORKER)
        return compressed(request, script, {"gzip": gzip.compress(script)}, "text/javascript", "no-cache")

    def kept_page(request: Request) -> Response:
        """Not a visit, so it is not counted."""
        name, pages = release(LANGUAGE.get())
        page = pages.get(f"/{request.path_params['path']}")
        if page is None or request.path_params["release"] != name:
            raise HTTPException(404)
        return compressed(request, page, {"gzip": gzip.compress(page)}, "text/html", "no-store")

    app.add_route("/service-worker.js", worker, include_in_schema=False)
    app.add_route("/kept/{release}/{path:path}", kept_page, include_in_schema=False)
