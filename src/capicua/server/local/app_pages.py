"""The pages that work with no server, rendered ahead in one language."""

import json
from collections.abc import Iterator
from urllib.parse import urlsplit

from capicua.core.variants import VARIANTS, rules
from capicua.i18n import LANGUAGES
from capicua.i18n.catalogues import translator_for
from capicua.server.http import worlds
from capicua.server.http.template_files import environment
from capicua.server.local.engine import forms, practice
from capicua.server.local.engine.addresses import Addresses
from capicua.server.progress.visit import Visit
from capicua.server.site.diagrams import figure
from capicua.server.site.manifest import web_manifest

MANIFEST = "/manifest.webmanifest"
# What these show is on the device, so the server has only their frames.
FRAMES = {
    "/local/table": "local/table.html",
    "/local/replay": "local/replay.html",
    "/local/matches": "local/matches.html",
    "/score-pad/sheet": "local/pad/frame.html",
}
LESSONS = {
    "/learn": "site/learn/index.html",
    "/learn/strategy": "site/learn/strategy.html",
    "/learn/glossary": "site/learn/glossary.html",
}


def app_pages(language: str, addresses: Addresses, site_url: str = "") -> dict[str, str]:
    """By the server's path for each. `site_url` is where an export will be, if that is known."""
    every_world = worlds.discover()
    frame = {
        "switches": {code: f"?lang={code}" for code in LANGUAGES if code != language},
        "world": every_world[0],
        "worlds": every_world,
        "serverless": True,
        "exported": addresses.exported,
        "static_url": site_url + addresses.link("/static/", "/", "en" if site_url else language),
    }
    pages = {MANIFEST: _manifest(language, addresses)}
    for path, template, values in _templates(language, addresses):
        html = environment(language).get_template(template).render(frame | values, path=path)
        pages[path] = addresses.relocate(html, path, language)
    return pages


def _templates(language: str, addresses: Addresses) -> Iterator[tuple[str, str, dict[str, object]]]:
    for path, template in forms.TEMPLATES.items():
        yield path, template, forms.values(translator_for(language), path, {})
    for path, template in (FRAMES | LESSONS).items():
        yield path, template, {"example": figure}
    for path, (template, page_values) in practice.PAGES.items():
        yield path, template, {"player": None} | page_values(Visit(translator_for(language)))
    yield "/puzzles", "puzzles/page.html", {}
    for game in VARIANTS:
        values = {"game": game, "rules": rules(game), "example": figure}
        yield f"/rules/{game}", "site/learn/rules.html", values
    if addresses.exported:
        yield "/privacy", "operator/privacy.html", {}
    else:
        yield "/offline", "local/needs_server.html", {}


def _manifest(language: str, addresses: Addresses) -> str:
    def link(url: str) -> str:
        return urlsplit(addresses.link(url, MANIFEST, language)).path

    return json.dumps(web_manifest(translator_for(language), link))
