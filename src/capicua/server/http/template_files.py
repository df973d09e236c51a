"""The templates on disk, and the server's environment for them in each language."""

from functools import cache
from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader
from jinja2.bccache import Bucket, BytecodeCache

from capicua.i18n import Translator
from capicua.i18n.catalogues import translator_for
from capicua.server.http.script_messages import GAME_FOLDERS, plural_forms, script_messages
from capicua.server.http.templates import new_environment

SERVER = Path(__file__).parent.parent


class _Compiled(BytecodeCache):
    """A template compiles to the same code in every language, so it is compiled for the first."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def language_environment(words: Translator, loader: BaseLoader) -> Environment:
    jinja = new_environment(words, loader)
    jinja.bytecode_cache = _COMPILED
    return jinja


@cache
def environment(language: str) -> Environment:
    words = translator_for(language)
    jinja = language_environment(words, template_loader())
    jinja.globals.update(
        script_messages=script_messages(language),
        messages_without_game=script_messages(language, GAME_FOLDERS),
        plural_forms=plural_forms(words),
    )
    return jinja


def template_loader() -> BaseLoader:
    """`tables/page.html` is in `tables/templates/`. What all share is in `templates/`."""
    features = {each.parent.name: FileSystemLoader(each) for each in SERVER.glob("*/templates")}
    return ChoiceLoader([PrefixLoader(features), FileSystemLoader(SERVER / "templates")])
