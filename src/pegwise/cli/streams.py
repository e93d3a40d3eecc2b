"""Standard streams that are closed, full or broken."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TextIO, cast

from pegwise.errors import PegwiseError


class _Outlet:
    """An output stream that drops everything after a failed write. If it `is_needed`, that write is an error."""

    def __init__(self, stream: TextIO, is_needed: bool) -> None:
        self._stream = stream
        self._is_needed = is_needed

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            # Or Python would try the same bytes again as it exits, and set a status of its own.
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if self._is_needed:
                raise PegwiseError("file-unwritable", f"Cannot write standard output: {error.strerror}.") from None
        return len(text)


def _stand_in(mode: str) -> TextIO:
    """For a closed stream. It is open the wrong way, so any use fails, and no later file takes its descriptor."""
    descriptor = os.open(os.devnull, os.O_WRONLY if mode == "r" else os.O_RDONLY)
    os.set_inheritable(descriptor, True)
    return cast(TextIO, open(descriptor, mode, closefd=False))


@contextmanager
def guarded_streams(is_output_needed: bool) -> Iterator[None]:
    """Within this, all three streams exist, and only a needed standard output can fail a write."""
    sys.stdin = sys.stdin or _stand_in("r")
    sys.stdout = sys.stdout or _stand_in("w")
    sys.stderr = sys.stderr or _stand_in("w")
    # A terminal that lacks a character, or input that is not valid text, is no reason to crash.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    output = cast(TextIO, _Outlet(sys.stdout, is_output_needed))
    messages = cast(TextIO, _Outlet(sys.stderr, is_needed=False))
    with redirect_stdout(output), redirect_stderr(messages):
        yield


@contextmanager
def reading(source: str = "standard input") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PegwiseError("file-unreadable", f"Cannot read {source}: {error.strerror}.") from None
