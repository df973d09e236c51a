"""Writes the app to a folder, as a static site."""

import re
import shutil
from pathlib import Path

from capicua.core.errors import CapicuaError, quoted
from capicua.server.local.build import INDEX, build_app
from capicua.server.local.pyodide import read_pyodide


def export_site(folder: Path, site_url: str | None, pyodide: Path | None) -> dict[str, int]:
    """The size of each file written. An earlier export is replaced, and other files are left."""
    if site_url and not re.fullmatch(r"https?://[^\s?#]+", site_url):
        raise CapicuaError(
            f"--url takes an address such as https://example.org/dominoes/, not {quoted(site_url)}"
        )
    if folder.exists() and not folder.is_dir():
        raise CapicuaError(f"{folder} is a file, not a folder")
    root = site_url.rstrip("/") + "/" if site_url else ""
    files = build_app(read_pyodide(pyodide), exported=True, site_url=root)
    if not (folder / INDEX).exists() or not any(folder.glob("app/pyodide-*")):
        for name in sorted({path.split("/")[0] for path in files}):
            if (folder / name).exists():
                raise CapicuaError(f"{folder / name} would be replaced; choose an empty folder")
    # GitHub Pages would otherwise pass the files through Jekyll.
    files[".nojekyll"] = b""
    # A host may serve the folder meanwhile, so nothing names a file before it is there.
    for path in sorted(files, key=lambda path: (not path.startswith("app/"), path == INDEX)):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(files[path])
    _drop_old_versions(folder, {path.split("/")[1] for path in files if path.startswith("app/")})
    return {path: len(content) for path, content in files.items()}


def _drop_old_versions(folder: Path, current: set[str]) -> None:
    """The one before stays, for pages that are still open."""
    for pattern in ("app/pyodide-*", "app/" + "[0-9a-f]" * 12):
        old = [each for each in folder.glob(pattern) if each.name not in current]
        for each in sorted(old, key=lambda each: each.stat().st_mtime)[:-1]:
            shutil.rmtree(each)
