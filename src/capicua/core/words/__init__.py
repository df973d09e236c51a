"""The words that records and typed moves are read in: one module for each language.

A module's `WORDS` gives a regular expression for each meaning, or several where they capture a
name. They are matched in lower case and without accents, though a move may keep its accents.
`en.py` has every section, and says what each is for. Another language may leave any meaning out.
"""

import re
from collections.abc import Iterator
from functools import cache

from capicua.core.words import en, es, pt

_MODULES = (en, es, pt)
LANGUAGES: dict[str, dict[str, dict[str, str | list[str]]]] = {
    module.__name__.rpartition(".")[2]: module.WORDS for module in _MODULES
}

# In formats 1 to 3, English and Spanish words may hide a player's name. Those of a later language
# give way to the name, so that a record which was stored before reads the same.
RESERVED_LANGUAGES = tuple(LANGUAGES)[:2]

Languages = tuple[str, ...]


def phrases(section: str, languages: Languages = (*LANGUAGES,)) -> Iterator[tuple[str, str]]:
    """Each meaning in a section, with one of its patterns."""
    for language in languages:
        for meant, given in LANGUAGES[language].get(section, {}).items():
            yield from ((meant, each) for each in ([given] if isinstance(given, str) else given))


@cache
def pattern(section: str, meant: str, languages: Languages = (*LANGUAGES,)) -> str:
    """A group that matches all the ways to say one thing."""
    ways = [each for key, each in phrases(section, languages) if key == meant]
    return f"(?:{'|'.join(ways) or '(?!)'})"


def meaning(section: str, text: str, languages: Languages = (*LANGUAGES,)) -> str | None:
    """What the whole of `text` means, in a section whose patterns capture nothing."""
    meanings, matcher = _matcher(section, languages)
    found = matcher.fullmatch(text)
    return meanings[found.lastindex - 1] if found and found.lastindex else None


def languages_of(section: str, text: str) -> Languages:
    """The languages in which `text` means something."""
    return tuple(language for language in LANGUAGES if meaning(section, text, (language,)))


def is_word(meant: str, text: str) -> bool:
    """Whether `text` is one of the small words."""
    return bool(re.fullmatch(word(meant), text))


def word(meant: str, languages: Languages = (*LANGUAGES,)) -> str:
    """The pattern of one of the small words, which may have several meanings each."""
    return pattern("small words", meant, languages)


@cache
def _matcher(section: str, languages: Languages) -> tuple[list[str], re.Pattern[str]]:
    found = list(phrases(section, languages))
    return [meant for meant, _ in found], re.compile("|".join(f"({each})" for _, each in found))
