"""Deals as the log stores them: tile by tile, so that a match outlives a change of shuffle."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from capicua.core.actions import Yield
from capicua.core.opening import Lead, Opening
from capicua.core.round import Round, open_round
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


class StartPosition(NamedTuple):
    """A round as far as it has been played, from which a table carries on."""

    opening: Opening
    deal: Deal
    actions: Sequence[str]

    @classmethod
    def of(cls, round_: Round) -> "StartPosition":
        opening, moves = round_.opening, round_.moves
        if moves and isinstance(moves[0].action, Yield):
            # Yielding rewrote the lead.
            opening = opening._replace(lead=Lead(moves[0].seat, earned=True))
        return cls(opening, round_.dealt, [str(move.action) for move in moves])

    def stored(self) -> dict[str, Any]:
        number, scores, lead, _ = self.opening
        start = {"round": number, "scores": list(scores), "lead": lead._asdict()}
        return start | {"deal": deal_json(self.deal), "actions": list(self.actions)}


def replay_position(rules: Rules, stored: dict[str, Any]) -> Round:
    deal, lead = read_deal(stored["deal"]), Lead(**stored["lead"])
    round_ = open_round(rules, deal, stored["round"], tuple(stored["scores"]), lead)
    for action in stored["actions"]:
        round_ = round_.apply(action)
    return round_
