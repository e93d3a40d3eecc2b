"""Build the client and serve the site, and do both again on each change. Arguments go to uvicorn."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from fastapi import FastAPI, Request, Response
from starlette.routing import Route
from watchfiles import DefaultFilter, watch

from tools.build_client import ROOT

_BUILT = [ROOT / "src/pegwise/web/static/js", ROOT / "src/pegwise/web/static/css", ROOT / "client/generated"]
_BUILD = [sys.executable, "-m", "tools.build_client"]
_SERVE = [sys.executable, "-m", "uvicorn", "--factory", "tools.watch:create_site", "--port=8642", "--no-access-log"]


def idle_worker(request: Request) -> Response:
    """It takes the place of a real one, which `make run` may have left in the browser."""
    return Response("skipWaiting();", media_type="text/javascript", headers={"Cache-Control": "no-cache"})


def create_site() -> FastAPI:
    """With nothing kept for offline play, so that a reload never shows an older copy."""
    from pegwise.web.app import create_app  # Here, so that the watcher outlives a mistake in the source.

    app = create_app()
    app.router.routes.insert(0, Route("/service-worker.js", idle_worker))
    return app


@contextmanager
def serving(arguments: list[str]) -> Iterator[None]:
    with subprocess.Popen([*_SERVE, *arguments]) as server:
        try:
            yield
        finally:
            server.terminate()


def main(arguments: list[str]) -> None:
    changes = watch(ROOT / "client", ROOT / "src", watch_filter=DefaultFilter(ignore_paths=_BUILT))
    while True:
        is_built = subprocess.run(_BUILD).returncode == 0
        # The server reads its files once, so each change needs a new one.
        with serving(arguments) if is_built else nullcontext():
            next(changes)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(sys.argv[1:])
