"""Errors as RFC 9457 problem documents."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from pegwise.game.errors import PegwiseError

MEDIA_TYPE = "application/problem+json"
_STATUS = {
    "busy": 503,
    "warming-up": 503,
    "game-over": 409,
    "hint-unavailable": 403,
    "transcript-too-long": 413,
}
_HTTP_PROBLEMS = {
    404: ("not-found", "There is nothing at this address."),
    405: ("method-not-allowed", "This address does not take that method."),
    413: ("body-too-large", "A request's body may have 64 KiB at most."),
}


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str
    line: int | None = None


def problem(
    status: int, kind: str, detail: str, line: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    body = Problem(type=kind, title=HTTPStatus(status).phrase, status=status, detail=detail, line=line)
    headers = {"Retry-After": "1"} if status == 503 else headers
    return JSONResponse(body.model_dump(exclude_none=True), status, headers, MEDIA_TYPE)


def http_problem(error: HTTPException) -> Response:
    kind, detail = _HTTP_PROBLEMS.get(error.status_code, ("request-invalid", error.detail))
    return problem(error.status_code, kind, detail, headers=error.headers)


def add_problem_handlers(app: FastAPI) -> None:
    @app.exception_handler(PegwiseError)
    async def refused(request: Request, error: PegwiseError) -> Response:
        return problem(_STATUS.get(error.kind, 422), error.kind, error.detail, error.line)

    @app.exception_handler(ClientDisconnect)
    async def gone(request: Request, error: ClientDisconnect) -> Response:
        return problem(400, "request-invalid", "The body was cut off.")

    @app.exception_handler(Exception)
    async def crashed(request: Request, error: Exception) -> Response:
        return problem(500, "server-error", "Something went wrong on the server. Nothing was lost.")
