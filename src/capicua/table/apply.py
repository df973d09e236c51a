"""What each event does to a table. A live change and a replay of the log take this one path."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from capicua.core.match import Match, start_match
from capicua.core.proof import Proof
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal
from capicua.server.players.service import Person
from capicua.server.tables.store.events import Event
from capicua.table.deals import deal_json, new_secret, read_deal, replay_position
from capicua.table.state import Closed, Departure, Last, Seat, SheetLine, Table

T = TypeVar("T")
People = Mapping[int, Person]

# The page takes its time over these, and nobody's clock should pay for that.
DEAL_SECONDS = 3
BOT_MOVE_SECONDS = 1.5
SUMMARY_SECONDS = 12

REPLACEMENT_LEVEL = "medium"
DEPARTURES_KEPT = 16


def next_event(
    table: Table,
    kind: str,
    at: float,
    seat: int | None = None,
    action: str | None = None,
    action_id: str | None = None,
    **data: Any,
) -> Event:
    given = {name: value for name, value in data.items() if value is not None}
    return Event(table.seq + 1, kind, at, seat, action, action_id, given)


def people_in(event: Event) -> list[int]:
    """The ids of those whom `advance` must be told about. The log holds no names."""
    return [seat["player"] for seat in event.data.get("seats", {}).values() if "player" in seat]


def advance(before: Table, event: Event, people: People) -> Table:
    """The table after `event`. If that calls for a deal and it has none, one is put in it."""
    table = copy(before)
    table.seq, table.changed_at = event.seq, event.at
    table.last = Last(event.kind, event.seat, event.action)
    if event.kind == "open":
        table.seats = (Seat(),) * table.rules.players
        table.secret, table.entropy = event.data["secret"], ("",) * table.rules.players
        table.rematch_of = event.data.get("rematch_of")
    if "seats" in event.data:
        _change_seats(table, event, people)
    _EFFECTS[event.kind](table, event)
    for number, (rating, change) in enumerate(event.data.get("ratings", ())):
        _change_seat(table, number, rating=rating, rating_change=change)
    return table


def _change_seats(table: Table, event: Event, people: People) -> None:
    before = table.seats
    for number, seat in event.data["seats"].items():
        person = people[seat["player"]] if "player" in seat else None
        table.is_rematch |= "reserved" in seat
        taken = Seat(bot=seat.get("bot"), reserved=seat.get("reserved", False))
        table.seats = _with(table.seats, int(number), taken.with_person(person))
        table.entropy = _with(table.entropy, int(number), seat.get("entropy", ""))
    why: Literal["left", "declined", "removed"] = (
        "removed" if event.kind == "seat" else "declined" if table.is_rematch else "left"
    )
    had_seats = (Departure(s.person.id, n, why) for n, s in enumerate(before) if s.person)
    gone = (d for d in (*table.departures, *had_seats) if table.seat_held_by(d.player_id) is None)
    table.departures = tuple(gone)[-DEPARTURES_KEPT:]


@dataclass(slots=True)
class _Dealer:
    table: Table
    event: Event

    def __call__(self, rules: Rules, number: int) -> Deal:
        table, data = self.table, self.event.data
        proof = Proof(table.secret, table.entropy)
        if "deal" not in data:
            data.update(deal=deal_json(proof.deal(rules, number)), next_secret=new_secret())
        table.proofs += (proof,)
        table.secret, table.entropy = data["next_secret"], ("",) * rules.players
        return read_deal(data["deal"])


def no_deal(rules: Rules, number: int) -> Deal:
    raise RuntimeError("a table's match is dealt by its events")


def _keep(table: Table, match: Match) -> None:
    # Without its dealer, which points back to the table and would keep old states alive.
    table.match = Match(match.round, no_deal, match.rounds, match.winners)


def _start_if_full(table: Table, event: Event) -> None:
    if any(seat.kind == "open" for seat in table.seats):
        return
    if "preface" in event.data:
        match = Match(replay_position(table.rules, event.data["preface"]), no_deal)
        table.proofs, table.from_position = (None,) * match.round.number, True
    else:
        match = start_match(table.rules, _Dealer(table, event))
    _keep(table, match)
    _allow(table, event.at, DEAL_SECONDS)


def _allow(table: Table, now: float, seconds: float) -> None:
    """Give each page that long to show what has just happened, after what it is showing."""
    table.seats = tuple(s._replace(shown_at=max(s.shown_at, now) + seconds) for s in table.seats)


def _act(table: Table, event: Event) -> None:
    before, number = table.match, event.seat
    if before is None or number is None or event.action is None:
        raise RuntimeError(f"event {event.seq} of table {table.setup.id} is no action")
    seat = table.seats[number]
    if entropy := event.data.get("entropy"):
        table.entropy = _with(table.entropy, number, entropy)
    if event.kind == "timeout" or seat.bot:
        _allow(table, event.at, BOT_MOVE_SECONDS)
        if event.data.get("strike"):
            _change_seat(table, number, timeouts=seat.timeouts + 1)
    else:
        # The mover has seen everything. The others may still be reading a summary.
        _allow(table, event.at, 0)
        _change_seat(table, number, moved=True, shown_at=event.at, timeouts=0)

    match = Match(before.round, _Dealer(table, event), before.rounds).apply(event.action)
    _keep(table, match)
    if len(match.rounds) > len(before.rounds):
        table.last = table.last._replace(ended_round=True)
        table.sheet += (_sheet_line(match.rounds[-1]),)
        _allow(table, event.at, SUMMARY_SECONDS)
    if match.winners is not None:
        table.winners, table.ending = match.winners, "played"


def _sheet_line(played: Round) -> SheetLine:
    assert played.result
    winner, ending = played.result.winner, played.result.ending
    return SheetLine(played.number, winner, ending, played.points, played.scores)


def _forfeit(table: Table, event: Event) -> None:
    assert event.seat is not None
    rules = table.rules
    _change_seat(table, event.seat, forfeited=event.data["why"], forfeited_at=event.at)
    staying = {number: seat for number, seat in enumerate(table.seats) if not seat.forfeited}
    sides = sorted({rules.side(number) for number in staying})
    if len(sides) > 1 and any(seat.person for seat in staying.values()):
        _change_seat(table, event.seat, bot=REPLACEMENT_LEVEL)
        return
    # Nobody is left to play against, or nobody to play for. A side that quit cannot win.
    whole = [side for side in sides if side != rules.side(event.seat)]
    best = (min if rules.lowest_wins else max)(table.scores[side] for side in whole)
    table.winners = tuple(side for side in whole if table.scores[side] == best)
    table.ending = "forfeit"


def _close(table: Table, event: Event) -> None:
    table.winners, table.ending = None, "abandoned"
    # The first release stored no reason.
    why = event.data.get("why", "expired" if event.seat is None else "left")
    table.closed = Closed(why, event.seat)


def _rematch(table: Table, event: Event) -> None:
    table.rematch = event.data["code"]


_EFFECTS: dict[str, Callable[[Table, Event], None]] = {
    "open": _start_if_full,
    "sit": _start_if_full,
    "stand": _start_if_full,
    "seat": _start_if_full,
    "action": _act,
    "timeout": _act,
    "forfeit": _forfeit,
    "close": _close,
    "rematch": _rematch,
}


def _change_seat(table: Table, number: int, **changes: Any) -> None:
    table.seats = _with(table.seats, number, table.seats[number]._replace(**changes))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
