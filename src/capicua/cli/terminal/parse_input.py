"""Turns a line typed at the prompt, into a command or an action's text."""

import re

from capicua.core.spelling import plain_move
from capicua.core.view import View
from capicua.core.words import meaning, phrases
from capicua.i18n import ENGLISH, Translator
from capicua.notation.text.names import folded

_BARE_NUMBERS = re.compile(r"([0-9]{1,2})[ ,]+([0-9]{1,2})(?![0-9])(.*)")
_SIDE = "|".join(side for _, side in phrases("sides"))
_NAMED_END = re.compile(rf"(.*[0-9\])>])[ @]([a-z]{{1,2}}|{_SIDE})(>[0-9]+)?")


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
        tile, end, outer = named.groups("")
        text = f"{tile}@{end if view.rules.has_centre else meaning('sides', end) or end}{outer}"
    return meaning("commands", text) or meaning("actions", text) or text


def _names_an_end(text: str, view: View) -> bool:
    """Any other letter keeps its usual meaning: `q` still leaves, and `h` still hints."""
    letters = (end.letter.lower() for end in view.open_ends)
    end = text.lstrip("@")
    return end in (*letters, *map(str, range(view.rules.max_pip + 1))) or bool(
        meaning("sides", end)
    )
