"""Running the site."""

import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from pegwise.errors import PegwiseError
from pegwise.web.app import create_app
from pegwise.web.links.key import load_key, saving_when_possible
from pegwise.web.pages.assets import require_built_client
from pegwise.web.runtime.connections import LimitedConnection
from pegwise.web.runtime.workers import when_parent_ends
from pegwise.web.settings import Settings

_SECONDS_TO_FINISH = 5
_OPEN_FILES = 8192


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fault = (
                f"Port {port} is in use, perhaps by another Pegwise. Stop that program, or choose a port with "
                "--port. A browser keeps stats for each port apart, so Pegwise never moves by itself."
            )
        else:
            fault = f"Cannot listen on {host}, port {port}: {error}."
        raise PegwiseError("port-unusable", fault) from None
    # Accepted sockets inherit this. Without it, a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


def _allow_many_connections() -> None:
    """Each waiting view is an open file, and many systems start a program with room for only 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def create_worker_app() -> FastAPI:
    """The app of one process, which stops with the process that started it."""
    when_parent_ends(lambda: signal.raise_signal(signal.SIGTERM))
    app = create_app()
    # A full collection would walk all that has been imported, while a thousand views wait.
    gc.collect()
    gc.freeze()
    return app


def serve(settings: Settings, on_listening: Callable[[int], None]) -> None:
    """Serve until interrupted; `on_listening` gets the port.

    Raises PegwiseError if the client is not built, or the key or the port cannot be used.
    """
    require_built_client()
    _allow_many_connections()
    key = settings.key or load_key(settings.data_dir)
    # Each worker makes its own app from these.
    os.environ.update(settings.model_copy(update={"key": key}).as_environment())
    config = uvicorn.Config(
        "pegwise.web.server:create_worker_app",
        factory=True,
        http=LimitedConnection,
        workers=settings.workers,
        # The access log and the WebSocket code both write down addresses.
        access_log=False,
        ws="none",
        proxy_headers=False,
        server_header=False,
        log_level="warning",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    # After its own orderly stop, uvicorn raises the signal again. This makes that a normal exit.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        _listen(settings.host, settings.port) as listener,
        saving_when_possible(settings, key),
        suppress(KeyboardInterrupt),
    ):
        on_listening(listener.getsockname()[1])
        if settings.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])
