"""A lean route for an endpoint that takes one JSON body."""

import asyncio
import gzip
from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect

from pegwise.errors import PegwiseError
from pegwise.web.api.sizes import too_many_rows
from pegwise.web.runtime.compression import compressed
from pegwise.words import quote

# In bytes. A smaller answer fits in one packet, and packing a larger one would hold up a guess.
_WORTH_PACKING = range(1400, 64_000)


class JsonRoute(APIRoute):
    """Pydantic reads and writes the JSON directly. FastAPI's general handler costs as much as the guess itself."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        types = get_type_hints(self.endpoint)
        if "body" not in types:
            general = super().get_route_handler()

            async def handle_a_get(request: Request) -> Response:
                return _packed_if_large(request, bytes((await general(request)).body))

            return handle_a_get
        read = TypeAdapter(types["body"]).validate_json
        write = TypeAdapter(types["return"]).dump_json

        async def handle(request: Request) -> Response:
            # Other sites' pages can post other types without the browser asking first.
            if not request.headers.get("content-type", "").lower().startswith("application/json"):
                raise PegwiseError("request-invalid", "The body must be sent as application/json.")
            try:
                body = read(await request.body())
            except ValidationError as error:
                raise _refusal(error) from None
            return _packed_if_large(request, write(await self.answer(request, body)))

        return handle

    async def answer(self, request: Request, body: Any) -> Any:
        return await self.endpoint(body=body, **request.path_params)


class DroppedWithItsClient(JsonRoute):
    """For slow work, which is cancelled once nobody waits for it."""

    async def answer(self, request: Request, body: Any) -> Any:
        working = asyncio.create_task(super().answer(request, body))
        leaving = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise ClientDisconnect
            return working.result()
        finally:
            working.cancel()
            leaving.cancel()


def _packed_if_large(request: Request, answer: bytes) -> Response:
    if len(answer) not in _WORTH_PACKING:
        return Response(answer, media_type="application/json")
    return compressed(request, answer, {"gzip": gzip.compress(answer, 6)}, "application/json", "no-store")


def _refusal(error: ValidationError) -> PegwiseError:
    faults = error.errors(include_input=False)
    # A field that may be a list or a text has a fault as each, and that of its length is the real one.
    fault = next((fault for fault in faults if fault["type"].endswith("too_long")), faults[0])
    if (fault["loc"], fault["type"]) == (("turns",), "too_long"):
        return too_many_rows()
    # Such a field's path also has the name of a type.
    field = ".".join(str(part) for part in fault["loc"] if isinstance(part, int) or part.isidentifier())
    subject = f"The field {quote(field)}" if field else "The body"
    return PegwiseError("request-invalid", f"{subject} is not valid: {fault['msg']}.")
