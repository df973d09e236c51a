"""Snapshots of matches in play. Only a table's latest few are kept."""

from typing import Any

from sqlalchemy import delete, select

from capicua.server.db.database import Database
from capicua.server.db.schema import snapshots


async def add(
    db: Database, table_id: int, seq: int, format: int, state: dict[str, Any], keep_from: int
) -> None:
    new = db.insert(snapshots).values(table_id=table_id, seq=seq, format=format, state=state)
    old = delete(snapshots).where(snapshots.c.table_id == table_id, snapshots.c.seq < keep_from)
    async with db.write() as transaction:
        await transaction.execute(new.on_conflict_do_nothing())
        await transaction.execute(old)


async def latest(db: Database, table_id: int, format: int, until: int | None) -> Any:
    """The state of the last one whose `seq` is at most `until`, or `None`."""
    query = select(snapshots.c.state).where(
        snapshots.c.table_id == table_id, snapshots.c.format == format
    )
    if until is not None:
        query = query.where(snapshots.c.seq <= until)
    row = await db.row(query.order_by(snapshots.c.seq.desc()).limit(1))
    return row.state if row else None
