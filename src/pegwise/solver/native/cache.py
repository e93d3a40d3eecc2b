"""Where compiled kernels are kept. A file that is cut, emptied or altered counts as missing."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

_CHECKSUM_BYTES = 32


@cache
def cache_folder() -> Path:
    """A folder outside the package, which may be read-only. It is named after all that the kernels are made of."""
    solver = Path(__file__).parents[1]
    sources = [*sorted(solver.glob("kernels/*.py")), solver / "native/tables.py", solver / "native/frames.py"]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    return Path(os.environ.get("PEGWISE_CACHE_DIR") or platformdirs.user_cache_dir("pegwise")) / digest


def read_cached(name: str) -> bytes | None:
    with suppress(OSError):
        stored = (cache_folder() / name).read_bytes()
        if stored[:_CHECKSUM_BYTES] == hashlib.sha256(stored[_CHECKSUM_BYTES:]).digest():
            return stored[_CHECKSUM_BYTES:]
    return None


def write_cached(name: str, content: bytes) -> None:
    """Keep the content if the disk allows. If not, the next process makes it again."""
    draft = cache_folder() / f"{name}.{os.getpid()}.draft"
    with suppress(OSError):
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(hashlib.sha256(content).digest() + content)
            draft.replace(draft.with_name(name))
        finally:
            draft.unlink(missing_ok=True)
