"""Turns a line typed at the prompt, into a command or an action's text."""

import re
from typing import NamedTuple

from capicua.core.actions import Play, read_action
from capicua.core.spelling import plain_move
from capicua.core.view import View
from capicua.core.words import meaning, phrases
from capicua.i18n import ENGLISH, Translator
from capicua.notation.text.names import folded

_BARE_NUMBERS = re.compile(r"([0-9]{1,2})[ ,]+([0-9]{1,2})(?![0-9])(.*)")
_WAY_ROUND = re.compile(r" ?> ?([0-9]{1,2})$")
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
        "rules": _.pgettext("typed", "rules"),
        "help": _.pgettext("typed", "help"),
        "quit": _.pgettext("typed", "quit"),
    }


class Unplaced(NamedTuple):
    """A play that could mean several, about which the player has just been asked."""

    play: Play
    needs_outer: bool = False
    """Its end is settled, and the question is which way round it lies."""

    @classmethod
    def of(cls, text: str, view: View) -> "Unplaced":
        play = read_action(text, view.rules.max_pip)
        assert isinstance(play, Play)
        ways = [way for way in view.actions if isinstance(way, Play) and way.tile == play.tile]
        has_end = play.end is not None or len({way.end for way in ways}) == 1
        return cls(play, has_end and play.outer is None and ways[0].outer is not None)

    def completed(self, answer: str, view: View) -> str:
        """`answer` itself, if it is no answer to the question."""
        if self.needs_outer:
            outer = answer.lstrip("> ")
            return f"{self.play}>{outer}" if outer.isdecimal() else answer
        answer = answer.removeprefix("@")
        if not _names_an_end(re.split("[ >]", answer)[0], view):
            return answer
        way = "" if self.play.outer is None else f">{self.play.outer}"
        return f"{self.play.tile} on {answer}{way}"


def parse_input(
    line: str, view: View, unplaced: Unplaced | None = None, _: Translator = ENGLISH
) -> str:
    """A command or an action."""
    text = folded(line[:200])
    if unplaced:
        text = unplaced.completed(text, view)
    if word := {folded(typed): word for word, typed in typed_words(_).items()}.get(text):
        return word
    # At a prompt there is only one tile, so `6 4` and `6-4 b` can be understood as well.
    if numbers := _BARE_NUMBERS.fullmatch(text):
        text = "{}-{}{}".format(*numbers.groups())
    text = plain_move(_WAY_ROUND.sub(r" leaving \1", text))
    if named := _NAMED_END.fullmatch(text):
        tile, end, outer = named.groups("")
        text = f"{tile}@{end if view.rules.has_centre else meaning('sides', end) or end}{outer}"
    return meaning("commands", text) or meaning("actions", text) or text


def _names_an_end(end: str, view: View) -> bool:
    """Any other letter keeps its usual meaning: `q` still leaves, and `h` still hints."""
    letters = (end.letter.lower() for end in view.open_ends)
    return end in (*letters, *map(str, range(view.rules.max_pip + 1))) or bool(
        meaning("sides", end)
    )
