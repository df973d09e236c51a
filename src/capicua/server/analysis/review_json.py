"""A review and a hint as JSON, with their reasons in the reader's language."""

from dataclasses import asdict
from typing import Any

from typing_extensions import TypedDict

from capicua.core.view import View
from capicua.i18n import Translator
from capicua.review import Performance
from capicua.review.wording import with_reason_text
from capicua.server.analysis.hints import Hint
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.replay_json import names_in_reasons, replay_seats, table_seats
from capicua.server.analysis.reviews import ReviewSoFar, Status
from capicua.table.network_hints import NetworkHintJson, network_options, sampled_holders
from capicua.table.state import Table


class ReviewJson(TypedDict):
    status: Status
    total: int
    rounds: list[dict[str, Any]]
    players: list[Performance]


class HintJson(TypedDict):
    seq: int
    options: list[dict[str, Any]]
    tiles: dict[str, list[float]]


class AdviceJson(TypedDict):
    seat: int
    options: list[dict[str, Any]]


def review_json(_: Translator, replay: Replay, progress: ReviewSoFar) -> ReviewJson:
    names, review = replay_names(_, replay), progress.review
    rounds = [
        asdict(round_)
        | {"decisions": [with_reason_text(each, names, _) for each in round_.decisions]}
        for round_ in review.rounds
    ]
    return {
        "status": progress.status,
        "total": replay.finished,
        "rounds": rounds,
        "players": [review.performance(seat) for seat in range(len(names))],
    }


def hint_json(_: Translator, table: Table, hint: Hint) -> HintJson:
    names = names_in_reasons(_, table_seats(table, _))
    return {
        "seq": table.seq,
        "options": [with_reason_text(each, names, _) for each in hint.options],
        "tiles": {str(tile): list(chances) for tile, chances in hint.tiles.items()},
    }


def network_hint_json(_: Translator, table: Table, view: View) -> NetworkHintJson:
    options = network_options(_, view, names_in_reasons(_, table_seats(table, _)))
    return {"seq": table.seq, "options": options, "tiles": sampled_holders(view)}


def advice_json(_: Translator, replay: Replay, seat: int, hint: Hint) -> AdviceJson:
    names = replay_names(_, replay)
    return {"seat": seat, "options": [with_reason_text(each, names, _) for each in hint.options]}


def replay_names(_: Translator, replay: Replay) -> list[str]:
    return names_in_reasons(_, replay_seats(replay, _))
