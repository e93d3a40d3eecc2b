"""The pages, and the files that they load."""

import gzip
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from pegwise.game.kinds import KINDS
from pegwise.game.modes import MODES, Mode
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import BULLS_AND_COWS, CLASSIC
from pegwise.game.scoring import match_pegs
from pegwise.web.api.rules_facts import RulesFacts
from pegwise.web.pages.assets import Assets
from pegwise.web.pages.course import course_name, course_script, course_sources
from pegwise.web.pages.facts import PAINTS, PageFacts, facts_name, facts_script
from pegwise.web.pages.lessons import LESSONS, figures, technique_examples
from pegwise.web.pages.offline import add_offline_routes
from pegwise.web.pages.trees import TREES_NAME, trees_script
from pegwise.web.runtime.compression import compressed
from pegwise.web.runtime.languages import ENGLISH, Translation, best_of, own_name
from pegwise.web.runtime.problems import http_problem
from pegwise.web.site import Site
from pegwise.words import LANGUAGE, N_, Language, _, decimal

SWAGGER_FILES = "/swagger"
_TAGLINE = N_("Mastermind and Bulls and Cows, with a coach that knows perfect play.")


@dataclass(frozen=True)
class Page:
    """`script` is a folder of `client/features`. With no template of its name, it has a game's or the base."""

    title: str
    about: str
    template: str
    script: str = "shell"
    mode: Mode | None = None


PAGES = {
    "/": Page("Pegwise", _TAGLINE, "home", "home"),
    **{mode.path: Page(mode.title, mode.about, mode.play, mode.play, mode) for mode in MODES.values()},
    "/join": Page(N_("Live"), N_("Join a room, with no account."), "live", "live"),
    "/start": Page(N_("Your first game"), N_("Learn by playing, in about a minute."), "guide", "guide"),
    "/puzzles/yours": Page(
        N_("From your games"), N_("Your own costly moves, until you get them right."), "drills", "drills"
    ),
    "/puzzles/sheet": Page(N_("Puzzle sheet"), N_("Puzzles to print, with their answers."), "sheet", "sheet"),
    "/stats": Page(N_("Stats"), N_("Streaks, past games and progress."), "stats", "stats"),
    "/learn": Page(N_("Learn"), N_("The rules, and good play."), "learn/index", "course"),
    "/learn/course": Page(N_("Learn"), N_("One idea, and a few exercises that need it."), "learn/course", "course"),
    **{f"/learn/{slug}": Page(*words, f"learn/{slug}", "learn") for slug, words in LESSONS.items()},
}
_API_DOCS = Page("HTTP API", "The routes that the pages use.", "api-docs")
_MISSING = Page(N_("Nothing here"), N_("This page does not exist."), "missing")


def _templates(assets: Assets) -> Environment:
    templates = Environment(
        loader=PackageLoader("pegwise.web"),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.install_gettext_callables(  # type: ignore[attr-defined]
        lambda message: LANGUAGE.get().gettext(message),
        lambda one, many, count: LANGUAGE.get().ngettext(one, many, count),
        pgettext=lambda context, message: LANGUAGE.get().gettext(message, context),
        newstyle=True,
    )
    templates.filters["figure"] = lambda number, places=0: decimal(number, places)
    templates.globals |= {
        "assets": assets,
        "pages": PAGES,
        "modes": MODES,
        "kinds": KINDS,
        "technique_examples": technique_examples,
        "lessons": LESSONS,
        "facts_name": facts_name,
        "course_name": course_name,
        "trees_name": TREES_NAME,
        "figures": figures,
        "swagger": SWAGGER_FILES,
        "classic": CLASSIC,
        "digits": BULLS_AND_COWS,
        "facts": RulesFacts.of,
        "paints": PAINTS,
        "palette": Palette.of,
        "match_pegs": match_pegs,
    }
    return templates


def add_pages(app: FastAPI, site: Site) -> None:
    languages = site.languages
    made: dict[str, Callable[[], bytes]] = {TREES_NAME: trees_script}
    made |= {facts_name(language): partial(facts_script, language) for language in languages.values()}
    made |= {course_name(language): partial(course_script, language) for language in languages.values()}
    catalogues = [language.path.read_bytes() for language in languages.values() if isinstance(language, Translation)]
    assets = Assets(made, b"".join([facts_script(ENGLISH), course_sources(), trees_script(), *catalogues]))
    templates = _templates(assets)
    public_url = site.settings.public_url

    def html_of(page: Page, path: str | None, origin: str, now: datetime | None) -> bytes:
        data = PageFacts(
            page.mode.id if page.mode else None, now, public_url, {code: own_name(code) for code in languages}
        )
        template = templates.select_template([f"{page.template}.html", "game.html" if page.mode else "base.html"])
        place = {"path": path, "origin": public_url or origin, "language": LANGUAGE.get(), "languages": languages}
        return template.render(page=page, data=to_json(data).decode(), **place).encode()

    def speak_to(request: Request) -> Language:
        """The path's language, else the browser's. The browser itself follows a choice in Settings."""
        named = languages.get(request.url.path.split("/")[1])
        LANGUAGE.set(named or best_of(languages, request.headers.get("accept-language", "")))
        return LANGUAGE.get()

    def render(request: Request, page: Page, path: str | None = None, status: int = 200) -> Response:
        language = speak_to(request)
        body = html_of(page, path, f"{request.url.scheme}://{request.url.netloc}", site.clock().astimezone(UTC))
        # The page holds the server's time, so a stored copy would be wrong.
        response = compressed(request, body, {"gzip": gzip.compress(body, 6)}, "text/html", "no-store", status)
        response.headers.update({"Content-Language": language.code, "Vary": "Accept-Encoding, Accept-Language"})
        return response

    def view(path: str, page: Page) -> Callable[[Request], Awaitable[Response]]:
        async def show(request: Request) -> Response:
            if request.method == "GET" and path in PAGES:
                site.visits.count(site.today(), path)
            return render(request, page, path if path in PAGES else None)

        return show

    async def static(request: Request) -> Response:
        if assets.is_unmade(request.path_params["name"]):  # On a thread, so that it holds up no guess.
            return await run_in_threadpool(assets.respond, request, **request.path_params)
        return assets.respond(request, **request.path_params)

    async def icon(request: Request) -> Response:
        return assets.respond(request, "", "img/icon-192.png")

    async def manifest(request: Request) -> Response:
        speak_to(request)
        icons = [
            {
                "src": assets.url(f"img/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": use,
            }
            for size in (192, 512)
            for use in ("any", "maskable")
        ]
        names = {
            "name": "Pegwise",
            "short_name": "Pegwise",
            "description": _(_TAGLINE),
            "id": "/",
            "start_url": "/",
        }
        look = {
            "display": "standalone",
            "background_color": "#f8f4ec",
            "theme_color": "#f8f4ec",
            "icons": icons,
        }
        return JSONResponse(names | look, media_type="application/manifest+json")

    add_offline_routes(app, assets, lambda: {path: html_of(page, path, "", None) for path, page in PAGES.items()})
    app.add_route("/static/{version}/{name:path}", static, include_in_schema=False)
    # These come after the files, since routes are tried in turn.
    for root in ("", *(f"/{code}" for code in languages)):
        for path, page in PAGES.items():
            app.add_route(root + path, view(path, page), include_in_schema=False)
    app.add_route("/docs", view("/docs", _API_DOCS), include_in_schema=False)
    app.add_route("/favicon.ico", icon, include_in_schema=False)
    app.add_route("/manifest.webmanifest", manifest, include_in_schema=False)

    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        wants_page = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")
        return render(request, _MISSING, status=404) if error.status_code == 404 and wants_page else http_problem(error)
