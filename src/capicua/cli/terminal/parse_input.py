"""Turns a line typed at the prompt, into a command or an action's text."""

import re

from capicua.core.spelling import plain_move
from capicua.core.view import View
from capicua.i18n import ENGLISH, Translator
from capicua.notation.text.names import folded

# Understood in every language, besides that language's `typed_words`.
_ALIASES = {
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
_WORDS = {text: word for word, others in _ALIASES.items() for text in others.split()}
_SIDES = {"left": "a", "right": "b", "izquierda": "a", "derecha": "b"}
_BARE_NUMBERS = re.compile(r"([0-9]{1,2})[ ,]+([0-9]{1,2})(?![0-9])(.*)")
_NAMED_END = re.compile(rf"(.*[0-9\])>])[ @]([a-z]{{1,2}}|{'|'.join(_SIDES)})")


def typed_words(_: Translator) -> dict[str, str]:
    """Each command, and each action that is a word, as it is typed in that language."""
    return {
        "draw": _.pgettext("typed", "draw"),
        "pass": _.pgettext("typed", "pass"),
        "yield": _.pgettext("typed", "yield"),
        "stop": _.pgettext("typed", "stop"),
        "claim": _.pgettext("typed", "claim"),
        "hint": _.pgettext("typed", "hint"),
        "unseen": _.pgettext("typed", "unseen"),
        "table": _.pgettext("typed", "table"),
        "help": _.pgettext("typed", "help"),
        "quit": _.pgettext("typed", "quit"),
    }


def parse_input(line: str, view: View, unplaced: object = None, _: Translator = ENGLISH) -> str:
    """A command or an action. `unplaced` is a tile whose end the player has just been asked for."""
    text = folded(line[:200])
    if unplaced and _names_an_end(text, view):
        text = f"{unplaced} on {text.lstrip('@')}"
    if word := {folded(typed): word for word, typed in typed_words(_).items()}.get(text):
        return word
    # At a prompt there is only one tile, so `6 4` and `6-4 b` can be understood as well.
    if numbers := _BARE_NUMBERS.fullmatch(text):
        text = "{}-{}{}".format(*numbers.groups())
    text = plain_move(text)
    if named := _NAMED_END.fullmatch(text):
        tile, end = named.groups()
        text = f"{tile}@{end if view.rules.has_centre else _SIDES.get(end, end)}"
    return _WORDS.get(text, text)


def _names_an_end(text: str, view: View) -> bool:
    """Any other letter keeps its usual meaning: `q` still leaves, and `h` still hints."""
    letters = (end.letter.lower() for end in view.open_ends)
    return text.lstrip("@") in (*letters, *_SIDES, *map(str, range(view.rules.max_pip + 1)))
