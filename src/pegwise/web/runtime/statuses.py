"""Errors as RFC 9457 problem documents, for the API and for the commands' `--json`."""

from dataclasses import asdict
from http import HTTPStatus

from pegwise.errors import PegwiseError

_STATUS = {
    "hint-unavailable": 403,
    "seat-invalid": 403,
    "seat-not-maker": 403,
    "not-found": 404,
    "room-unknown": 404,
    "method-not-allowed": 405,
    "game-over": 409,
    "out-of-turn": 409,
    "room-full": 409,
    "room-closed": 409,
    "room-spent": 409,
    "body-too-large": 413,
    "transcript-too-long": 413,
    "too-many-tries": 429,
    "server-error": 500,
    "busy": 503,
    "rooms-unavailable": 503,
    "solver-unavailable": 503,
    "warming-up": 503,
    "search-timeout": 503,
}


def status_of(error: PegwiseError) -> int:
    return _STATUS.get(error.kind, 422)


def problem_document(error: PegwiseError) -> dict[str, object]:
    status = status_of(error)
    line = (
        {}
        if error.line is None
        else {"line": error.line, "fault": error.fault, "readings": list(map(asdict, error.readings))}
    )
    return {"type": error.kind, "title": HTTPStatus(status).phrase, "status": status, "detail": error.detail, **line}
