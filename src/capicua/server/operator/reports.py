"""Players' reports, each with a copy of the chat, which its author can no longer delete."""

from collections.abc import Sequence
from typing import Any, Literal

from sqlalchemy import delete, func, insert, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import players, reports, seats, tables
from capicua.server.operator import log
from capicua.table.state import DAY

KEPT_SECONDS = 90 * DAY

Reason = Literal["chat", "name", "cheating", "stalling", "other"]


async def add(transaction: Transaction, **columns: Any) -> None:
    await transaction.execute(insert(reports).values(closed=False), columns)


async def open_by(transaction: Transaction, reporter_id: int) -> Sequence[AnyRow]:
    query = select(reports).where(reports.c.reporter_id == reporter_id, ~reports.c.closed)
    return (await transaction.execute(query)).all()


async def listed(db: Database, closed: bool, before: int | None, limit: int) -> Sequence[AnyRow]:
    """The latest first, with both players as they are now."""
    reporter, others = players.alias("reporter"), reports.alias("others")
    reporters = select(func.count(others.c.reporter_id.distinct()))
    query = (
        select(
            reports,
            players.c.name.label("name_now"),
            players.c.username,
            players.c.banned,
            players.c.operator,
            reporter.c.name.label("reporter"),
            reporters.where(others.c.player_id == reports.c.player_id).label("reporters"),
        )
        .join_from(reports, players, players.c.id == reports.c.player_id)
        .join(reporter, reporter.c.id == reports.c.reporter_id)
        .where(reports.c.closed == closed)
        .order_by(reports.c.id.desc())
        .limit(limit)
    )
    return await db.rows(query if before is None else query.where(reports.c.id < before))


async def count_open(db: Database) -> int:
    return int((await db.rows(select(func.count()).where(~reports.c.closed)))[0][0])


async def close(db: Database, by: log.Actor, report_id: int) -> None:
    change = update(reports).where(reports.c.id == report_id, ~reports.c.closed).values(closed=True)
    async with db.write() as transaction:
        if name := await transaction.scalar(change.returning(reports.c.name)):
            await log.add(transaction, by, "close-report", f"#{report_id} {name}")


async def made_by(db: Database, reporter_id: int) -> list[dict[str, object]]:
    query = select(*reports.c["name", "reason", "note", "at", "closed"])
    rows = await db.rows(query.where(reports.c.reporter_id == reporter_id).order_by(reports.c.id))
    return [row._asdict() for row in rows]


async def last_shared_table(db: Database, one: int, other: int) -> str | None:
    mine, theirs = seats.alias(), seats.alias()
    row = await db.row(
        select(tables.c.code)
        .join(mine, (mine.c.table_id == tables.c.id) & (mine.c.player_id == one))
        .join(theirs, (theirs.c.table_id == tables.c.id) & (theirs.c.player_id == other))
        .order_by(tables.c.changed_at.desc())
        .limit(1)
    )
    return row.code if row else None


async def expire(transaction: Transaction, now: float) -> None:
    await transaction.execute(delete(reports).where(reports.c.at < now - KEPT_SECONDS))
