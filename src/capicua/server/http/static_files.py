"""The browser's files."""

import gzip
import mimetypes
import os
import re
from functools import lru_cache
from pathlib import Path

from rjsmin import jsmin
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parent.parent / "static"
# One sheet names every world's pictures: its URLs are read from where it is served.
SHARED_PICTURES = "css/lib/pictures.css"

# Windows takes these from its registry, where ".js" may be plain text; a module would not load.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".html": "text/html",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".woff2": "font/woff2",
}
TEXT = (".js", ".css", ".svg", ".json")


def served_bytes(path: Path) -> bytes:
    """A file of `STATIC` as a browser gets it. Comments and types stay behind."""
    data = path.read_bytes()
    if path.suffix == ".css":
        return re.sub(rb"(?s)/\*.*?\*/", b"", data)
    return jsmin(data.decode()).encode() if path.suffix == ".js" else data


@lru_cache(maxsize=1024)
def _gzipped(path: Path, _modified: int) -> bytes:
    return gzip.compress(served_bytes(path))


class BrowserFiles(StaticFiles):
    def __init__(self) -> None:
        for suffix, kind in TYPES.items():
            mimetypes.add_type(kind, suffix)
        super().__init__(directory=STATIC)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        shared = re.fullmatch(r"worlds/[a-z0-9-]+/pictures\.css", path.replace(os.sep, "/"))
        return super().lookup_path(SHARED_PICTURES if shared else path)

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        path, accepted = Path(full_path), Headers(scope=scope).get("accept-encoding", "")
        if not (isinstance(response, FileResponse) and path.suffix in TEXT and "gzip" in accepted):
            return response
        headers = {key: response.headers[key] for key in ("content-type", "etag", "last-modified")}
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(_gzipped(path, stat_result.st_mtime_ns), status_code, headers)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Modules import each other by plain names, so an old one must never meet a new one.
        code = path.endswith((".js", ".css"))
        response.headers["Cache-Control"] = "no-cache" if code else "max-age=3600"
        return response
