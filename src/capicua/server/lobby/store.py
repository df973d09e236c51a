"""The public tables. No query here reads a private one."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, exists, func, select, update

from capicua.server.db.database import AnyRow, Database
from capicua.server.db.schema import players, ratings, seats, tables

# So that one host cannot fill the lobby.
PER_HOST = 3

_WAITING = tables.c.public & (tables.c.status == "waiting")
_PLAYING = tables.c.public & (tables.c.status == "playing")


async def waiting(db: Database, host_seen_since: float, limit: int) -> Sequence[AnyRow]:
    """The seats of the tables whose host is there, oldest table first."""
    welcome = exists().where(players.c.id == tables.c.host_id, ~players.c.banned)
    return await _seats(db, _WAITING & (tables.c.host_seen_at >= host_seen_since) & welcome, limit)


async def playing(db: Database, moved_since: float, limit: int) -> Sequence[AnyRow]:
    return await _seats(db, _PLAYING & (tables.c.changed_at >= moved_since), limit)


async def _seats(db: Database, wanted: ColumnElement[bool], limit: int) -> Sequence[AnyRow]:
    host = func.coalesce(tables.c.host_id, -tables.c.id)
    nth = func.row_number().over(partition_by=host, order_by=tables.c.id.desc())
    found = select(tables.c.id, nth.label("nth")).where(wanted).subquery()
    shown = select(found.c.id).where(found.c.nth <= PER_HOST).order_by(found.c.id).limit(limit)
    rating = (ratings.c.player_id == players.c.id) & (ratings.c.variant == tables.c.variant)
    return await db.rows(
        select(
            *tables.c["code", "host_id", "rules", "clock", "rated"],
            *seats.c["side", "player_id", "bot"],
            *players.c["name", "username"],
            *ratings.c["mu", "games"],
        )
        .join_from(tables, seats)
        .outerjoin(players, players.c.id == seats.c.player_id)
        .outerjoin(ratings, rating)
        .where(tables.c.id.in_(shown))
        .order_by(tables.c.id, seats.c.seat)
    )


async def host_seen_at(db: Database, code: str) -> float | None:
    row = await db.row(select(tables.c.host_seen_at).where(_WAITING, tables.c.code == code))
    return row.host_seen_at if row else None


async def touch_hosts(db: Database, hosts: Collection[int], now: float, before: float) -> None:
    """Of their tables, only those last touched `before`: most calls then write nothing."""
    stale = (_WAITING, tables.c.host_id.in_(hosts), tables.c.host_seen_at < before)
    if await db.row(select(tables.c.id).where(*stale).limit(1)):
        free = select(tables.c.id).where(*stale).with_for_update(skip_locked=True, key_share=True)
        async with db.write() as transaction:
            await transaction.execute(
                update(tables).where(tables.c.id.in_(free)).values(host_seen_at=now)
            )
