"""The templates on disk, and the server's environment for them in each language."""

from functools import cache
from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader

from capicua.i18n.catalogues import translator_for
from capicua.server.http.script_messages import GAME_FOLDERS, plural_forms, script_messages
from capicua.server.http.templates import new_environment

SERVER = Path(__file__).parent.parent


@cache
def environment(language: str) -> Environment:
    words = translator_for(language)
    jinja = new_environment(words, template_loader())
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
