"""A game's name as people write it, in English or in Spanish."""

import re

from capicua.notation.text.names import folded

_SPANISH = {
    "sin-robo": "block",
    "con-robo": "draw",
    "todos-los-cincos": "all-fives",
    "cincos-y-treses": "fives-and-threes",
    "por-parejas": "partnership",
    "parejas": "partnership",
    "cubano": "cuban",
    "puertorriqueno": "puerto-rican",
    "dominicano": "dominican",
    "jamaiquino": "jamaican",
    "tren-mexicano": "mexican-train",
    "pata-de-gallina": "chicken-foot",
}


def game_name(text: str) -> str:
    """The preset's own name, if `text` means one: `Mexican Train`, `tren mexicano`."""
    name = re.sub("[ _]", "-", folded(text).strip('"“”.,;'))
    return _SPANISH.get(name, name)
