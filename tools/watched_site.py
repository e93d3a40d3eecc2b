"""The site as `make watch` serves it: with nothing kept for offline play, so a reload never shows an older copy."""

from fastapi import FastAPI, Request, Response
from starlette.routing import Route

from pegwise.web.app import create_app


def idle_worker(request: Request) -> Response:
    """It takes the place of a real one, which `make run` may have left in the browser."""
    return Response("skipWaiting();", media_type="text/javascript", headers={"Cache-Control": "no-cache"})


def create_watched_app() -> FastAPI:
    app = create_app()
    app.router.routes.insert(0, Route("/service-worker.js", idle_worker))
    return app
