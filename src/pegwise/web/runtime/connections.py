"""Limits on a connection, for a server with no proxy in front of it. Uvicorn's fast parser has none."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_HEADER_BYTES = 64 * 1024
SECONDS_TO_SEND = 10.0
_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"
_STEP = 4096


class LimitedConnection(HttpToolsProtocol):
    """A request must arrive whole within some seconds, and all of it but its body must be small."""

    _timer: asyncio.TimerHandle | None = None
    _header_bytes = 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._start_timer()
        # In steps, since one read may hold far more than the limit.
        for start in range(0, len(data), _STEP):
            if self.transport.is_closing():
                return
            step = data[start : start + _STEP]
            self._header_bytes += len(step)
            super().data_received(step)
            if self._header_bytes > MOST_HEADER_BYTES:
                self.transport.write(_TOO_LARGE)
                self.transport.close()

    def on_message_begin(self) -> None:
        self._start_timer()
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        self._stop_timer()
        super().on_message_complete()

    def shutdown(self) -> None:
        """A view that waits for a move would hold up the stop. Its page asks again."""
        if self.cycle and not self.cycle.response_started and self.cycle.scope["path"].endswith("/view"):
            self.transport.close()
        else:
            super().shutdown()

    def _start_timer(self) -> None:
        self._timer = self._timer or self.loop.call_later(SECONDS_TO_SEND, self.transport.close)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
