"""The browser's files."""

import mimetypes
import os
import re
from pathlib import Path

from starlette.responses import Response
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


class BrowserFiles(StaticFiles):
    def __init__(self) -> None:
        for suffix, kind in TYPES.items():
            mimetypes.add_type(kind, suffix)
        super().__init__(directory=STATIC)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        shared = re.fullmatch(r"worlds/[a-z0-9-]+/pictures\.css", path.replace(os.sep, "/"))
        return super().lookup_path(SHARED_PICTURES if shared else path)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Modules import each other by plain names, so an old one must never meet a new one.
        code = path.endswith((".js", ".css"))
        response.headers["Cache-Control"] = "no-cache" if code else "max-age=3600"
        return response
