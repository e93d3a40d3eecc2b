"""Sending a body compressed, to a client that takes it."""

import re
from collections.abc import Mapping

from fastapi import Request, Response

_REFUSED = r";\s*q=0(?:\.0*)?\s*(?:,|$)"


def _accepts(request: Request, encoding: str) -> bool:
    return bool(re.search(rf"\b{encoding}\b(?!{_REFUSED})", request.headers.get("accept-encoding", "")))


def compressed(
    request: Request, plain: bytes, packed: Mapping[str, bytes], media_type: str, cache: str, status: int = 200
) -> Response:
    """The first of the `packed` bodies whose encoding the client takes, else the plain one."""
    headers = {"Cache-Control": cache, "Vary": "Accept-Encoding"}
    for encoding, body in packed.items():
        if _accepts(request, encoding):
            return Response(body, status, headers | {"Content-Encoding": encoding}, media_type)
    return Response(plain, status, headers, media_type)
