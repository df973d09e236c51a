"""Where the server's pages and files are in a stored or an exported app."""

import re
from dataclasses import dataclass
from html import escape, unescape
from urllib.parse import parse_qsl, urlsplit

from capicua.i18n import ENGLISH

# What a template writes in a link. Users' text cannot match it, as its quotes are escaped.
_LINK = re.compile(r'''\b(href|src|action)="([/?][^"]*)"''')


@dataclass(frozen=True)
class Addresses:
    version: str = ""
    """Of the app. Without one, every address is the server's own."""
    exported: bool = False
    """Whether pages are files that link to each other by relative paths."""

    @property
    def folder(self) -> str:
        """Each version has its own, so that a page never meets another version's files."""
        return f"app/{self.version}"

    def relocate(self, html: str, path: str, language: str) -> str:
        """The page at `path`, with its links as this app has them."""
        return _LINK.sub(
            lambda link: f'{link[1]}="{escape(self.link(unescape(link[2]), path, language))}"', html
        )

    def link(self, url: str, path: str, language: str) -> str:
        """How the page at `path` links to what the server has at `url`."""
        to = urlsplit(url)
        up = "../" * _language_folder(language).count("/") if self.exported else "/"
        if self.version and to.path.startswith("/static/"):
            return f"{up}{self.folder}{url}"
        if not self.exported:
            return url
        switch = dict(parse_qsl(to.query)).get("lang")
        file = page_file(to.path or path, switch or language)
        return to._replace(path=up + file, query="" if switch else to.query).geturl()


def page_file(path: str, language: str) -> str:
    """Within an export: `/rules/draw` is `rules-draw.html`, and in Spanish it is under `es/`."""
    name = path.strip("/").replace("/", "-") or "index"
    return _language_folder(language) + (name if "." in name else f"{name}.html")


def _language_folder(language: str) -> str:
    return "" if language == ENGLISH.language else f"{language}/"
