"""A review and a hint as JSON, with their reasons in the reader's language."""

from collections.abc import Sequence
from dataclasses import asdict
from string import ascii_uppercase
from typing import Any

from typing_extensions import TypedDict

from capicua.i18n import Translator
from capicua.review import Performance
from capicua.review.wording import with_reason_text
from capicua.server.analysis.hints import Hint
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.replay_json import ReplaySeat, replay_seats, table_seats
from capicua.server.analysis.reviews import ReviewSoFar, Status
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
    names = _names(_, table_seats(table, _))
    return {
        "seq": table.seq,
        "options": [with_reason_text(each, names, _) for each in hint.options],
        "tiles": {str(tile): list(chances) for tile, chances in hint.tiles.items()},
    }


def advice_json(_: Translator, replay: Replay, seat: int, hint: Hint) -> AdviceJson:
    names = replay_names(_, replay)
    return {"seat": seat, "options": [with_reason_text(each, names, _) for each in hint.options]}


def replay_names(_: Translator, replay: Replay) -> list[str]:
    return _names(_, replay_seats(replay, _))


def _names(_: Translator, seats: Sequence[ReplaySeat]) -> list[str]:
    """Bots are called as the table's page calls them."""
    bots = [number for number, seat in enumerate(seats) if seat["bot"] and not seat["opponent"]]
    names = [(seat["opponent"] or seat)["name"] or "?" for seat in seats]
    for letter, seat in zip(ascii_uppercase, bots, strict=False):
        names[seat] = (
            _("Bot {letter}", letter=letter) if bots[1:] else _.pgettext("player", "Computer")
        )
    return names
