"""The key that seals tokens: made on the first start, and never replaced."""

import errno
import json
import logging
import os
import re
import secrets
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pegwise.errors import PegwiseError
from pegwise.web.settings import Settings

KEY_FORMAT = 1
KEY_FILE = "key.json"
_KEY = re.compile(r"[A-Za-z0-9_-]{43}")
_SECONDS_BETWEEN_TRIES = 10.0

logger = logging.getLogger("pegwise")


def load_key(data_dir: Path) -> str:
    """The stored key, made if there is none. Raises PegwiseError if it is damaged or out of reach."""
    path = data_dir / KEY_FILE
    new_key = secrets.token_urlsafe(32)
    try:
        if not os.path.lexists(path):
            _create(path, new_key)
        return _parse(path, path.read_bytes())
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            logger.warning("The disk is full, so the key is not saved yet. A restart before there is room ends links.")
            return new_key
        raise PegwiseError(
            "key-unusable",
            f"The key file {path} cannot be used: {error.strerror}. Set PEGWISE_DATA_DIR or PEGWISE_KEY.",
        ) from None


@contextmanager
def saving_when_possible(settings: Settings, key: str) -> Iterator[None]:
    """If `load_key` could not save this key, keep trying meanwhile, and once more at the end."""
    path = settings.data_dir / KEY_FILE
    if settings.key or os.path.lexists(path):
        yield
        return
    ending = threading.Event()
    saver = threading.Thread(target=_keep_trying, args=(path, key, ending), name="pegwise-key", daemon=True)
    saver.start()
    try:
        yield
    finally:
        ending.set()
        saver.join()


def _keep_trying(path: Path, key: str, ending: threading.Event) -> None:
    is_last_try = False
    while not is_last_try:
        is_last_try = ending.wait(_SECONDS_BETWEEN_TRIES)
        with suppress(OSError):
            _create(path, key)
            if key.encode() in path.read_bytes():
                logger.warning("The key is saved now.")
            else:
                logger.warning("Another key has been saved meanwhile, so this server's links end with a restart.")
            return


def _create(path: Path, key: str) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".key-")  # Readable by its owner only.
    try:
        with os.fdopen(descriptor, "w") as file:
            json.dump({"format": KEY_FORMAT, "key": key}, file)
            file.flush()
            os.fsync(descriptor)
        # A link appears whole and never replaces a file, so of two racing starts both read the winner's.
        with suppress(FileExistsError):
            os.link(draft, path)
    finally:
        Path(draft).unlink()


def _parse(path: Path, content: bytes) -> str:
    fault = "is damaged"
    with suppress(ValueError, TypeError, KeyError):
        stored = json.loads(content)
        if stored["format"] > KEY_FORMAT:
            fault = "was made by a newer Pegwise"
        elif _KEY.fullmatch(stored["key"]):
            return str(stored["key"])
    raise PegwiseError(
        "key-unusable",
        f"The key file {path} {fault}. It has not been changed. Restore it from a backup, or move it "
        "away to get a new key, which ends unfinished games and friend links.",
    )
