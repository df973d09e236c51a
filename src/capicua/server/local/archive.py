"""The Python that the browser's worker runs, as zip files on its path."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import jinja2
import markupsafe
from jinja2 import ChoiceLoader, Environment, FunctionLoader, ModuleLoader

import capicua
from capicua.i18n import ENGLISH, LANGUAGES, Translator
from capicua.i18n.catalogues import translator_for
from capicua.server.http.template_files import SERVER, language_environment, template_loader
from capicua.server.local.engine import in_browser
from capicua.server.local.engine.addresses import Addresses

ENGINE = "capicua/server/local/engine"
LIBRARIES = (jinja2, markupsafe)
SUFFIXES = (".py", ".jsonl", ".weights")
# What the worker never imports or renders.
SERVER_ONLY = """accounts analysis_board challenges db lobby matchmaking operator players ratings
    tournaments workers""".split()
LEFT_OUT = (
    *(f"capicua/{package}/" for package in "arena cli envs review search/kernel study".split()),
    *(f"capicua/server/{feature}/" for feature in SERVER_ONLY),
)
TEMPLATES_LEFT_OUT = ("site/learn/", *(f"{feature}/" for feature in SERVER_ONLY))
UNUSED_STANDARD_MODULES = """_pyrepl doctest email ftplib http imaplib mailbox multiprocessing
    optparse pdb pickletools pydoc smtplib unittest wsgiref xml xmlrpc""".split()
# Of about 120. Zip files name their entries in cp437.
USED_ENCODINGS = re.compile(r"__init__|aliases|ascii|cp437|latin_1|utf_.*|.*unicode_escape")


@cache
def engine_language(language: str) -> tuple[Translator, Environment]:
    """The engine renders only the inside of a page, whose frame the browser already has."""
    words, bare = (
        translator_for(language),
        (SERVER / "local/templates/bare.html").read_text("utf-8"),
    )
    frame = FunctionLoader(lambda name: bare if name == "base.html" else None)
    return words, language_environment(words, ChoiceLoader([frame, template_loader()]))


def engine_sources() -> dict[str, bytes]:
    """By their paths in the archive."""
    translators = {code: asdict(translator_for(code)) for code in LANGUAGES}
    return dict(sorted([*_modules(), *_templates(), *_licences()])) | {
        f"{ENGINE}/{in_browser.TRANSLATORS}": json.dumps(translators, sort_keys=True).encode()
    }


def engine_archive(sources: dict[str, bytes], addresses: Addresses) -> bytes:
    where = {f"{ENGINE}/{in_browser.ADDRESSES}": json.dumps(asdict(addresses)).encode()}
    return zip_archive(sources | where)


def standard_sources(library: bytes) -> dict[str, bytes]:
    """Pyodide's zipped standard library, less about a megabyte that the worker never imports."""
    with ZipFile(BytesIO(library)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist() if _is_used(name)}


def _is_used(path: str) -> bool:
    module, _, inner = path.removesuffix(".py").partition("/")
    if module == "encodings":
        return bool(USED_ENCODINGS.fullmatch(inner))
    return module not in UNUSED_STANDARD_MODULES


def zip_archive(files: dict[str, bytes]) -> bytes:
    """The same bytes whenever it is made, as several servers must agree on a version."""
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, content in files.items():
            zipped.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return archive.getvalue()


def _modules() -> Iterator[tuple[str, bytes]]:
    for package in (capicua, *LIBRARIES):
        folder = Path(package.__path__[0])
        for path in (path for suffix in SUFFIXES for path in folder.rglob(f"*{suffix}")):
            if not (name := path.relative_to(folder.parent).as_posix()).startswith(LEFT_OUT):
                yield name, path.read_bytes()


def _templates() -> Iterator[tuple[str, bytes]]:
    _, jinja = engine_language(ENGLISH.language)
    assert jinja.loader
    for name in template_loader().list_templates():
        if name.startswith(TEMPLATES_LEFT_OUT):
            continue
        source = jinja.loader.get_source(jinja, name)[0]
        file = ModuleLoader.get_module_filename(name)
        yield f"{ENGINE}/{in_browser.TEMPLATES}/{file}", _as_python(jinja, source, name)


@cache
def _as_python(jinja: Environment, source: str, name: str) -> bytes:
    """Parsing a template is slow in a browser."""
    return jinja.compile(source, name, raw=True, defer_init=True).encode()


def _licences() -> Iterator[tuple[str, bytes]]:
    for name in ("capicua", *(library.__name__ for library in LIBRARIES)):
        for file in distribution(name).files or ():
            if file.name.startswith("LICENSE"):
                yield f"{name}/{file.name}", file.read_binary()
