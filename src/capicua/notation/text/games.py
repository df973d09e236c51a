"""A game's name as people write it, in any language."""

import re

from capicua.core.words import meaning
from capicua.i18n.regions import OTHER_NAMES
from capicua.notation.text.names import folded


def game_name(text: str) -> str:
    """The preset's own name, if `text` means one: `Mexican Train`, `tren mexicano`, `Козёл`."""
    name = titled_game(text)
    others = (game for game, names in OTHER_NAMES.items() if name in map(_hyphenated, names))
    return next(others, name)


def titled_game(text: str) -> str:
    """As `game_name`, but not by a game's other names, which could be a record's title."""
    name = _hyphenated(text)
    return meaning("games", name) or name


def _hyphenated(text: str) -> str:
    return re.sub("[ _]", "-", folded(text).strip('"“”.,;'))
