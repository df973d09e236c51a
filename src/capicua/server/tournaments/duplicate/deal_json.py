"""A duplicate round's proofs, and an open deal with what every table made of it, as JSON."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from capicua.core.actions import Play
from capicua.core.round import Round as Played
from capicua.server.tournaments.online.results import result_of
from capicua.table.state import Table as Match
from capicua.table.stored import DealJson, deal_json
from capicua.tournaments.ranking.matchpoints import DealScore, deal_scores
from capicua.tournaments.state import Round, Table, Tournament


class GivenEntropyJson(TypedDict):
    entrant: int
    value: str


class SharedDealsJson(TypedDict):
    round: int
    takes_entropy: bool
    commitments: list[str]
    entropy: list[GivenEntropyJson]
    secrets: list[str]
    """Of the deals that are open."""


class ComparedSideJson(TypedDict):
    entrants: list[int]
    points: int
    net: int | None
    matchpoints: int | None
    """None where the side is not compared: a bot played for it, or the staff set the result."""
    top: int | None
    percent: float | None


class ComparedTableJson(TypedDict):
    number: int
    code: str
    lead: str | None
    """The first tile that a player laid."""
    ending: str
    winner: int | None
    sides: list[ComparedSideJson]


class SameTilesJson(DealJson):
    leader: int
    tables: list[ComparedTableJson]
    """By the first side's result, best first."""


class ComparedDealJson(TypedDict):
    round: int
    deal: int
    open_deals: int
    groups: list[SameTilesJson]
    """One for each size of table, largest first."""
    unplayed: list[int]
    """The tables that never finished it."""


def compared_json(
    state: Tournament, round: Round, deal: int, open_deals: int, matches: Mapping[int, Match]
) -> ComparedDealJson:
    """`matches` are by table, and hold only their open deals."""
    played = {
        number: each.match.rounds[deal - 1]
        for number, each in matches.items()
        if each.match and len(each.match.rounds) >= deal
    }
    so_far = (
        replace(t, result=t.sealed or t.result or result_of(state, t, matches[t.number]))
        for t in round.tables
        if t.number in played
    )
    scored = deal_scores(state.settings, replace(round, tables=tuple(so_far)), deal)
    scores = {(each.table, each.side): each for each in scored}
    groups: dict[int, SameTilesJson] = {}
    for number, each in played.items():
        group = groups.setdefault(
            each.rules.players,
            {**deal_json(each.dealt), "leader": each.opening.lead.seat, "tables": []},
        )
        group["tables"].append(_table_json(round.table(number), each, scores))
    for group in groups.values():
        group["tables"].sort(key=_best_first)
    return {
        "round": round.number,
        "deal": deal,
        "open_deals": open_deals,
        "groups": [groups[size] for size in sorted(groups, reverse=True)],
        "unplayed": [table.number for table in round.tables if table.number not in played],
    }


def _best_first(table: ComparedTableJson) -> tuple[bool, int]:
    net = table["sides"][0]["net"]
    return net is None, -(net or 0)


def _table_json(
    table: Table, played: Played, scores: Mapping[tuple[int, int], DealScore]
) -> ComparedTableJson:
    assert table.code
    assert played.result
    plays = (str(move.action.tile) for move in played.moves if isinstance(move.action, Play))
    return {
        "number": table.number,
        "code": table.code,
        "lead": next(plays, None),
        "ending": played.result.ending,
        "winner": played.result.winner,
        "sides": [
            _side_json(ids, played.points[side], scores.get((table.number, side)))
            for side, ids in enumerate(table.sides)
        ],
    }


def _side_json(ids: tuple[int, ...], points: int, score: DealScore | None) -> ComparedSideJson:
    return {
        "entrants": list(ids),
        "points": points,
        "net": score.net if score else None,
        "matchpoints": score.matchpoints if score else None,
        "top": score.top if score else None,
        "percent": round(100 * float(score.share), 1) if score else None,
    }
