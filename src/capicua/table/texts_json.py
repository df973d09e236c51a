"""The sentences that go with a view, in its reader's language. A page only shows them."""

from collections.abc import Iterable
from typing import TypedDict

from capicua.core.rules import Rules
from capicua.core.scoring import Award
from capicua.core.settle import Result
from capicua.core.view import View
from capicua.i18n import Translator, awards, refusals
from capicua.i18n.names import GAMES
from capicua.i18n.translator import capitalized


class AwardText(TypedDict):
    label: str
    arithmetic: str


class RefusalsJson(TypedDict):
    out_of_turn: str
    tiles: dict[str, str]
    draw: str | None
    ends: dict[str, str]


class SayingsJson(TypedDict):
    """Empty where the game's players have no word of their own."""

    blocked: str
    loser: str
    """It leaves `{name}` for the side with the highest total of penalties."""


def sayings(_: Translator, rules: Rules) -> SayingsJson:
    game = GAMES.get(rules.variant)
    return {
        "blocked": _(game.blocked) if game and game.blocked else "",
        "loser": _(game.loser, name="{name}") if game and game.loser and rules.lowest_wins else "",
    }


def award_texts(_: Translator, rules: Rules, earned: Iterable[Award]) -> list[AwardText]:
    return [
        {
            "label": capitalized(awards.explained(_, rules, award)),
            "arithmetic": _typeset(awards.arithmetic(_, rules, award)),
        }
        for award in earned
    ]


def verdict(_: Translator, rules: Rules, result: Result) -> str:
    notes = (awards.block_verdict(_, rules, result), awards.lone_blank(_, rules, result))
    return _typeset(" ".join(filter(None, notes)))


def refusals_json(_: Translator, view: View | None) -> RefusalsJson:
    """There is no view before the first deal."""
    return {
        "out_of_turn": refusals.out_of_turn(_, view),
        "tiles": refusals.unplayable_tiles(_, view) if view else {},
        "draw": refusals.cannot_draw(_, view) if view else None,
        "ends": refusals.closed_ends(_, view) if view else {},
    }


def _typeset(text: str) -> str:
    """A true minus sign, and no line break beside an equals sign."""
    return text.replace(" - ", " \N{MINUS SIGN} ").replace(" = ", "\xa0=\xa0")
