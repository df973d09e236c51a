"""The language of a command: the one asked for, or else the system's."""

import ctypes
import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from capicua.core.errors import CapicuaError, quoted
from capicua.i18n import ENGLISH, LANGUAGES, Translator

_KNOWN = ENGLISH.join(list(LANGUAGES), "or")

Language = Annotated[
    str | None, typer.Option("--lang", help=f"{_KNOWN}.", show_default="the system's")
]


@contextmanager
def in_language(language: str | None) -> Iterator[Translator]:
    """A refusal in the block is given in that language too."""
    from capicua.i18n.catalogues import best_language, translator_for

    if language is None:
        # A POSIX locale may end in an encoding or a modifier: `es_ES.UTF-8@euro`.
        language = best_language(re.split("[.@]", _system_locale())[:1]) or "en"
    if not (chosen := best_language([language])):
        raise CapicuaError("--lang is {known}, not {value}", known=_KNOWN, value=quoted(language))
    words = translator_for(chosen)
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
