"""The application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from fastapi.routing import APIRoute
from fastapi_offline import FastAPIOffline

from pegwise.rooms.service import Rooms
from pegwise.rooms.stores import Store
from pegwise.rooms.stores.sqlite import SqliteStore
from pegwise.solver.native.machine import warm_up
from pegwise.version import __version__
from pegwise.web.api.coach_routes import add_coach_routes
from pegwise.web.api.daily_puzzle_routes import add_daily_puzzle_routes
from pegwise.web.api.examples import add_examples
from pegwise.web.api.game_routes import add_game_routes
from pegwise.web.api.json_route import DroppedWithItsClient, JsonRoute
from pegwise.web.api.letter_routes import add_letter_routes
from pegwise.web.api.room_routes import add_room_routes
from pegwise.web.links.key import load_key, saving_when_possible
from pegwise.web.links.tokens import Sealer
from pegwise.web.pages.routes import SWAGGER_FILES, add_pages
from pegwise.web.runtime.guard import Guard
from pegwise.web.runtime.languages import FOLDER, languages_in
from pegwise.web.runtime.problems import MEDIA_TYPE, Problem, add_problem_handlers
from pegwise.web.runtime.searches import Pool, search_processes
from pegwise.web.runtime.visits import VisitCounter
from pegwise.web.settings import Settings, load_settings
from pegwise.web.site import Clock, Site, system_clock

_WAITING_SEARCHES = 3
_WAITING_TEXTS = 32
SCHEMA_PATH = "#/components/schemas/{model}"
# What a problem refers to is among the document's schemas already, as parts of other answers.
_PROBLEM_SCHEMA = {
    name: part for name, part in Problem.model_json_schema(ref_template=SCHEMA_PATH).items() if name != "$defs"
}
_PROBLEM = {"content": {MEDIA_TYPE: {"schema": _PROBLEM_SCHEMA}}}
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "Bad input", **_PROBLEM},
    "503": {
        "description": "The solver or the store of rooms cannot answer yet; see Retry-After",
        **_PROBLEM,
    },
}


def _room_store(settings: Settings) -> Store:
    if not settings.rooms_url:
        return SqliteStore(settings.data_dir)
    from pegwise.rooms.stores.redis import RedisStore  # Its library is slow to load.

    return RedisStore(settings.rooms_url)


def create_app(settings: Settings | None = None, clock: Clock = system_clock) -> FastAPI:
    settings = settings or load_settings()
    key = settings.key or load_key(settings.data_dir)
    sealer = Sealer(key)
    processes = search_processes(settings.workers)
    searches = Pool(processes, _WAITING_SEARCHES * processes, warm_up)
    readers = Pool(1, _WAITING_TEXTS)
    site = Site(
        settings,
        sealer,
        searches,
        readers,
        VisitCounter(settings.data_dir),
        clock,
        languages_in(settings.locales or FOLDER),
        Rooms(_room_store(settings), lambda: clock().timestamp()),
    )

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        site.visits.start()
        searches.start()  # It compiles the kernels while people play.
        with saving_when_possible(settings, key):
            async with site.rooms.running():
                yield
        await searches.close()
        await readers.close()
        site.visits.close()

    app = FastAPIOffline(
        title="Pegwise",
        version=__version__,
        summary="Mastermind and Bulls and Cows. Outside live rooms, the server holds no game: a token seals it.",
        docs_url=None,  # The stock page needs an inline script, so `pages` serves its own.
        redoc_url=None,
        static_url=SWAGGER_FILES,
        lifespan=lifespan,
        responses=_PROBLEMS,
        # Traces would hold addresses and user agents.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.site = site
    app.add_middleware(Guard, https=(settings.public_url or "").startswith("https:"), languages=site.languages)
    add_problem_handlers(app)

    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        """200 when games can be played. The solver need not be ready."""
        return {"status": "ok"}

    app.router.route_class = JsonRoute
    add_game_routes(app.router, site)
    add_letter_routes(app.router, site)
    app.router.route_class = DroppedWithItsClient
    add_room_routes(app.router, site)
    add_coach_routes(app.router, site)
    add_daily_puzzle_routes(app.router, site)
    for route in [route for route in app.routes if isinstance(route, APIRoute) and route.methods == {"GET"}]:
        app.router.add_api_route(
            route.path, route.endpoint, methods=["HEAD"], include_in_schema=False, route_class_override=APIRoute
        )
    add_pages(app, site)
    describe = app.openapi

    def describe_with_examples() -> dict[str, Any]:
        add_examples(document := describe(), sealer)
        return document

    app.openapi = describe_with_examples  # type: ignore[method-assign]
    return app
