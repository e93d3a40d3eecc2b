"""Static files, compressed once and served under a path that changes with their content."""

import gzip
import hashlib
import posixpath
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from fastapi import Request, Response
from starlette.exceptions import HTTPException

from pegwise.web.runtime.compression import compressed

_FOLDER = Path(__file__).parents[1] / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}
_IMPORT = re.compile(rb'^import [^;]*?"(\.[^"]+)";$', re.MULTILINE)
# Whole lines of comment, which are a third of the scripts. The line breaks stay, so a fault's line number is true.
_COMMENT = re.compile(rb"^ *(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)$", re.MULTILINE | re.DOTALL)
_INDENT_OR_CAST = re.compile(rb"^ +|/\*\* @type [^\n]*?\*/ ", re.MULTILINE)
# Every page has these styles, in this order and as one file.
_SHEETS = ("base", "controls", "pieces", "board", "notebook", "layout", "coach", "pages")
_A_YEAR = "public, max-age=31536000, immutable"


def _read(path: Path) -> bytes:
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    code = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), path.read_text("utf-8").encode())
    return _INDENT_OR_CAST.sub(b"", code)


class Assets:
    def __init__(self, made: Mapping[str, Callable[[], bytes]], made_from: bytes = b"") -> None:
        """`made` has the files that are not on the disk. Each is made only when asked for, out of `made_from`."""
        paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
        self._files = {path.relative_to(_FOLDER).as_posix(): _read(path) for path in paths}
        self._files["css/site.css"] = b"".join(self._files.pop(f"css/{name}.css", b"") for name in _SHEETS)
        self._made, self._packed = made, dict[str, bytes]()
        self.names = [*self._files, *made]
        digest = hashlib.sha256(made_from)
        for name, content in self._files.items():
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
        self.version = digest.hexdigest()[:12]

    def content(self, name: str) -> bytes:
        return self._made[name]() if name in self._made else self._files[name]

    def url(self, name: str) -> str:
        if name not in self._files and name not in self._made:
            raise FileNotFoundError(name)
        return f"/static/{self.version}/{name}"

    def modules(self, entries: list[str]) -> list[str]:
        """All that some scripts import, so that a page can ask for them in one round trip."""
        names = list(entries)
        for name in names:
            for target in _IMPORT.findall(self._files[name]):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), target.decode()))
                names += [imported] * (imported not in names)
        return names[len(entries) :]

    def respond(self, request: Request, version: str, name: str) -> Response:
        # Another release's page may ask here. A picture will do for it, but a script or a style must not be mixed in.
        if name not in self.names or (version != self.version and not name.startswith("img/")):
            raise HTTPException(404)
        cache = _A_YEAR if version == self.version else "no-store"
        if name not in self._packed and not name.endswith(".png"):
            self._packed[name] = gzip.compress(self.content(name), mtime=0)
        return compressed(request, self.content(name), self._packed.get(name), _TYPES[Path(name).suffix], cache)
