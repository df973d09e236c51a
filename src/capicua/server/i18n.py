"""Chooses the language of a request."""

import re

from starlette.requests import HTTPConnection

from capicua.i18n import NP_, Translator, catalogues

# The name of both the query parameter that switches language and the cookie that keeps it.
SWITCH = "lang"

_ACCEPTED = re.compile(r"([a-z][\w-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


def translator(connection: HTTPConnection) -> Translator:
    """For a request or a socket: the switch if it was ever used, else the browser's language."""
    for choice in (connection.query_params.get(SWITCH), connection.cookies.get(SWITCH)):
        if choice and (language := catalogues.best_language([choice])):
            return catalogues.translator_for(language)
    return catalogues.translator_for(negotiate(connection.headers.get("accept-language", "")))


def negotiate(accept_language: str) -> str:
    return catalogues.best_language(accepted(accept_language)) or "en"


def accepted(accept_language: str) -> list[str]:
    """The browser's language tags, best first."""
    offers = [_ACCEPTED.match(part.strip()) for part in accept_language[:500].lower().split(",")]
    ranked = [(offer[1], float(offer[2] or 1)) for offer in offers if offer]
    ranked.sort(key=lambda offer: -offer[1])
    return [tag for tag, rank in ranked if rank]


def translator_for(language: str) -> Translator:
    """For programs written against 0.1, which put a context before a bar: `_("game|Draw")`."""
    return _BarContexts(**vars(catalogues.translator_for(language)))


class _BarContexts(Translator):
    def template(self, text: str) -> str:
        return super().template(_key(text))

    def plural_template(self, one: str, many: str, n: int) -> str:
        return super().plural_template(_key(one), many, n)


def _key(text: str) -> str:
    return re.sub(r"^([a-z]+)\|", lambda found: NP_(found[1], ""), text)
