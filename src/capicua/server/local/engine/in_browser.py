"""The engine as the worker starts it, from the archive that `local/archive.py` makes."""

import json
import pkgutil
from functools import cache
from pathlib import Path

from jinja2 import Environment, ModuleLoader

from capicua.i18n import Translator
from capicua.server.http.templates import new_environment
from capicua.server.local.engine.addresses import Addresses
from capicua.server.local.engine.dispatch import Engine

# Beside this module, in the archive.
TRANSLATORS, ADDRESSES, TEMPLATES = "translators.json", "addresses.json", "compiled"


def start(language: str) -> Engine:
    """It has been used once, so that a snapshot taken now holds all that a game needs."""
    translators, addresses = (
        json.loads(pkgutil.get_data(__name__, name) or b"") for name in (TRANSLATORS, ADDRESSES)
    )

    @cache
    def languages(code: str) -> tuple[Translator, Environment]:
        words = Translator(**translators[code])
        return words, new_environment(words, ModuleLoader(Path(__file__).parent / TEMPLATES))

    engine = Engine(languages, Addresses(**addresses))
    for path in ("/", "/new"):
        engine.reply("form", language, {"path": path}, "")
    saved = engine.reply("match.start", language, {"query": "level=hard"}, "")["saved"]
    engine.reply("match.open", language, {}, saved["text"])
    return engine
