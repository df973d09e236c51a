"""The queue for a quick match: one ticket a player."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete, exists, insert, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import players, ratings, tables, tickets

_NAMED = select(tickets, players.c.name, players.c.username).join_from(tickets, players)
_UNMATCHED = tickets.c.table_code.is_(None)


async def add(transaction: Transaction, **columns: Any) -> None:
    await transaction.execute(insert(tickets), columns)


async def of_player(db: Database, player_id: int) -> AnyRow | None:
    return await db.row(_NAMED.where(tickets.c.player_id == player_id))


async def party(db: Database, invite: str) -> Sequence[AnyRow]:
    return await db.rows(_NAMED.where(tickets.c.invite == invite))


async def lock_party(transaction: Transaction, invite: str) -> Sequence[AnyRow]:
    query = select(tickets).where(tickets.c.invite == invite, _UNMATCHED)
    await transaction.execute(query.order_by(tickets.c.player_id).with_for_update())
    # Asked again, to see a friend who came in while we waited for the lock.
    return (await transaction.execute(query)).all()


async def waiting(db: Database, seen_since: float, limit: int) -> Sequence[AnyRow]:
    """Longest wait first, each with its player's rating in that game if they have one."""
    rating = (ratings.c.player_id == tickets.c.player_id) & (ratings.c.variant == tickets.c.variant)
    query = _NAMED.outerjoin(ratings, rating).add_columns(ratings.c.mu, ratings.c.games)
    query = query.where(_UNMATCHED, tickets.c.seen_at >= seen_since, ~players.c.banned)
    return await db.rows(query.order_by(tickets.c.created_at, tickets.c.player_id).limit(limit))


async def touch(db: Database, player_id: int, now: float) -> None:
    async with db.write() as transaction:
        mine = update(tickets).where(tickets.c.player_id == player_id)
        await transaction.execute(mine.values(seen_at=now))


async def claim(
    transaction: Transaction, group: Sequence[AnyRow], code: str, seen_since: float
) -> bool:
    """Give these tickets their table, unless one has stopped waiting meanwhile."""
    secrets = [ticket.secret for ticket in group]
    same = (tickets.c.secret.in_(secrets), tickets.c.seen_at >= seen_since, _UNMATCHED)
    free = select(tickets.c.player_id).where(*same).order_by(tickets.c.player_id).with_for_update()
    if len((await transaction.execute(free)).all()) < len(group):
        return False
    await transaction.execute(update(tickets).where(*same).values(table_code=code))
    return True


async def withdraw(transaction: Transaction, player_id: int, spent: str | None = None) -> bool:
    """Remove the player's ticket if it is unmatched, or matched to the table `spent`.

    Whether they now have none.
    """
    mine = tickets.c.player_id == player_id
    await transaction.execute(
        delete(tickets).where(mine, _UNMATCHED | (tickets.c.table_code == spent))
    )
    return (await transaction.execute(select(tickets.c.player_id).where(mine))).first() is None


async def expire(db: Database, unseen_since: float) -> None:
    """A ticket stays while its match is played, to send its owner back there."""
    playing = exists().where(tables.c.code == tickets.c.table_code, tables.c.status == "playing")
    stale = (tickets.c.seen_at < unseen_since) & ~playing
    if await db.row(select(tickets.c.player_id).where(stale).limit(1)):
        async with db.write() as transaction:
            await transaction.execute(delete(tickets).where(stale))
