"""The part of a language that a page sends to its scripts."""

import re
from functools import cache

from capicua.i18n import NP_, Translator
from capicua.i18n.catalogues import translator_for
from capicua.server.http.static_files import STATIC

_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
# Babel's JavaScript extractor finds the same, but too slowly for a first request.
_CALL = re.compile(rf"(?<![\w.$])(?:(?:t|tn|N_)\(|(?:tp|NP_)\(\s*{_STRING},)\s*{_STRING}")
# The folders whose messages only a page with a game on it needs.
GAME_FOLDERS = ("analysis_board", "board", "pad", "play", "puzzles", "review")


@cache
def script_messages(language: str, without: tuple[str, ...] = ()) -> dict[str, list[str]]:
    messages = translator_for(language).messages
    folders = (folder for folder in (STATIC / "js").iterdir() if folder.name not in without)
    paths = sorted(path for folder in folders for path in folder.rglob("*.js")) if messages else ()
    sources = (path.read_text("utf-8") for path in paths)
    keys = (key for source in sources for key in script_keys(source))
    return {key: list(messages[key]) for key in keys if key in messages}


def script_keys(source: str) -> list[str]:
    """The messages that a JavaScript file asks for."""
    return [
        NP_(_unquoted(context), _unquoted(text)) if context else _unquoted(text)
        for context, text in _CALL.findall(source)
    ]


def plural_forms(_: Translator) -> str:
    """The form of each number below 200, a digit each. Larger ones go by their last two digits.

    A script may not evaluate the rule, and `Intl.PluralRules` does not always agree with it.
    """
    return "".join(str(_.plural_form(n)) for n in range(200))


def _unquoted(literal: str) -> str:
    return re.sub(r"\\(.)", r"\1", literal[1:-1])
