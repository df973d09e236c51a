"""What the operators have done. A line is written in the same transaction as its action."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import delete, insert, select

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import operator_log
from capicua.table.state import DAY

KEPT_SECONDS = 365 * DAY

Action = Literal[
    "ban",
    "unban",
    "rename",
    "reset-password",
    "promote",
    "demote",
    "close-table",
    "close-report",
    "invite",
    "revoke",
    "club",
]


class Actor(NamedTuple):
    """Who acts, and when. The command line has no username."""

    username: str | None
    at: float


def label(name: str, username: str | None) -> str:
    """A player as the log names them, which must not change when they do."""
    return f"{name} (@{username})" if username else name


async def add(
    transaction: Transaction, by: Actor, action: Action, detail: str, player_id: int | None = None
) -> None:
    line = dict(at=by.at, operator=by.username, action=action, detail=detail, player_id=player_id)
    await transaction.execute(insert(operator_log), line)


async def latest(db: Database, before: int | None, limit: int) -> Sequence[AnyRow]:
    query = select(operator_log).order_by(operator_log.c.id.desc()).limit(limit)
    return await db.rows(query if before is None else query.where(operator_log.c.id < before))


async def about(db: Database, player_id: int) -> list[dict[str, object]]:
    query = select(operator_log.c.at, operator_log.c.action, operator_log.c.detail)
    rows = await db.rows(query.where(operator_log.c.player_id == player_id).order_by("at"))
    return [row._asdict() for row in rows]


async def expire(transaction: Transaction, now: float) -> None:
    await transaction.execute(delete(operator_log).where(operator_log.c.at < now - KEPT_SECONDS))
