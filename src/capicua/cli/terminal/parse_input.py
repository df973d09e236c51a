"""What a person types at the prompt, in either language, as the rules would have it."""

import re

from capicua.core.spelling import plain_move
from capicua.core.view import View
from capicua.notation.text.names import folded

_ALSO = {
    "draw": "d robar",
    "pass": "p pasar",
    "yield": "cedo ceder",
    "stop": "paro parar",
    "claim": "canto cantar",
    "hint": "h pista",
    "unseen": "ocultas",
    "table": "score mesa marcador",
    "help": "? ayuda",
    "quit": "q exit salir",
}
_WORDS = {typed: word for word, others in _ALSO.items() for typed in others.split()}
_SIDES = {"left": "a", "right": "b", "izquierda": "a", "derecha": "b"}
_BARE_NUMBERS = re.compile(r"([0-9]{1,2})[ ,]+([0-9]{1,2})(?![0-9])(.*)")
_NAMED_END = re.compile(rf"(.*[0-9\])>])[ @]([a-z]{{1,2}}|{'|'.join(_SIDES)})")


def understood(line: str, view: View, unplaced: object = None) -> str:
    """A command or an action. `unplaced` is a tile whose end the player has just been asked for."""
    typed = folded(line[:200])
    if unplaced and _names_an_end(typed, view):
        typed = f"{unplaced} on {typed.lstrip('@')}"
    # At a prompt there is only one tile, so `6 4` and `6-4 b` can be understood as well.
    if numbers := _BARE_NUMBERS.fullmatch(typed):
        typed = "{}-{}{}".format(*numbers.groups())
    typed = plain_move(typed)
    if named := _NAMED_END.fullmatch(typed):
        tile, end = named.groups()
        typed = f"{tile}@{end if view.rules.has_centre else _SIDES.get(end, end)}"
    return _WORDS.get(typed, typed)


def _names_an_end(typed: str, view: View) -> bool:
    """Any other letter keeps its usual meaning: `q` still leaves, and `h` still hints."""
    letters = (end.letter.lower() for end in view.open_ends)
    return typed.lstrip("@") in (*letters, *_SIDES, *map(str, range(view.rules.max_pip + 1)))
