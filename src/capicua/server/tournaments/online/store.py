"""The SQL of online tournaments."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import (
    players,
    tables,
    tournament_players,
    tournament_tables,
    tournaments,
)

_DUE = select(tournaments.c.code).where(tournaments.c.due_at <= bindparam("now"))
_CURRENT = (
    select(tournaments.c.code)
    .join(tournament_players)
    .where(tournament_players.c.player_id == bindparam("player"))
    .where(tournaments.c.status != "finished")
    .order_by(tournaments.c.changed_at.desc())
    .limit(bindparam("limit"))
)


async def due(db: Database, now: float) -> list[str]:
    return [row.code for row in await db.rows(_DUE, {"now": now})]


async def set_due(transaction: Transaction, id: int, due_at: float | None) -> None:
    changed = (tournaments.c.id == id, tournaments.c.due_at.is_distinct_from(due_at))
    await transaction.execute(update(tournaments).where(*changed).values(due_at=due_at))


async def unfinished_of(db: Database, player_id: int, limit: int) -> list[str]:
    """The codes of those that name the player, by the latest change."""
    return [row.code for row in await db.rows(_CURRENT, {"player": player_id, "limit": limit})]


async def open_matches(db: Database, id: int) -> Sequence[AnyRow]:
    """The `code`, `round`, `number` and `status` of each that has not ended."""
    query = select(tournament_tables, tables.c.status)
    query = query.join(tables, tables.c.code == tournament_tables.c.code)
    return await db.rows(
        query.where(tournament_tables.c.tournament_id == id, tables.c.status != "finished")
    )


async def banned_among(db: Database, ids: Collection[int]) -> set[int]:
    query = select(players.c.id).where(players.c.id.in_(ids), players.c.banned)
    return {row.id for row in await db.rows(query)}
