"""Deals as the log stores them: tile by tile, so that a match outlives a change of shuffle."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from capicua.core.match import Match, start_match
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.core.tiles import tile_set

_TILES = {str(tile): tile for tile in tile_set(15)}


class DealJson(TypedDict):
    hands: list[list[str]]
    rest: list[str]
    lot: int


def new_secret() -> str:
    """Each is drawn afresh, so that a revealed one says nothing of the next."""
    return secrets.token_hex(32)


def deal_json(deal: Deal) -> DealJson:
    hands = [list(map(str, hand)) for hand in deal.hands]
    return {"hands": hands, "rest": list(map(str, deal.rest)), "lot": deal.lot}


def read_deal(stored: DealJson) -> Deal:
    hands = tuple(tuple(_TILES[name] for name in hand) for hand in stored["hands"])
    return Deal(hands, tuple(_TILES[name] for name in stored["rest"]), stored["lot"])


class Preface(NamedTuple):
    """The start of another match, from which a new table carries on."""

    deals: Sequence[Deal]
    """One for each round that the actions reach."""
    actions: Sequence[str]

    def stored(self) -> dict[str, Any]:
        return {"deals": list(map(deal_json, self.deals)), "actions": list(self.actions)}


def replay_preface(rules: Rules, stored: dict[str, Any]) -> Match:
    match = start_match(rules, lambda _, number: read_deal(stored["deals"][number - 1]))
    for action in stored["actions"]:
        match = match.apply(action)
    return match
