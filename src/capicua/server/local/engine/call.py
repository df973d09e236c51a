"""One call from a page, and its reply."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from jinja2 import Environment

from capicua.core.errors import CapicuaError, quoted
from capicua.i18n import LANGUAGES, Translator
from capicua.progress.entries import Entry, read_entries
from capicua.progress.history import Progress
from capicua.server.local.engine.addresses import Addresses


@dataclass(frozen=True)
class Call:
    words: Translator
    values: Mapping[str, str]
    saved: str
    """The text of the match or the sheet that it is about, if any."""
    now: int
    templates: Environment
    addresses: Addresses

    @property
    def progress(self) -> Progress:
        """On the device, if the page sent it."""
        return Progress(read_entries(self.values.get("progress", "")))

    def number(self, name: str) -> int:
        text = self.values.get(name, "")
        if not (text.isdecimal() and len(text) < 10):
            raise CapicuaError(
                "{option} must be a whole number, not {value}", option=name, value=quoted(text)
            )
        return int(text)

    def link(self, url: str) -> str:
        return self.addresses.link(url, "/", self.words.language)

    def render(self, template: str, path: str, /, **values: object) -> str:
        """The page that the server has at `path`."""
        language, addresses = self.words.language, self.addresses
        html = self.templates.get_template(template).render(
            path=path,
            switches={code: f"?lang={code}" for code in LANGUAGES if code != language},
            serverless=bool(addresses.version),
            exported=addresses.exported,
            **values,
        )
        return addresses.relocate(html, path, language)


class Saved(NamedTuple):
    """What the browser is to store."""

    code: str
    text: str
    card: Mapping[str, Any]
    """What a list shows of it, in no language, without starting the engine."""


class Reply(NamedTuple):
    answer: Any
    """For the page. What is `saved` never leaves the worker."""
    saved: Saved | None = None
    entries: Sequence[Entry] = ()
    """To add to the player's progress."""


Handler = Callable[[Call], Reply]
