"""The pictures and the built client, compressed once and served under a path that changes with their content."""

import gzip
import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path

from fastapi import Request, Response
from starlette.exceptions import HTTPException

from pegwise.errors import PegwiseError
from pegwise.web.runtime.compression import compressed

_FOLDER = Path(__file__).parents[1] / "static"
# The licences of the bundled libraries, which the build writes last.
NOTICES = "js/licences.txt"
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}
_A_YEAR = "public, max-age=31536000, immutable"


def require_built_client() -> None:
    if not (_FOLDER / NOTICES).exists():
        raise PegwiseError("client-missing", "The browser client is not built, so run `make client` or install again.")


class Assets:
    def __init__(self, made: Mapping[str, Callable[[], bytes]], made_from: bytes = b"") -> None:
        """`made` has the files that are not on the disk. Each is made only when asked for, out of `made_from`."""
        paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
        self._files = {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}
        self._brotli = {
            path.relative_to(_FOLDER).with_suffix("").as_posix(): path.read_bytes() for path in _FOLDER.rglob("*.br")
        }
        self._made = made
        self._packed: dict[str, dict[str, bytes]] = {}
        self.on_disk = [*self._files]
        self.names = [*self._files, *made]
        digest = hashlib.sha256(made_from)
        for name, content in self._files.items():
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
        self.version = digest.hexdigest()[:12]

    def content(self, name: str) -> bytes:
        return self._made[name]() if name in self._made else self._files[name]

    def is_unmade(self, name: str) -> bool:
        return name in self._made and name not in self._packed

    def url(self, name: str) -> str:
        if name not in self._files and name not in self._made:
            raise FileNotFoundError(name)
        return f"/static/{self.version}/{name}"

    def respond(self, request: Request, version: str, name: str) -> Response:
        # Another release's page may ask here. A picture will do for it, but a script or a style must not be mixed in.
        if name not in self.names or (version != self.version and not name.startswith("img/")):
            raise HTTPException(404)
        cache = _A_YEAR if version == self.version else "no-store"
        if name not in self._packed:
            self._packed[name] = self._pack(name)
        return compressed(request, self.content(name), self._packed[name], _TYPES[Path(name).suffix], cache)

    def _pack(self, name: str) -> dict[str, bytes]:
        """By encoding, the smallest first. The build leaves a Brotli copy beside each script and style."""
        if name.endswith((".png", ".woff2")):
            return {}
        built = {"br": self._brotli[name]} if name in self._brotli else {}
        return built | {"gzip": gzip.compress(self.content(name), mtime=0)}
