"""What a page needs in a game with matadors, where an end does not take its own number."""

from typing import TypedDict

from capicua.core.evidence import lacked, not_held
from capicua.core.masks import tiles_in
from capicua.core.view import View
from capicua.i18n import Translator
from capicua.i18n.matadors import lacking, needed, taken_by


class MatadorsJson(TypedDict):
    tiles: list[list[int]]
    """All of them, as pairs of numbers: a view's text never names a hidden tile."""
    takes: list[int | None]
    """By the number on an end, the half that it takes; `None` if only a matador will do."""
    needed: str
    """What the ends take now."""
    voids: list[str]
    """By seat, what it is known not to hold."""
    lacked: dict[str, str]
    """By the index of a pass or a draw, what its player had none of."""


def matadors_json(_: Translator, view: View) -> MatadorsJson | None:
    rules = view.rules
    if not rules.matadors:
        return None
    masks = enumerate(lacked(rules, move) for move in view.moves)
    return {
        "tiles": list(map(list, tiles_in(rules.fit.wild))),
        "takes": [taken_by(rules, number) for number in range(rules.max_pip + 1)],
        "needed": needed(_, rules, view.ends),
        "voids": [lacking(_, rules, mask) for mask in not_held(view)],
        "lacked": {str(at): lacking(_, rules, mask) for at, mask in masks if mask},
    }
