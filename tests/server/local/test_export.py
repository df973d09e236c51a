"""The static site, as files."""

import gzip
import json
import re
import subprocess
import sys
import tarfile
from types import SimpleNamespace
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

import pytest

from capicua import CapicuaError
from capicua.i18n import LANGUAGES
from capicua.server.http.static_files import STATIC
from capicua.server.http.templates import DOWNLOAD_MB
from capicua.server.local import pyodide as runtime
from capicua.server.local.export import export_site
from tests.support.local import pyodide
from tests.support.programs import ROOT
from tests.support.servers import CAPICUA, clean_environment
from tests.support.site import Page

SITE = "https://example.org/club/dominoes/"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "a site"
    command = [*CAPICUA, "export", folder, "--url", SITE.rstrip("/")]
    subprocess.run(command, env=clean_environment(pyodide=pyodide()), check=True)
    return folder


def page_at(path):
    return Page(SimpleNamespace(text=path.read_text("utf-8")))


def test_every_link_stays_within_the_site_and_leads_to_a_file(folder):
    pages = list(folder.rglob("*.html"))
    assert len(pages) == len(LANGUAGES) * len(list(folder.glob("*.html"))) > 40
    for path in pages:
        address = SITE + path.relative_to(folder).as_posix()
        for _, attributes in page_at(path).elements:
            assert attributes.get("method") != "post"
            for link in filter(None, map(attributes.get, ("href", "src", "action"))):
                target = urlsplit(urljoin(address, link))._replace(query="", fragment="").geturl()
                assert target.startswith(SITE), (path, link)
                assert (folder / target.removeprefix(SITE)).is_file(), (path, link)


def test_a_shared_link_has_a_title_and_a_picture(folder):
    page = page_at(folder / "es" / "rules-cuban.html")
    tags = {each["property"]: each["content"] for each in page.all("meta") if "property" in each}
    assert "Cubano" in tags["og:title"]
    assert (folder / tags["og:image"].removeprefix(SITE)).read_bytes().startswith(b"\x89PNG")


def test_pages_bring_their_own_policy(folder):
    [policy] = page_at(folder / "index.html").all("meta", http_equiv="Content-Security-Policy")
    assert policy["content"].startswith("default-src 'self';")
    assert "unsafe" not in policy["content"]


def test_the_stated_download_is_true(folder):
    paths = json.loads((folder / "app.json").read_text())["sizes"]
    size = sum(len(gzip.compress((folder / path).read_bytes(), 6)) for path in paths)
    assert DOWNLOAD_MB - 1 < size / 1e6 <= DOWNLOAD_MB < 10


def test_a_folder_of_other_files_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(CapicuaError, match=r"index\.html would be replaced"):
        export_site(tmp_path, None, pyodide())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    with pytest.raises(CapicuaError, match="is a file"):
        export_site(tmp_path / "index.html", None, pyodide())
    with pytest.raises(CapicuaError, match="--url takes"):
        export_site(tmp_path, "example.org", pyodide())


def test_pyodide_is_pinned_alike_everywhere():
    pinned = json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"]
    loaded = re.findall(r"pyodide-([\d.]+)/", (STATIC / "js/local/python.js").read_text())
    assert [pinned, *loaded] == [runtime.VERSION] * 2


def test_pyodide_is_read_from_its_package_and_checked(tmp_path):
    package = tmp_path / "pyodide.tgz"
    with tarfile.open(package, "w") as packed:
        packed.add(pyodide(), "package")
    assert runtime.read_pyodide(package) == runtime.read_pyodide(pyodide())
    package.write_bytes(package.read_bytes().replace(b"loadPyodide", b"loadPyodidf"))
    with pytest.raises(CapicuaError, match=r"pyodide\.mjs in .* is not the one"):
        runtime.read_pyodide(package)
    package.write_text("a page of errors")
    with pytest.raises(CapicuaError, match="not that npm package"):
        runtime.read_pyodide(package)


def test_where_it_cannot_be_fetched_the_command_says_what_to_do(tmp_path):
    npm = tmp_path / "npm"
    npm.write_text("#!/bin/sh\necho 'npm error code ENOTFOUND' >&2\nexit 1\n")
    npm.chmod(0o755)
    environment = clean_environment() | {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    done = subprocess.run(
        [*CAPICUA, "export", tmp_path / "site"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert all(part in done.stderr for part in ("ENOTFOUND", "npm pack", "CAPICUA_PYODIDE"))
    assert not (tmp_path / "site").exists()


# It prints the standard library's files that were used, by their paths in Pyodide's.
EVERY_CALL = """
import os, sys
sys.path.insert(0, sys.argv[1])
from capicua import VARIANTS
from capicua.server.local.engine.in_browser import start
engine = start("en")
assert not sys.modules["capicua.search.network.weights"].shipped_weights.cache_info().currsize
def call(name, saved="", **values):
    reply = engine.reply(name, "es", values, saved)
    assert "answer" in reply, reply
    return reply["saved"]["text"] if reply["saved"] else saved
for game in VARIANTS:
    saved = call("match.open", call("match.start", query=f"game={game}&level=network", seed="1"))
    call("hint.options", saved)
call("hint.tiles", saved)
for path in ("/practice", "/progress", "/daily", "/opponents"):
    call("page", path=path)
for path in ("/pass-and-play", "/score-pad"):
    call("form", path=path)
files = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
print(*(os.path.relpath(file, os.path.dirname(os.__file__)) for file in files if file))
"""


def test_the_engine_runs_from_its_archives_alone(folder):
    [archive], [standard] = folder.rglob("engine.zip"), folder.rglob("standard.zip")
    command = [sys.executable, "-I", "-S", "-c", EVERY_CALL, archive]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.stderr == ""
    with ZipFile(pyodide() / "python_stdlib.zip") as whole, ZipFile(standard) as kept:
        used = set(ran.stdout.split()) & set(whole.namelist())
        assert "json/decoder.py" in used <= set(kept.namelist())
