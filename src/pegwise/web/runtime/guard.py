"""What every request passes through: the language of its query, a limit on its body, and the headers of its answer."""

import asyncio
import re

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pegwise.errors import PegwiseError
from pegwise.transcripts.files import MAX_BYTES
from pegwise.web.runtime.languages import ENGLISH, best_of
from pegwise.web.runtime.problems import problem
from pegwise.words import LANGUAGE, Language, _

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    _NO_SNIFFING,
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=(), payment=()"),
]
_HTTPS_ONLY = (b"strict-transport-security", b"max-age=31536000")
_PART_OF_A_PAGE = re.compile(r"/static/\w+/(js|css)/.*")
_LANG = re.compile(r"(?:^|&)lang=([\w-]+)")
_NOT_STORED = (b"cache-control", b"no-store")
# Behind a proxy the server does not know its own scheme and host, so its redirects name neither.
_ORIGIN = re.compile(rb"^https?://[^/]*/+")


class Guard:
    def __init__(self, app: ASGIApp, https: bool, languages: dict[str, Language]) -> None:
        self._app = app
        self._languages = languages
        self._headers = [*_HEADERS, _HTTPS_ONLY] if https else _HEADERS

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received = 0
        answering = False
        asked = _LANG.search(scope["query_string"].decode("latin-1"))
        LANGUAGE.set(best_of(self._languages, asked[1]) if asked else ENGLISH)

        async def receive_within_limit() -> Message:
            nonlocal received
            if not received and _declared_length(scope) > MAX_BYTES:
                raise HTTPException(413)
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BYTES:
                raise HTTPException(413)
            return message

        async def send_with_headers(message: Message) -> None:
            nonlocal answering
            if message["type"] == "http.response.start":
                # A script or a style obeys its page's policy. Sent with each, that would be a quarter of the page.
                is_part = message["status"] == 200 and _PART_OF_A_PAGE.fullmatch(scope["path"])
                answering = True
                headers = [*message["headers"], *([_NO_SNIFFING] if is_part else self._headers)]
                if 300 <= message["status"] < 400:
                    headers = [
                        (name, _ORIGIN.sub(b"/", text) if name == b"location" else text) for name, text in headers
                    ]
                if not any(name == _NOT_STORED[0] for name, _value in message["headers"]):
                    headers.append(_NOT_STORED)
                message = {**message, "headers": headers}
            await send(message)

        try:
            await self._app(scope, receive_within_limit, send_with_headers)
        except asyncio.CancelledError:  # The server is stopping, and this request has had its time.
            if not answering:
                stopping = PegwiseError("busy", _("The server is restarting. Try again in a moment."))
                await problem(stopping)(scope, receive, send_with_headers)
        return None


def _declared_length(scope: Scope) -> int:
    return next((int(value) for name, value in scope["headers"] if name == b"content-length" and value.isdigit()), 0)
