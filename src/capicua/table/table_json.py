"""A table as JSON, for one reader. It is built up from what they may know."""

from functools import lru_cache
from typing import Any, Literal, TypedDict

from capicua.bots.opponents import level_of
from capicua.core.proof import commitment
from capicua.core.rules import Rules
from capicua.i18n import Translator
from capicua.i18n.names import turns_right
from capicua.table.bot_seats import OpponentJson, opponent_json
from capicua.table.private import Private
from capicua.table.seal import check_may_watch, revealed
from capicua.table.state import Ending, Outcome, Reader, Status, Table, WhyClosed
from capicua.table.stored import DealJson, deal_json
from capicua.table.takebacks import offers_takebacks
from capicua.table.texts_json import refusals_json
from capicua.table.view_json import ViewJson, view_json


class SeatJson(TypedDict):
    kind: Literal["human", "bot", "open"]
    side: int
    name: str | None
    username: str | None
    bot: str | None
    opponent: Private[OpponentJson | None]
    reserved: bool
    timeouts: int
    forfeited: str | None
    bot_from: Private[list[int] | None]
    result: Outcome | None
    rating: int | None
    rating_change: int | None


class LastJson(TypedDict):
    kind: str
    seat: int | None
    action: str | None


class SheetLine(TypedDict):
    round: int
    winner: int | None
    ending: str
    points: list[int]
    scores: list[int]


class ClosedJson(TypedDict):
    why: WhyClosed
    seat: int | None


class TakebackJson(TypedDict):
    seq: int | None
    """Of the action that would be taken back, if there is one."""


class ClockJson(TypedDict):
    seconds: int
    left: float | None


class FixtureJson(TypedDict):
    code: str
    round: int
    table: int
    seconds_to_sit: float | None
    seconds_left: float | None
    """Until the time limit, after which the round in play is the last."""
    on_time: bool


class ProofJson(TypedDict):
    round: int
    commitment: str
    secret: str
    entropy: list[str]


class ProvedDeal(ProofJson, DealJson):
    pass


class PromisesJson(TypedDict):
    commitment: str | None
    next: str
    proof: ProofJson | None
    shared: bool
    """In duplicate, where a proof is withheld until every table has finished the deal."""


class TableJson(TypedDict):
    code: str
    seq: int
    status: Status
    seat: int | None
    host: bool
    rules: dict[str, Any]
    seats: list[SeatJson]
    view: ViewJson
    previous: ViewJson | None
    last: LastJson
    sheet: list[SheetLine]
    winners: list[int] | None
    ending: Ending | None
    closed: Private[ClosedJson | None]
    removed: Private[bool]
    rematch: str | None
    rated: bool
    public: bool
    practice: Private[bool]
    takeback: Private[TakebackJson | None]
    taken_back: bool
    clock: ClockJson | None
    tournament: FixtureJson | None
    deal: PromisesJson


def table_json(
    table: Table,
    player: Reader | None,
    _: Translator,
    *,
    previous: bool,
    now: float,
    resumed_at: float,
    known_lines: int = 0,
) -> TableJson:
    """`previous` adds the last finished round's final view, and the proof of its deal. The sheet
    leaves out its first `known_lines`."""
    check_may_watch(table, player)
    setup, seat, last = table.setup, table.seat_of(player), table.last
    view = table.view(seat)
    finished = table.match.rounds if table.match else ()
    shown = finished[-1] if previous and finished else None
    proof = table.proofs[-1] if table.proofs else None
    closed, departure = table.closed, table.departure_of(player)
    return {
        "code": setup.code,
        "seq": table.seq,
        "status": table.status,
        "seat": seat,
        "host": player is not None and player.id == setup.host_id,
        "rules": _rules_json(setup.rules),
        "seats": [_seat_json(_, table, number) for number in range(len(table.seats))],
        "view": view_json(view, _) if view else _undealt(_, setup.rules, seat),
        "previous": view_json(shown.view(seat), _) if shown else None,
        "last": {"kind": last.kind, "seat": last.seat, "action": last.action},
        "sheet": [
            {
                "round": line.round,
                "winner": line.winner,
                "ending": line.ending,
                "points": list(line.points),
                "scores": list(line.scores),
            }
            for line in table.sheet[known_lines:]
        ],
        "winners": None if table.winners is None else list(table.winners),
        "ending": table.ending,
        "closed": {"why": closed.why, "seat": closed.seat} if closed else None,
        "removed": departure is not None and departure.why == "removed",
        "rematch": table.rematch,
        "rated": setup.rated,
        "public": setup.public,
        "practice": table.practice,
        "takeback": _takeback_json(table, seat),
        "taken_back": table.taken_back,
        "clock": _clock_json(table, now, resumed_at),
        "tournament": _fixture_json(table, now, resumed_at),
        "deal": {
            "commitment": proof.commitment if proof else None,
            "next": commitment(table.secret),
            "proof": _proof_json(table, shown.number) if shown else None,
            "shared": setup.shared is not None,
        },
    }


def deals_json(table: Table) -> list[ProvedDeal]:
    """Of the finished rounds."""
    table = revealed(table)
    finished = table.match.rounds if table.match else ()
    proofs = ((_proof_json(table, played.number), played.dealt) for played in finished)
    return [{**proof, **deal_json(deal)} for proof, deal in proofs if proof]


def _proof_json(table: Table, number: int) -> ProofJson | None:
    proof = table.proofs[number - 1]
    if proof is None or (table.setup.shared and number > table.open_deals):
        return None
    return {
        "round": number,
        "commitment": proof.commitment,
        "secret": proof.secret,
        "entropy": list(proof.entropy),
    }


_rules_json = lru_cache(maxsize=256)(Rules.as_dict)


def _seat_json(_: Translator, table: Table, number: int) -> SeatJson:
    seat = table.seats[number]
    return {
        "kind": seat.kind,
        "side": table.rules.side(number),
        "name": seat.person.shown if seat.person else None,
        "username": seat.person.username if seat.person else None,
        "bot": seat.bot and level_of(seat.bot),
        "opponent": opponent_json(_, seat.bot),
        "reserved": seat.reserved,
        "timeouts": seat.timeouts,
        "forfeited": seat.forfeited,
        "bot_from": list(seat.bot_from) if seat.bot_from else None,
        "result": table.result(number),
        "rating": seat.rating,
        "rating_change": seat.rating_change,
    }


def _takeback_json(table: Table, seat: int | None) -> TakebackJson | None:
    if seat is None or table.ending or not offers_takebacks(table):
        return None
    return {"seq": table.chosen[-1].seq if table.chosen else None}


def _clock_json(table: Table, now: float, resumed_at: float) -> ClockJson | None:
    if table.setup.clock is None:
        return None
    return {"seconds": table.setup.clock, "left": _seconds_until(table.deadline(resumed_at), now)}


def _fixture_json(table: Table, now: float, resumed_at: float) -> FixtureJson | None:
    fixture, schedule = table.setup.fixture, table.schedule
    if fixture is None or schedule is None:
        return None
    sit_by = table.due_at(resumed_at) if table.status == "waiting" else None
    return {
        "code": fixture.tournament,
        "round": fixture.round,
        "table": fixture.number,
        "seconds_to_sit": _seconds_until(sit_by, now),
        "seconds_left": _seconds_until(None if table.ending else schedule.ends_at, now),
        "on_time": table.on_time,
    }


def _seconds_until(time: float | None, now: float) -> float | None:
    return None if time is None else round(max(time - now, 0), 1)


def _undealt(_: Translator, rules: Rules, seat: int | None) -> ViewJson:
    return {
        "seat": seat,
        "turn": None,
        "hand": [],
        "legal_actions": [],
        "scores": [0] * rules.sides,
        "lowest_wins": rules.lowest_wins,
        "to_the_right": turns_right(rules.variant),
        "ties": 0,
        "first_tile": None,
        "round": 0,
        "phase": "play",
        "equal_plays": {},
        "plays": {},
        "drawn": [],
        "hand_sizes": [0] * rules.players,
        "boneyard": 0,
        "asleep": 0,
        "points": [0] * rules.sides,
        "ends": [],
        "layout": [],
        "moves": [],
        "count": None,
        "voids": [[] for _seat in range(rules.players)],
        "matadors": None,
        "result": None,
        "refusals": refusals_json(_, None),
    }
