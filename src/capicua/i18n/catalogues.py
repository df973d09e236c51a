"""Builds a `Translator` from a language's .po files, and from Babel's data on that language."""

from collections.abc import Iterable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import get_args

from babel import Locale, negotiate_locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po

from capicua.i18n import LANGUAGES
from capicua.i18n.translator import NP_, ListStyle, Translator

LOCALES = Path(__file__).parent / "locales"


def best_language(wanted: Iterable[str]) -> str | None:
    """The first of these tags that we speak, with its region or without: `pt-BR` finds `pt`."""
    codes = {code.lower(): code for code in LANGUAGES}
    tags = (tag.lower().replace("_", "-") for tag in wanted)
    found = negotiate_locale(tags, codes, sep="-", aliases={})
    return codes[found] if found else None


@cache
def translator_for(language: str) -> Translator:
    """A message whose translation is fuzzy, or lacks a form, stays in English."""
    plural = plural_rule(language)
    messages = {
        key(entry): texts
        for _file, entry in catalogue(language)
        if all(texts := forms(entry.string))
        and len(texts) == (plural.num_plurals if entry.pluralizable else 1)
        and not entry.fuzzy
    }
    patterns = _locale(language).list_patterns
    lists = {style: dict(patterns[style]) for style in get_args(ListStyle)}
    return Translator(language, messages, plural.plural_expr, lists)


def plural_rule(language: str) -> Catalog:
    """What the files' `Plural-Forms` header says, or else Babel's rule for the language."""
    return next(iter(files(language).values()), Catalog(_locale(language)))


def catalogue(language: str) -> Iterator[tuple[Path, Message]]:
    """Every entry in a language's files."""
    for path, entries in files(language).items():
        yield from ((path, entry) for entry in entries if entry.id)


@cache
def files(language: str) -> dict[Path, Catalog]:
    """A language has one file for each feature."""
    paths = sorted((LOCALES / language).glob("*.po"))
    return {path: read_po(BytesIO(path.read_bytes()), _locale(language)) for path in paths}


def key(entry: Message) -> str:
    text = forms(entry.id)[0]
    return NP_(entry.context, text) if entry.context else text


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")
