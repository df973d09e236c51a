"""What was said at the tables."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, insert, select

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import messages, players, tables

_SAID = select(messages, players.c.name).join(players)
_LATEST = (
    _SAID.where(messages.c.table_id.in_(bindparam("tables", expanding=True)))
    .order_by(messages.c.id.desc())
    .limit(bindparam("limit"))
)


async def add(transaction: Transaction, **columns: Any) -> int:
    added = await transaction.execute(insert(messages).returning(messages.c.id), columns)
    return int(added.scalar_one())


async def by_id(db: Database, message_id: int) -> AnyRow | None:
    return await db.row(_SAID.where(messages.c.id == message_id))


async def latest(db: Database, table_ids: Sequence[int], limit: int) -> Sequence[AnyRow]:
    """Oldest first."""
    return (await db.rows(_LATEST, {"tables": table_ids, "limit": limit}))[::-1]


async def of_player(db: Database, player_id: int) -> Sequence[AnyRow]:
    query = select(tables.c.code, messages.c.text, messages.c.phrase, messages.c.at).join(tables)
    return await db.rows(query.where(messages.c.player_id == player_id).order_by(messages.c.id))
