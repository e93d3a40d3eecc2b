"""Answering an error with its problem document."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from pegwise.errors import PegwiseError
from pegwise.transcripts.offers import Offer
from pegwise.web.runtime.statuses import problem_document, status_of
from pegwise.words import N_, _

MEDIA_TYPE = "application/problem+json"
_HTTP_PROBLEMS = {
    404: ("not-found", N_("There is nothing at this address.")),
    405: ("method-not-allowed", N_("This address does not take that method.")),
    413: ("body-too-large", N_("A request’s body may have 64 KiB at most.")),
}


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str
    line: int | None = None
    fault: str | None = None
    readings: list[Offer] | None = None


def problem(error: PegwiseError, headers: Mapping[str, str] | None = None) -> Response:
    status = status_of(error)
    if status in (429, 503):
        headers = {"Retry-After": "1"}
    return JSONResponse(problem_document(error), status, headers, MEDIA_TYPE)


def http_problem(error: HTTPException) -> Response:
    kind, detail = _HTTP_PROBLEMS.get(error.status_code, ("request-invalid", N_("The request is not valid.")))
    return problem(PegwiseError(kind, _(detail)), error.headers)


def add_problem_handlers(app: FastAPI) -> None:
    @app.exception_handler(PegwiseError)
    async def refused(request: Request, error: PegwiseError) -> Response:
        return problem(error)

    @app.exception_handler(ClientDisconnect)
    async def gone(request: Request, error: ClientDisconnect) -> Response:
        return problem(PegwiseError("request-invalid", _("The request was cut off.")))

    @app.exception_handler(Exception)
    async def crashed(request: Request, error: Exception) -> Response:
        return problem(PegwiseError("server-error", _("Something went wrong on the server. Nothing was lost.")))
