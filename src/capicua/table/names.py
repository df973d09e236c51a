"""What players type as their names, made safe to show beside other text."""

import re
import unicodedata

from capicua.core.errors import CapicuaError

NAME_LENGTH = 30

# Controls, halves of surrogate pairs, and the marks that turn the direction of nearby text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
# Letters and signs by their category, but drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def plain_line(text: str) -> str:
    """Someone's words on one line, with nothing in them that acts on the text around."""
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text)).split())


def typed_name(text: str, limit: int = NAME_LENGTH) -> str:
    """The name, or "" if nothing of it would show."""
    name = plain_line(text)
    if len(name) > limit:
        raise CapicuaError("a name can have at most {limit} characters", limit=limit)
    shows = any(unicodedata.category(letter)[0] in "LNPS" for letter in set(name) - set(_BLANKS))
    return name if shows else ""
