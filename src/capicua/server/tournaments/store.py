"""The SQL of tournaments. A read inside a transaction is given it, and so sees its writes."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Executable, delete, exists, func, insert, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import (
    players,
    tournament_entropy,
    tournament_events,
    tournament_players,
    tournament_tables,
    tournaments,
)
from capicua.tournaments import events
from capicua.tournaments.events import Event
from capicua.tournaments.state import Tournament

Reader = Database | Transaction


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(events.KINDS[kind])


def event_data(event: Event) -> dict[str, Any]:
    data: dict[str, Any] = _adapter(event.kind).dump_python(event, mode="json")
    return data


def read_event(row: AnyRow) -> Event:
    return _adapter(row.kind).validate_python(row.data)


async def rows_of(reader: Reader, query: Executable) -> Sequence[AnyRow]:
    if isinstance(reader, Database):
        return await reader.rows(query)
    return (await reader.execute(query)).all()


def _summary(state: Tournament, now: float) -> dict[str, Any]:
    return dict(
        organiser_id=state.organiser,
        status=state.status,
        listed=state.settings.listed,
        starts_at=state.settings.starts_at,
        seq=state.seq,
        changed_at=now,
    )


async def add(
    transaction: Transaction, code: str, secret: str, state: Tournament, now: float
) -> int:
    columns = dict(code=code, secret=secret, **_summary(state, now))
    added = await transaction.execute(insert(tournaments).returning(tournaments.c.id), columns)
    return int(added.scalar_one())


async def by_code(db: Database, code: str) -> AnyRow | None:
    return await db.row(select(tournaments).where(tournaments.c.code == code))


async def lock(transaction: Transaction, code: str) -> AnyRow | None:
    """Its row, which nobody else changes until the commit."""
    query = select(tournaments).where(tournaments.c.code == code)
    return (await transaction.execute(query.with_for_update(key_share=True))).first()


async def event_rows(
    reader: Reader, id: int, after: int = -1, limit: int | None = None
) -> Sequence[AnyRow]:
    log = tournament_events
    query = select(log).where(log.c.tournament_id == id, log.c.seq > after)
    return await rows_of(reader, query.order_by(log.c.seq).limit(limit))


async def append(
    db: Database, transaction: Transaction, id: int, new: Sequence[Event], state: Tournament
) -> None:
    """`state` is the tournament after the `new` events."""
    rows = [
        dict(tournament_id=id, seq=seq, kind=event.kind, data=event_data(event))
        for seq, event in enumerate(new, state.seq - len(new) + 1)
    ]
    await transaction.execute(insert(tournament_events), rows)
    summary = _summary(state, new[-1].at)
    await transaction.execute(update(tournaments).where(tournaments.c.id == id).values(summary))
    if named := sorted({player for event in new for player in _players_in(event)}):
        rows = [dict(tournament_id=id, player_id=player) for player in named]
        await transaction.execute(db.insert(tournament_players).on_conflict_do_nothing(), rows)
    if opened := [event for event in new if isinstance(event, events.TableOpened)]:
        rows = [dict(code=e.code, tournament_id=id, round=e.round, number=e.table) for e in opened]
        await transaction.execute(insert(tournament_tables), rows)


def _players_in(event: Event) -> Sequence[int]:
    match event:
        case events.Created(by=int(player)) | events.HelperJoined(player):
            return (player,)
        case events.Entered() | events.Linked():
            return event.players
    return ()


async def rewrite_event(transaction: Transaction, id: int, seq: int, event: Event) -> None:
    """Only to take a name out of the log."""
    log = tournament_events
    that = (log.c.tournament_id == id, log.c.seq == seq)
    await transaction.execute(update(log).where(*that).values(data=event_data(event)))


async def remove(transaction: Transaction, id: int) -> None:
    for table in (tournament_entropy, tournament_events, tournament_players, tournament_tables):
        await transaction.execute(delete(table).where(table.c.tournament_id == id))
    await transaction.execute(delete(tournaments).where(tournaments.c.id == id))


async def unlink(transaction: Transaction, id: int, player_id: int) -> int:
    """Gives how many players the tournament still names."""
    here = tournament_players.c.tournament_id == id
    await transaction.execute(
        delete(tournament_players).where(here, tournament_players.c.player_id == player_id)
    )
    return await transaction.scalar(select(func.count()).where(here)) or 0


async def count_unfinished(transaction: Transaction, organiser: int) -> int:
    theirs = (tournaments.c.organiser_id == organiser, tournaments.c.status != "finished")
    return await transaction.scalar(select(func.count()).where(*theirs)) or 0


async def of_player(reader: Reader, player_id: int, limit: int | None = None) -> list[str]:
    """Their codes: the unfinished first, and then by the latest change."""
    query = (
        select(tournaments.c.code)
        .join(tournament_players)
        .where(tournament_players.c.player_id == player_id)
        .order_by(tournaments.c.status == "finished", tournaments.c.changed_at.desc())
    )
    return [row.code for row in await rows_of(reader, query.limit(limit))]


async def listed(db: Database, since: float, limit: int) -> list[str]:
    """The codes of unfinished ones that start, or were changed, after `since`. Soonest first.

    Organisers take turns at the `limit`, so that none can crowd out the others.
    """
    starts, changed = tournaments.c.starts_at, tournaments.c.changed_at
    order = (starts.is_(None), starts, tournaments.c.id)
    nth = func.row_number().over(partition_by=tournaments.c.organiser_id, order_by=order)
    found = select(tournaments.c.id).where(
        tournaments.c.listed,
        tournaments.c.status.in_(("coming", "playing")),
        (starts > since) | (changed > since),
        ~exists().where(players.c.id == tournaments.c.organiser_id, players.c.banned),
    )
    shown = found.order_by(nth, *order).limit(limit).correlate(None)
    query = select(tournaments.c.code).where(tournaments.c.id.in_(shown)).order_by(*order)
    return [row.code for row in await db.rows(query)]


async def place_of_match(reader: Reader, table_code: str) -> AnyRow | None:
    """The tournament's `code`, the `round` and the table's `number`, for an online match."""
    query = select(tournaments.c.code, tournament_tables.c.round, tournament_tables.c.number)
    query = query.join(tournament_tables).where(tournament_tables.c.code == table_code)
    return next(iter(await rows_of(reader, query)), None)
