"""A replay as JSON. Its rounds are over or were uploaded, so no hand in it is a secret."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Any, TypedDict

from capicua.bots.opponents import level_of
from capicua.core.errors import CapicuaError
from capicua.i18n import ENGLISH, Translator
from capicua.notation import Record, RecordedRound, RecordError
from capicua.notation.record.points import PointsRound
from capicua.server.analysis.replay import Replay
from capicua.table.bot_seats import OpponentJson, opponent_json
from capicua.table.state import Table
from capicua.table.texts_json import award_texts
from capicua.table.view_json import LaidJson, MoveJson, plays_json, view_json


class ReplaySeat(TypedDict):
    side: int
    name: str | None
    bot: str | None
    opponent: OpponentJson | None


class ReplayRound(TypedDict):
    number: int
    actions: int
    from_position: bool
    ending: str | None
    ended_by: int | None
    points: list[int] | None
    scores: list[int] | None
    sure_points: list[int]
    sure_scores: list[int]
    """With `sure_points`, what is certain where `points` or `scores` is not known."""
    hidden: list[int]
    """The seats whose last hand the record does not tell."""
    unsure_before: list[int]
    """The sides whose score at the deal may be more than the views say."""
    unsure_points: list[int]
    """The sides that may have scored more in this round than the last view says."""
    verified: bool | None
    fault: str | None
    """Why its proof fails."""


class ReplayPoints(TypedDict):
    number: int
    points: list[int]
    scores: list[int] | None
    sure_scores: list[int]


class ReplayJson(TypedDict):
    code: str
    rules: dict[str, Any]
    seats: list[ReplaySeat]
    rounds: list[ReplayRound]
    points_rounds: list[ReplayPoints]
    """The rounds that have only their points. They are not in `rounds`."""
    winners: list[int] | None
    forfeits: list[int]
    on_time: bool
    taken_back: bool


class Step(TypedDict):
    view: dict[str, Any]
    """A spectator's, less `layout` and `moves`: those are the first so many of the round's. Its
    `plays` are of the mover's known tiles."""
    laid: int
    hands: list[list[str | None]]


class StepsJson(TypedDict):
    layout: list[LaidJson]
    moves: list[MoveJson]
    steps: list[Step]


def replay_seats(replay: Replay, _: Translator = ENGLISH) -> list[ReplaySeat]:
    if replay.table:
        return table_seats(replay.table, _)
    side = replay.record.rules.side
    # A quoted name may hold half of a surrogate pair, which UTF-8 cannot carry.
    names = (name.encode(errors="replace").decode() for name in replay.record.players)
    return [
        {"side": side(seat), "name": name, "bot": None, "opponent": None}
        for seat, name in enumerate(names)
    ]


def table_seats(table: Table, _: Translator = ENGLISH) -> list[ReplaySeat]:
    return [
        {
            "side": table.rules.side(number),
            "name": seat.person.shown if seat.person else None,
            "bot": None if seat.person or not seat.bot else level_of(seat.bot),
            "opponent": opponent_json(_, seat.bot),
        }
        for number, seat in enumerate(table.seats)
    ]


def names_in_reasons(_: Translator, seats: Sequence[ReplaySeat]) -> list[str]:
    """Bots are called as the table's page calls them."""
    bots = [number for number, seat in enumerate(seats) if seat["bot"] and not seat["opponent"]]
    names = [(seat["opponent"] or seat)["name"] or "?" for seat in seats]
    for letter, seat in zip(ascii_uppercase, bots, strict=False):
        names[seat] = (
            _("Bot {letter}", letter=letter) if bots[1:] else _.pgettext("player", "Computer")
        )
    return names


def replay_json(_: Translator, replay: Replay) -> ReplayJson:
    return {
        "code": replay.code,
        "rules": replay.record.rules.as_dict(),
        "seats": replay_seats(replay, _),
        "rounds": list(_rounds(_, replay.record)),
        "points_rounds": list(map(_points_round, replay.record.points_rounds)),
        "winners": None if replay.winners is None else list(replay.winners),
        "forfeits": list(replay.forfeits),
        "on_time": replay.on_time,
        "taken_back": bool(replay.table and replay.table.taken_back),
    }


def without_line(_: Translator, error: RecordError) -> str:
    """Its line number refers to the stored text, not to what was uploaded."""
    why = error.values.get("why")
    return _.error(why if isinstance(why, CapicuaError) else error)


def _points_round(round_: PointsRound) -> ReplayPoints:
    return {
        "number": round_.number,
        "points": list(round_.points),
        "scores": None if round_.scores is None else list(round_.scores),
        "sure_scores": list(round_.match.scores),
    }


def _rounds(_: Translator, record: Record) -> Iterator[ReplayRound]:
    everyone = set(range(record.rules.sides))
    unsure = everyone if record.start is None and record.rounds[0].number > 1 else set()
    for round_ in record.rounds:
        if isinstance(round_, PointsRound):
            unsure = set() if round_.score_known else unsure
            continue
        unsure = set() if round_.gives_score else unsure
        hidden = [seat for seat in range(record.rules.players) if not round_.knows(seat)]
        last = round_.view(None)
        gainers = _may_have_scored(record, round_, hidden)
        yield {
            "number": round_.number,
            "actions": len(round_.actions),
            "from_position": round_.start is not None,
            "ending": round_.ending,
            "ended_by": round_.ended_by,
            "points": None if round_.points is None else list(round_.points),
            "scores": None if round_.scores is None else list(round_.scores),
            "sure_points": list(last.points),
            "sure_scores": list(last.scores),
            "hidden": hidden,
            "unsure_before": sorted(unsure),
            "unsure_points": sorted(gainers),
            "verified": round_.verified,
            "fault": without_line(_, round_.proof_error) if round_.proof_error else None,
        }
        if round_.scores is not None:
            unsure = set()
        else:
            unsure = everyone if record.rules.resets else unsure | gainers


def _may_have_scored(record: Record, round_: RecordedRound, hidden: list[int]) -> set[int]:
    """The sides whose points in that round depend on tiles that are not known."""
    rules = record.rules
    if round_.points is not None:
        return set()
    if rules.payout == "penalty":
        return set(map(rules.side, hidden))
    if round_.ended_by is None:
        return set(range(rules.sides))
    winner = {rules.side(round_.ended_by)}
    return set(map(rules.side, hidden)) - winner if rules.payout == "losers" else winner


def steps_json(_: Translator, round_: RecordedRound) -> StepsJson:
    """The deal, then the table after each action."""
    steps: list[Step] = []
    for at in range(len(round_.actions) + 1):
        seen, hands = round_.view(None, at), round_.hands(at)
        view = view_json(seen, _)
        if seen.turn is not None:
            view["plays"] = plays_json(seen, tuple(filter(None, hands[seen.turn])))
        steps.append(
            {
                "view": {k: v for k, v in view.items() if k not in ("layout", "moves")},
                "laid": len(view["layout"]),
                "hands": [[tile and str(tile) for tile in hand] for hand in hands],
            }
        )
    if round_.ending and round_.result is None:
        steps[-1]["view"]["result"] = _partial_result(_, round_, steps[-1])
    return {"layout": view["layout"], "moves": view["moves"], "steps": steps}


def _partial_result(_: Translator, round_: RecordedRound, last: Step) -> dict[str, Any]:
    """As much of a result as holds whatever the unknown tiles are. Those stay `None`."""
    return {
        "ending": round_.ending,
        "seat": round_.ended_by,
        "awards": [award._asdict() for award in round_.awards],
        "award_texts": award_texts(_, round_.view(None).rules, round_.awards),
        "hands": last["hands"],
    }
