"""What each event does to a table. A live change and a replay of the log take this one path."""

from copy import copy
from dataclasses import replace
from typing import Any, Literal, TypeVar

from capicua.core.match import Match, leading_sides, match_winners, start_match
from capicua.core.proof import Proof
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.shuffle import Deal, Dealer
from capicua.table import events
from capicua.table.deals import DealSource, Dealt, StartPosition
from capicua.table.events import Event
from capicua.table.state import (
    Chosen,
    Closure,
    Departure,
    Last,
    People,
    Seat,
    Setup,
    SheetLine,
    Table,
)
from capicua.table.takebacks import offers_takebacks

T = TypeVar("T")

# The page takes its time over these, and nobody's clock should pay for that.
DEAL_SECONDS = 3
BOT_MOVE_SECONDS = 1.5
SUMMARY_SECONDS = 12

# The bot that finishes the match for one who forfeits.
REPLACEMENT_LEVEL = "medium"
DEPARTURES_KEPT = 16


def apply_event(before: Table, event: Event, people: People) -> Table:
    """The table after an event of its log. `people` has those in `events.player_ids(event)`."""
    return apply_new_event(before, event, people, _no_source)[1]


def apply_new_event(
    before: Table, event: Event, people: People, deals: DealSource
) -> tuple[Event, Table]:
    """The event as the log must keep it, with any deal that it took, and the table after it."""
    table = copy(before)

    def deal(rules: Rules, number: int) -> Deal:
        nonlocal event
        own, shared = Proof(table.secret, table.entropy), table.setup.shared
        proof = shared.proof(number, rules.players) if shared else own
        dealt = event.dealt or deals(table.setup, number, proof)
        event = replace(event, dealt=dealt)
        table.proofs += (proof,)
        table.secret, table.entropy = dealt.next_secret, ("",) * rules.players
        return dealt.deal

    _apply(table, event, people, deal)
    return event, table


def no_dealer(rules: Rules, number: int) -> Deal:
    """The dealer of a table's match between events."""
    raise RuntimeError("a table's match is dealt by its events")


def _no_source(setup: Setup, number: int, proof: Proof) -> Dealt:
    raise RuntimeError(f"the log lacks the deal of round {number}")


def _apply(table: Table, event: Event, people: People, deal: Dealer) -> None:
    table.seq, table.changed_at = event.seq, event.at
    table.last = Last(event.kind, event.seat)
    match event:
        case events.SeatsChanged():
            if isinstance(event, events.Opened):
                _open(table, event)
            _change_seats(table, event, people)
            if all(seat.kind != "open" for seat in table.seats):
                _start(table, event, deal)
        case events.Moved():
            _move(table, event, deal)
        case events.TookBack():
            _take_back(table, event)
        case events.Forfeited():
            _forfeit(table, event)
        case events.Closed(why=why, seat=seat):
            table.winners, table.ending = None, "abandoned"
            table.closed = Closure(why or ("expired" if seat is None else "left"), seat)
        case events.RematchAsked():
            table.rematch = event.code
        case _:
            raise TypeError(f"a table has no use for {type(event).__name__}")
    for number, (rating, change) in enumerate(event.ratings):
        _change_seat(table, number, rating=rating, rating_change=change)


def _open(table: Table, event: events.Opened) -> None:
    table.seats = (Seat(),) * table.rules.players
    table.secret, table.entropy = event.secret, ("",) * table.rules.players
    table.rematch_of, table.schedule = event.rematch_of, event.schedule
    # Version 0.1.0 stored no `rematch_of`, but only its rematches opened with seats reserved.
    reserved = any(seat.reserved for seat in event.seats.values())
    table.is_rematch = bool(event.rematch_of) or (reserved and not event.schedule)


def _change_seats(table: Table, event: events.SeatsChanged, people: People) -> None:
    before = table.seats
    for number, (player_id, bot, reserved, entropy) in event.seats.items():
        person = None if player_id is None else people[player_id]
        seat = Seat(bot=bot, reserved=reserved).with_person(person)
        table.seats = _with(table.seats, number, seat)
        table.entropy = _with(table.entropy, number, entropy)
    why: Literal["left", "declined", "removed"] = "declined" if table.is_rematch else "left"
    if isinstance(event, events.Assigned):
        why = "removed"
    had_seats = (Departure(s.person.id, n, why) for n, s in enumerate(before) if s.person)
    gone = (d for d in (*table.departures, *had_seats) if table.seat_held_by(d.player_id) is None)
    table.departures = tuple(gone)[-DEPARTURES_KEPT:]


def _start(table: Table, event: Event, deal: Dealer) -> None:
    if isinstance(event, events.Opened) and event.position:
        match = Match(event.position.replay(table.rules), no_dealer)
        table.proofs, table.from_position = (None,) * match.round.number, True
    else:
        match = start_match(table.rules, deal)
    _keep(table, match)
    _delay_clocks(table, event.at, DEAL_SECONDS)


def _keep(table: Table, match: Match) -> None:
    # Without its dealer, which points back to the table and would keep old states alive.
    table.match = Match(match.round, no_dealer, match.rounds, match.winners)


def _delay_clocks(table: Table, now: float, seconds: float) -> None:
    """Give each page that long to show what has just happened, after what it is showing."""
    table.seats = tuple(s._replace(shown_at=max(s.shown_at, now) + seconds) for s in table.seats)


def _move(table: Table, event: events.Moved, deal: Dealer) -> None:
    before, number, seat = table.match, event.seat, table.seats[event.seat]
    if before is None:
        raise RuntimeError(f"event {event.seq} of table {table.setup.id} comes before the deal")
    table.last = Last(event.kind, number, event.action)
    if isinstance(event, events.Acted) and event.entropy:
        table.entropy = _with(table.entropy, number, event.entropy)
    if isinstance(event, events.TimedOut):
        _delay_clocks(table, event.at, BOT_MOVE_SECONDS)
        _change_seat(table, number, timeouts=seat.timeouts + event.counted)
    elif seat.bot:
        _delay_clocks(table, event.at, BOT_MOVE_SECONDS)
    else:
        # The mover has seen everything. The others may still be reading a summary.
        _delay_clocks(table, event.at, 0)
        _change_seat(table, number, moved=True, shown_at=event.at, timeouts=0)
    if not seat.bot and offers_takebacks(table) and len(before.legal_actions()) > 1:
        table.chosen += (Chosen(event.seq, len(before.round.moves)),)

    match = _ended_on_time(table, before, event)
    table.on_time = match is not None
    match = match or Match(before.round, deal, before.rounds).apply(event.action)
    _keep(table, match)
    if len(match.rounds) > len(before.rounds):
        table.last = table.last._replace(ended_round=True)
        table.sheet += (_sheet_line(match.rounds[-1]),)
        table.chosen = ()
        _delay_clocks(table, event.at, SUMMARY_SECONDS)
    if match.winners is not None:
        table.winners, table.ending = match.winners, "played"


def _ended_on_time(table: Table, before: Match, event: events.Moved) -> Match | None:
    """The finished match, if the move ends a round after the time limit and nobody has won."""
    ends_at = table.schedule.ends_at if table.schedule else None
    if ends_at is None or event.at < ends_at:
        return None
    rules, played = table.rules, before.round.apply(event.action)
    if played.result is None:
        return None
    if match_winners(rules, played.number, played.scores, played.result.winner) is not None:
        return None
    return Match(played, no_dealer, (*before.rounds, played), leading_sides(rules, played.scores))


def _take_back(table: Table, event: events.TookBack) -> None:
    if table.match is None:
        raise RuntimeError(f"event {event.seq} of table {table.setup.id} comes before the deal")
    position = StartPosition.of(table.match.round)
    earlier = position._replace(actions=position.actions[: event.moves]).replay(table.rules)
    table.match = replace(table.match, round=earlier)
    table.chosen = tuple(each for each in table.chosen if each.moves < event.moves)
    table.taken_back = True
    _change_seat(table, event.seat, shown_at=event.at)


def _sheet_line(played: Round) -> SheetLine:
    assert played.result
    winner, ending = played.result.winner, played.result.ending
    return SheetLine(played.number, winner, ending, played.points, played.scores)


def _forfeit(table: Table, event: events.Forfeited) -> None:
    rules = table.rules
    _change_seat(table, event.seat, forfeited=event.why, forfeited_at=event.at)
    staying = {number: seat for number, seat in enumerate(table.seats) if not seat.forfeited}
    sides = sorted({rules.side(number) for number in staying})
    if table.schedule:
        # In a tournament the whole side forfeits: no bot wins a match for it.
        sides = sorted(table.sides_present)
    if len(sides) > 1 and any(seat.person for seat in staying.values()):
        assert table.match
        bot_from = [table.match.round.number, len(table.match.round.moves)]
        _change_seat(table, event.seat, bot=REPLACEMENT_LEVEL, bot_from=bot_from)
        return
    # Nobody is left to play against, or nobody to play for. A side that quit cannot win.
    whole = [side for side in sides if side != rules.side(event.seat)]
    best = (min if rules.lowest_wins else max)(table.scores[side] for side in whole)
    table.winners = tuple(side for side in whole if table.scores[side] == best)
    table.ending = "forfeit"


def _change_seat(table: Table, number: int, **changes: Any) -> None:
    table.seats = _with(table.seats, number, table.seats[number]._replace(**changes))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
