"""The reader's language, and what we say in it. The English text is each message's key."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from babel.lists import format_list
from babel.messages.catalog import Message
from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

from capicua.core.errors import CapicuaError

LANGUAGES = {"en": "English", "es": "Español"}
# The name of both the query parameter that switches language and the cookie that keeps it.
SWITCH = "lang"
LOCALES = Path(__file__).parent / "locales"
STATIC = Path(__file__).parent / "static"

# "game|Draw" and "Draw" are two messages with the same English text.
_CONTEXT = re.compile(r"^[a-z]+\|")
_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_SCRIPT_CALL = re.compile(rf"(?<![\w.$])(?:t|tn|N_)\(\s*{_STRING}")
_ACCEPTED = re.compile(r"([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?")


def N_(text: str) -> str:
    """Mark text that is kept in a table now and translated later."""
    return text


@dataclass(frozen=True)
class Translator:
    """Called `_` wherever it is used, so that the messages can be found."""

    language: str
    # A message's forms: one, or the singular and the plural.
    messages: Mapping[str, tuple[str, ...]]

    def __call__(self, text: str, /, **values: object) -> str:
        template = self.template(text)
        return template.format(**values) if values else template

    def ngettext(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self.plural_template(one, many, n).format(n=n, **values)

    def error(self, error: CapicuaError) -> str:
        values = {
            name: self.error(value) if isinstance(value, CapicuaError) else value
            for name, value in error.values.items()
        }
        return self(error.template, **values)

    def join(self, items: list[str], style: Literal["standard", "or"] = "standard") -> str:
        """As in "a, b, and c"."""
        return format_list(items, style, self.language)

    def template(self, text: str) -> str:
        return self.messages[text][0] if text in self.messages else _CONTEXT.sub("", text)

    def plural_template(self, one: str, many: str, n: int) -> str:
        forms = self.messages.get(one) or (_CONTEXT.sub("", one), many)
        return forms[0 if n == 1 else -1]


def translator(connection: HTTPConnection) -> Translator:
    """For a request or a socket: the switch if it was ever used, else the browser's language."""
    for choice in (connection.query_params.get(SWITCH), connection.cookies.get(SWITCH)):
        if choice in LANGUAGES:
            return translator_for(choice)
    return translator_for(negotiate(connection.headers.get("accept-language", "")))


def negotiate(accept_language: str) -> str:
    offers = [_ACCEPTED.match(part.strip()) for part in accept_language[:500].lower().split(",")]
    ranked = [(offer[1], float(offer[2] or 1)) for offer in offers if offer]
    known = [(language, rank) for language, rank in ranked if language in LANGUAGES and rank]
    return max(known, key=lambda offer: offer[1], default=("en", 1))[0]


@cache
def translator_for(language: str) -> Translator:
    messages = {forms(m.id)[0]: forms(m.string) for _file, m in catalogue(language)}
    return Translator(language, {key: texts for key, texts in messages.items() if all(texts)})


def catalogue(language: str) -> Iterator[tuple[Path, Message]]:
    """Every entry in a language's files, which hold one area each."""
    for path in sorted((LOCALES / language).glob("*.po")):
        with path.open("rb") as file:
            entries = read_po(file, locale=language)
        yield from ((path, message) for message in entries if message.id)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def script_keys(source: str) -> list[str]:
    """The messages that a JavaScript file asks for."""
    return [re.sub(r"\\(.)", r"\1", literal[1:-1]) for literal in _SCRIPT_CALL.findall(source)]


@cache
def script_messages(language: str) -> dict[str, tuple[str, ...]]:
    """The part of a language that the browser needs."""
    messages = translator_for(language).messages
    sources = (path.read_text("utf-8") for path in STATIC.rglob("*.js")) if messages else ()
    return {key: messages[key] for text in sources for key in script_keys(text) if key in messages}
