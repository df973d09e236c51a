"""A replay as JSON. Its rounds are over, or were brought by the reader, so the hands are open."""

from typing import Any

from typing_extensions import TypedDict

from capicua.notation import RecordedRound
from capicua.server.services.replays import Replay
from capicua.server.services.table import Table
from capicua.server.wire.view import LaidJson, MoveJson, view_json


class ReplaySeat(TypedDict):
    side: int
    name: str | None
    bot: str | None


class ReplayRound(TypedDict):
    number: int
    actions: int
    ending: str | None
    points: list[int] | None
    scores: list[int] | None


class ReplayJson(TypedDict):
    code: str
    rules: dict[str, Any]
    seats: list[ReplaySeat]
    rounds: list[ReplayRound]


class Step(TypedDict):
    view: dict[str, Any]
    """A spectator's, less `layout` and `moves`: those are the first so many of the round's."""
    laid: int
    hands: list[list[str | None]]


class StepsJson(TypedDict):
    layout: list[LaidJson]
    moves: list[MoveJson]
    steps: list[Step]


def replay_seats(replay: Replay) -> list[ReplaySeat]:
    if replay.table:
        return table_seats(replay.table)
    side = replay.record.rules.side
    # A quoted name may hold half of a surrogate pair, which UTF-8 cannot carry.
    names = (name.encode(errors="replace").decode() for name in replay.record.players)
    return [{"side": side(seat), "name": name, "bot": None} for seat, name in enumerate(names)]


def table_seats(table: Table) -> list[ReplaySeat]:
    return [
        {
            "side": table.rules.side(number),
            "name": seat.person.shown if seat.person else None,
            "bot": None if seat.person else seat.bot,
        }
        for number, seat in enumerate(table.seats)
    ]


def replay_json(replay: Replay) -> ReplayJson:
    return {
        "code": replay.code,
        "rules": replay.record.rules.as_dict(),
        "seats": replay_seats(replay),
        "rounds": [
            {
                "number": round_.number,
                "actions": len(round_.actions),
                "ending": round_.ending,
                "points": None if round_.points is None else list(round_.points),
                "scores": None if round_.scores is None else list(round_.scores),
            }
            for round_ in replay.record.rounds
        ],
    }


def steps_json(round_: RecordedRound) -> StepsJson:
    """The deal, then the table after each action."""
    steps: list[Step] = []
    for at in range(len(round_.actions) + 1):
        view = view_json(round_.view(None, at))
        steps.append(
            {
                "view": {k: v for k, v in view.items() if k not in ("layout", "moves")},
                "laid": len(view["layout"]),
                "hands": [[tile and str(tile) for tile in hand] for hand in round_.hands(at)],
            }
        )
    return {"layout": view["layout"], "moves": view["moves"], "steps": steps}
