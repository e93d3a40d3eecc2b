"""Where compiled kernels are kept."""

import hashlib
import os
import tempfile
from functools import cache
from pathlib import Path

import platformdirs


@cache
def cache_folder() -> Path | None:
    """A folder outside the package, which may be read-only; None if it cannot be written.

    It is named after the solver's source, because Numba notices a change only in a kernel's
    own file, and would silently keep stale code for the kernels and constants that it uses.
    """
    solver = Path(__file__).parent
    sources = [*sorted(solver.glob("kernels/*.py")), solver / "tables.py", solver / "measures.py"]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    folder = Path(os.environ.get("PEGWISE_CACHE_DIR") or platformdirs.user_cache_dir("pegwise")) / digest
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(bytes(4096))
            probe.flush()
    except OSError:
        return None
    return folder
