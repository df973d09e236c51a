"""Who has blocked whom. A block is never shown to the one who is blocked."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, delete, func, select

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import blocks, players

_BLOCKERS = select(blocks.c.player_id).where(blocks.c.blocked_id == bindparam("id"))
_BLOCKED = select(blocks.c.blocked_id).where(blocks.c.player_id == bindparam("id"))


async def either_blocks(db: Database, one: int, other: int) -> bool:
    """Whether either of two players has blocked the other."""
    return bool(await pairs_among(db, (one, other)))


async def pairs_among(db: Database, ids: Collection[int]) -> set[frozenset[int]]:
    """Every two of these players of whom one has blocked the other."""
    query = select(blocks.c.player_id, blocks.c.blocked_id).where(
        blocks.c.player_id.in_(ids), blocks.c.blocked_id.in_(ids)
    )
    return {frozenset(row) for row in await db.rows(query)}


async def blockers_of(db: Database, player_id: int) -> set[int]:
    return {id for (id,) in await db.rows(_BLOCKERS, {"id": player_id})}


async def blocked_by(db: Database, player_id: int) -> set[int]:
    return {id for (id,) in await db.rows(_BLOCKED, {"id": player_id})}


async def either_way(db: Database, player_id: int) -> set[int]:
    """Those whom the player has blocked, and those who have blocked them."""
    return {id for (id,) in await db.rows(_BLOCKERS.union(_BLOCKED), {"id": player_id})}


async def listed(db: Database, player_id: int) -> Sequence[AnyRow]:
    """Those whom the player has blocked, the latest first."""
    query = select(players.c.id, players.c.name, players.c.username, blocks.c.at).join_from(
        blocks, players, players.c.id == blocks.c.blocked_id
    )
    return await db.rows(query.where(blocks.c.player_id == player_id).order_by(blocks.c.at.desc()))


async def add(
    db: Database, transaction: Transaction, player_id: int, blocked_id: int, now: float
) -> int:
    """Gives how many the player has now blocked."""
    new = db.insert(blocks).values(player_id=player_id, blocked_id=blocked_id, at=now)
    await transaction.execute(new.on_conflict_do_nothing())
    count = select(func.count()).where(blocks.c.player_id == player_id)
    return (await transaction.execute(count)).scalar_one()


async def remove(transaction: Transaction, player_id: int, blocked_id: int) -> None:
    await transaction.execute(
        delete(blocks).where(blocks.c.player_id == player_id, blocks.c.blocked_id == blocked_id)
    )
