"""Players' entries."""

from dataclasses import asdict

from sqlalchemy import func, select

from capicua.progress.entries import Entry, entry_from
from capicua.server.db.database import Database, Transaction
from capicua.server.db.schema import progress


async def of_player(db: Database, player_id: int) -> list[Entry]:
    query = select(progress.c.entry).where(progress.c.player_id == player_id)
    rows = await db.rows(query.order_by(progress.c.stored_at, progress.c.key))
    return [entry_from(row.entry) for row in rows]


async def count(db: Database, player_id: int) -> int:
    (row,) = await db.rows(select(func.count()).where(progress.c.player_id == player_id))
    return int(row[0])


async def add(
    db: Database, transaction: Transaction, player_id: int, entry: Entry, now: float
) -> bool:
    """Whether it is new. One with the same key stays as it is."""
    row = dict(
        player_id=player_id, kind=entry.kind, key=entry.key, stored_at=now, entry=asdict(entry)
    )
    added = db.insert(progress).values(row).on_conflict_do_nothing().returning(progress.c.key)
    return (await transaction.execute(added)).first() is not None
