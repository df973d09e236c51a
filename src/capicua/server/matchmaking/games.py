"""The tables at which quick match plays each game."""

from functools import cache

from capicua.core.errors import RulesError
from capicua.core.rules import Rules
from capicua.core.variants import VARIANTS
from capicua.core.variants import rules as preset
from capicua.server.errors import Refusal


@cache
def quick_rules(variant: str, pairs: bool) -> Rules:
    """The default rules. A game for two may also be played in pairs; any other has one table."""
    default = preset(variant)
    if default.teams and not pairs:
        raise Refusal("quick match has that game only in pairs")
    if default.teams == pairs:
        return default
    if default.players > 2:
        raise Refusal("quick match does not have that game in pairs")
    try:
        return preset(variant, players=4, teams=True)
    except RulesError:
        raise Refusal("that game is not played in pairs") from None


def quick_games(pairs: bool) -> list[str]:
    def offered(variant: str) -> bool:
        try:
            return bool(quick_rules(variant, pairs))
        except Refusal:
            return False

    return list(filter(offered, VARIANTS))
