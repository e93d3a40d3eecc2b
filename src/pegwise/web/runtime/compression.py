"""Sending a body compressed, to a client that takes it."""

import re

from fastapi import Request, Response


def accepts_gzip(request: Request) -> bool:
    return bool(re.search(r"\bgzip\b(?!;\s*q=0(?:\.0*)?\s*(?:,|$))", request.headers.get("accept-encoding", "")))


def compressed(
    request: Request, plain: bytes, packed: bytes | None, media_type: str, cache: str, status: int = 200
) -> Response:
    """The packed body for a client that takes it, else the plain one."""
    headers = {"Cache-Control": cache, "Vary": "Accept-Encoding"}
    if packed and accepts_gzip(request):
        return Response(packed, status, headers | {"Content-Encoding": "gzip"}, media_type)
    return Response(plain, status, headers, media_type)
