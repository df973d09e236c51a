"""What an event does to the rounds: the draw, changes by hand, the clock and results."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from capicua.core.numbers import whole
from capicua.tournaments import events
from capicua.tournaments.errors import StateError, TournamentError
from capicua.tournaments.results import checked_result
from capicua.tournaments.settings import MAX_MINUTES, MAX_ROUNDS
from capicua.tournaments.state import Result, Round, Sides, Table, Tournament

T = TypeVar("T")


def apply_to_rounds(before: Tournament, event: events.RoundEvent) -> tuple[Round, ...]:
    if isinstance(event, events.Paired):
        return (*before.rounds, _drawn(before, event))
    round = before.round(event.round)
    match event:
        case events.Unpaired():
            if round is not before.rounds[-1]:
                raise StateError("only the last round can be undone")
            for table in round.tables:
                _check_unplayed(table)
            return before.rounds[:-1]
        case events.Swapped():
            round = _swapped(before, round, event.first, event.second)
        case events.TableAdded():
            _check_undealt(before, round)
            round = _with_table(before, round, event.sides)
        case events.TableEvent():
            if isinstance(event, events.Cleared) and not round.table(event.table).code:
                _check_undealt(before, round)
            table = _apply_to_table(before, round.table(event.table), event)
            round = replace(round, tables=_put(round.tables, table.number, table))
        case _:
            round = _apply_to_clock(before, round, event)
    opened = isinstance(event, events.TableOpened) and round.opened_at is None
    if opened and all(table.code or table.result for table in round.tables):
        round = replace(round, opened_at=event.at)
    if round.complete == (round.completed_at is None):
        round = replace(round, completed_at=event.at if round.complete else None)
    if before.settings.deals:
        sealed = before.results_sealed(round)
        round = replace(round, tables=tuple(_with_seal(each, sealed) for each in round.tables))
    return _put(before.rounds, round.number, round)


def _with_seal(table: Table, sealed: bool) -> Table:
    """Whatever shows a tournament reads `result`, and so cannot give a sealed total away."""
    if table.result is None or sealed == (table.sealed is not None):
        return table
    if not sealed:
        return replace(table, result=table.sealed, sealed=None)
    blank = Result((0,) * len(table.sides), table.result.absent, ())
    return replace(table, result=blank, sealed=table.result)


def check_can_draw(tournament: Tournament) -> None:
    for round, table in tournament.tables():
        if not table.result:
            raise StateError(
                "table {table} of round {round} has no result yet",
                table=table.number,
                round=round.number,
            )
    if len(tournament.rounds) >= MAX_ROUNDS:
        raise StateError("a tournament can have at most {limit} rounds", limit=MAX_ROUNDS)
    if len(tournament.rounds) == tournament.settings.rounds:
        raise StateError("the last round has been played; add a round to play on")


def _put(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    return (*items[: number - 1], item, *items[number:])


def _drawn(before: Tournament, event: events.Paired) -> Round:
    if event.round != len(before.rounds) + 1:
        raise StateError("the next round is round {round}", round=len(before.rounds) + 1)
    check_can_draw(before)
    _check_places(before, event.tables, event.byes)
    tables = (Table(n, sides, before.seq + 1) for n, sides in enumerate(event.tables, 1))
    return Round(event.round, tuple(tables), event.byes, event.at)


def _check_places(before: Tournament, tables: Sequence[Sides], byes: Sequence[int]) -> None:
    settings = before.settings
    for sides in tables:
        if len(sides) not in settings.table_sides or {*map(len, sides)} != {settings.side_size}:
            raise TournamentError("those sides do not make a table of this game")
    placed = set()
    for id in (*byes, *(id for sides in tables for side in sides for id in side)):
        if id in placed:
            raise StateError("{name} already has a table", name=before.entrant(id).name)
        placed.add(before.entrant(id).id)


def _check_unplayed(table: Table) -> None:
    if table.result or table.report:
        raise StateError("table {table} has a result; clear it first", table=table.number)
    if table.code:
        raise StateError("table {table} has started its match", table=table.number)


def _check_undealt(before: Tournament, round: Round) -> None:
    """A table that began late could be dealt what the others have already shown."""
    if before.settings.deals and any(table.code for table in round.tables):
        raise StateError("no table can join a duplicate round that has begun")


def _check_active(before: Tournament, id: int) -> None:
    if (entrant := before.entrant(id)).withdrawn:
        raise StateError("{name} has withdrawn", name=entrant.name)


def _swapped(before: Tournament, round: Round, first: int, second: int) -> Round:
    other = {before.entrant(first).id: second, before.entrant(second).id: first}
    if first == second or not other.keys() & round.entrants:
        raise TournamentError("choose two entrants, at least one of them in this round")
    for id in other.keys() - round.entrants:
        _check_active(before, id)

    def swap(ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other.get(id, id) for id in ids)

    tables = round.tables
    for table in round.tables:
        if other.keys() & set(table.entrants):
            _check_unplayed(table)
            changed = Table(table.number, tuple(map(swap, table.sides)), before.seq + 1)
            tables = _put(tables, table.number, changed)
    return replace(round, tables=tables, byes=swap(round.byes))


def _with_table(before: Tournament, round: Round, sides: Sides) -> Round:
    _check_places(before, [*(table.sides for table in round.tables), sides], ())
    table = Table(len(round.tables) + 1, sides, before.seq + 1)
    for id in table.entrants:
        _check_active(before, id)
    byes = tuple(id for id in round.byes if id not in table.entrants)
    return replace(round, tables=(*round.tables, table), byes=byes)


def _apply_to_table(before: Tournament, table: Table, event: events.TableEvent) -> Table:
    match event:
        case events.TableOpened():
            _check_unplayed(table)
            return replace(table, code=event.code)
        case events.Scored():
            result = checked_result(before.settings, table, event.result)
            earlier = table.sealed or table.result
            if earlier and not result.deals and result.absent == earlier.absent:
                # A corrected total does not undo the deals that were played.
                result = replace(result, deals=earlier.deals)
            return replace(table, result=result, report=None, sealed=None)
        case events.Reported():
            report = checked_result(before.settings, table, event.result)
            if table.result and table.result != report:
                raise StateError("this table's result is confirmed; ask the organiser to change it")
            return table if table.result else replace(table, report=report)
        case events.Cleared():
            if table.code and table.result:
                raise StateError("a result of an online match can be corrected, but not cleared")
            return replace(table, result=None, report=None, sealed=None)
    raise TypeError(f"cannot apply {event!r}")


def _apply_to_clock(before: Tournament, round: Round, event: events.RoundEvent) -> Round:
    running = round.ends_at is not None
    left = round.seconds_left if round.ends_at is None else max(round.ends_at - event.at, 0)
    match event:
        case events.ClockStarted(seconds=None) if running:
            return round
        case events.ClockStarted():
            if event.seconds is not None:
                left = _checked_seconds(event.seconds)
            elif left is None:
                if not before.settings.minutes:
                    raise TournamentError("say how many minutes the round lasts")
                left = before.settings.minutes * 60
            running = True
        case _ if left is None:
            raise StateError("the round's clock has not been started")
        case events.ClockExtended():
            left = (left or 0) + _checked_seconds(event.seconds)
        case events.ClockPaused():
            running = False
    if running:
        return replace(round, ends_at=event.at + (left or 0), seconds_left=None)
    return replace(round, ends_at=None, seconds_left=left)


def _checked_seconds(seconds: int) -> int:
    if whole(seconds, 1, MAX_MINUTES * 60) is None:
        raise TournamentError("a round's clock takes from 1 to {most} minutes", most=MAX_MINUTES)
    return seconds
