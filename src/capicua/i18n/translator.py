"""Looks a message up in one language, and fills in its values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from gettext import c2py
from typing import Literal

from capicua.core.errors import CapicuaError

# As in gettext, the key of a message with a context is the context, this, and the text.
CONTEXT_END = "\x04"

ListStyle = Literal["standard", "or"]

_ENGLISH_PLURAL = "(n != 1)"
_ENGLISH_LISTS = {
    style: {"2": f"{{0}} {word} {{1}}", "end": f"{{0}}, {word} {{1}}"}
    | dict.fromkeys(("start", "middle"), "{0}, {1}")
    for style, word in (("standard", "and"), ("or", "or"))
}
_compiled = cache(c2py)


def N_(text: str) -> str:
    """Mark text that is kept in a table now and translated later."""
    return text


def NP_(context: str, text: str) -> str:
    """The key of a message with a context. Like `N_`, it marks the message for later."""
    return context + CONTEXT_END + text


@dataclass(frozen=True)
class Translator:
    """Called `_` wherever it is used, so that the messages can be found.

    Its fields are plain data: `Translator(**data)` rebuilds one from the JSON of `asdict`.
    """

    language: str = "en"
    messages: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)
    """By key: a message's one form, or its plural forms."""
    plural: str = _ENGLISH_PLURAL
    """Which form suits `n`, as a gettext expression."""
    lists: Mapping[str, Mapping[str, str]] = field(default_factory=lambda: _ENGLISH_LISTS)
    """By style: the patterns that join two items, as Unicode's CLDR names them."""

    def __call__(self, text: str, /, **values: object) -> str:
        template = self.template(text)
        return template.format(**values) if values else template

    def pgettext(self, context: str, text: str, /, **values: object) -> str:
        return self(NP_(context, text), **values)

    def ngettext(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self.plural_template(one, many, n).format(n=n, **values)

    def npgettext(self, context: str, one: str, many: str, n: int, /, **values: object) -> str:
        return self.ngettext(NP_(context, one), many, n, **values)

    def error(self, error: CapicuaError) -> str:
        values = {
            name: self.error(value) if isinstance(value, CapicuaError) else value
            for name, value in error.values.items()
        }
        return self(error.template, **values)

    def join(self, items: Sequence[str], style: ListStyle = "standard") -> str:
        """As in "a, b, and c"."""
        patterns = self.lists[style]
        if len(items) < 3:
            return patterns["2"].format(*items) if items[1:] else "".join(items)
        text = patterns["start"].format(*items[:2])
        for item in items[2:-1]:
            text = patterns["middle"].format(text, item)
        return patterns["end"].format(text, items[-1])

    def template(self, text: str) -> str:
        return self.messages[text][0] if text in self.messages else _english(text)

    def plural_template(self, one: str, many: str, n: int) -> str:
        if one in self.messages:
            return self.messages[one][self.plural_form(n)]
        return (_english(one), many)[ENGLISH.plural_form(n)]

    def plural_form(self, n: int) -> int:
        return _compiled(self.plural)(abs(n))


ENGLISH = Translator()


def sentence(clause: str) -> str:
    """Errors are worded as clauses: give one a capital and a full stop."""
    return capitalized(clause) + ("" if clause.endswith((".", "?", "!")) else ".")


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def _english(key: str) -> str:
    return key.split(CONTEXT_END, 1)[-1]
