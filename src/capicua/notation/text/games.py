"""A game's name as people write it, in any language."""

import re

from capicua.core.words import meaning
from capicua.notation.text.names import folded


def game_name(text: str) -> str:
    """The preset's own name, if `text` means one: `Mexican Train`, `tren mexicano`."""
    name = re.sub("[ _]", "-", folded(text).strip('"“”.,;'))
    return meaning("games", name) or name
