"""The key that seals tokens: made on the first start, and never replaced."""

import errno
import json
import logging
import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from pegwise.errors import PegwiseError

KEY_FORMAT = 1
KEY_FILE = "key.json"
_KEY = re.compile(r"[A-Za-z0-9_-]{43}")

logger = logging.getLogger("pegwise")


def load_key(data_dir: Path) -> str:
    """The stored key, made if there is none. Raises PegwiseError if it is damaged or out of reach."""
    path = data_dir / KEY_FILE
    try:
        if not os.path.lexists(path):
            _create(path)
        return _parse(path, path.read_bytes())
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            logger.warning("The disk is full, so the key is not saved: games and links last until a restart.")
            return secrets.token_urlsafe(32)
        raise PegwiseError(
            "key-unusable",
            f"The key file {path} cannot be used: {error.strerror}. Set PEGWISE_DATA_DIR or PEGWISE_KEY.",
        ) from None


def _create(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".key-")  # Readable by its owner only.
    try:
        with os.fdopen(descriptor, "w") as file:
            json.dump({"format": KEY_FORMAT, "key": secrets.token_urlsafe(32)}, file)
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
