"""The app that plays with no server, as files: for a browser to store, or for a static host."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import NamedTuple

from capicua.i18n import LANGUAGES
from capicua.server.http import worlds
from capicua.server.http.policies import policy_for
from capicua.server.http.static_files import SHARED_PICTURES, STATIC, TYPES, served_bytes
from capicua.server.local import pyodide
from capicua.server.local.app_pages import FRAMES, MANIFEST, app_pages
from capicua.server.local.archive import (
    engine_archive,
    engine_sources,
    standard_sources,
    zip_archive,
)
from capicua.server.local.engine.addresses import Addresses, page_file

INDEX = "app.json"
PYODIDE = f"app/pyodide-{pyodide.VERSION}"
TEXT = (".js", ".css", ".svg", ".json")
# Folders of scripts and styles whose pages are not in the app.
SERVER_ONLY = ("analysis_board",)


class Stored(NamedTuple):
    """A text file, as the browser's cache is to answer for it."""

    text: str
    headers: Mapping[str, str]


def build_app(
    runtime: Mapping[str, bytes], *, exported: bool, site_url: str = ""
) -> dict[str, bytes]:
    """Every file, by its path from the site's root. `runtime` has Pyodide's files."""
    static, sources = dict(_static_files()), engine_sources()
    runtime = dict(runtime)
    standard = zip_archive(standard_sources(runtime.pop("python_stdlib.zip")))
    version = _digest(
        static | sources | {"standard": standard, "site": f"{exported} {site_url}".encode()}
    )
    addresses = Addresses(version, exported)
    folder = addresses.folder
    own = {f"{folder}/static/{name}": content for name, content in static.items()}
    # Some hosts do not know that .mjs is JavaScript.
    large = {f"{PYODIDE}/{name.replace('.mjs', '.js')}": each for name, each in runtime.items()}
    large[f"{folder}/engine.zip"] = engine_archive(sources, addresses)
    large[f"{folder}/standard.zip"] = standard
    large |= {path: each for path, each in own.items() if not path.endswith(TEXT)}

    pages = {code: app_pages(code, addresses, site_url) for code in LANGUAGES}
    # One download, which cannot hold half of one version and half of the next.
    texts = {path: _stored(path, each.decode()) for path, each in own.items() if path not in large}
    texts |= dict(_stored_pages(pages, exported))
    bundle = f"{folder}/texts.json"
    large[bundle] = json.dumps(texts, ensure_ascii=False).encode()
    index = {
        "version": version,
        "texts": bundle,
        "sizes": {path: len(content) for path, content in large.items()},
        "types": {path: media_type(path) for path in large},
    }

    files = own | large | {INDEX: json.dumps(index).encode()}
    if exported:
        files["service-worker.js"] = static["js/site/service-worker.js"]
        for code, each in pages.items():
            files |= {page_file(path, code): text.encode() for path, text in each.items()}
    return files


def media_type(path: str) -> str:
    return TYPES["." + path.rpartition(".")[2]]


def _static_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(STATIC.rglob("*")):
        wanted = path.parent.name not in SERVER_ONLY and not path.name.endswith("types.js")
        if path.suffix in TYPES and wanted:
            yield path.relative_to(STATIC).as_posix(), served_bytes(path)
    for world in worlds.discover():
        yield f"worlds/{world.id}/pictures.css", (STATIC / SHARED_PICTURES).read_bytes()


def _stored_pages(pages: dict[str, dict[str, str]], exported: bool) -> Iterator[tuple[str, Stored]]:
    """By the keys under which site/service-worker.js looks for them."""
    for code, each in pages.items():
        for path, text in each.items():
            file = page_file(path, code)
            if exported:
                yield file, _stored(file, text)
            else:
                # The server's own page has more to offer, but a local match must not depend on it.
                fallback = {} if path in (*FRAMES, MANIFEST) else {"X-Fallback": "true"}
                yield f".{path}?lang={code}", _stored(file, text, **fallback)


def _stored(path: str, text: str, **headers: str) -> Stored:
    kind = f"{media_type(path)}; charset=utf-8"
    return Stored(
        text, {"Content-Type": kind, "Content-Security-Policy": policy_for(path), **headers}
    )


def _digest(files: Mapping[str, bytes]) -> str:
    hashes = {name: sha256(content).hexdigest() for name, content in files.items()}
    return sha256(json.dumps([hashes, pyodide.VERSION], sort_keys=True).encode()).hexdigest()[:12]
