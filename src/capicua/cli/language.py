"""The language of a command: the one asked for, or else the system's."""

import ctypes
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from capicua.core.errors import CapicuaError, quoted

if TYPE_CHECKING:
    from capicua.server.i18n import Translator

Language = Annotated[
    str | None, typer.Option("--lang", help="en or es.", show_default="the system's")
]


@contextmanager
def speaking(language: str | None) -> Iterator["Translator"]:
    """A refusal in the block is given in that language too."""
    from capicua.server.i18n import LANGUAGES, negotiate, translator_for

    if language is None:
        language = negotiate(_system_locale())
    if language.lower() not in LANGUAGES:
        known = " or ".join(LANGUAGES)
        raise CapicuaError("--lang is {known}, not {value}", known=known, value=quoted(language))
    words = translator_for(language.lower())
    try:
        yield words
    except CapicuaError as error:
        raise CapicuaError(words.error(error)) from error


def _system_locale() -> str:
    """As in `es_MX`. Windows sets none of the variables, though a shell on it may."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, settings), "")
    if sys.platform == "win32" and not chosen:
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return chosen
