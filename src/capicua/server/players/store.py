"""Players and their sessions."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import (
    blocks,
    challenges,
    daily_margins,
    leaderboards,
    messages,
    players,
    progress,
    ratings,
    reports,
    seats,
    sessions,
    tables,
    tickets,
    tournament_players,
)

_BY_TOKEN = (
    select(players.c.id, players.c.name, players.c.username, sessions.c.secret)
    .add_columns(players.c.operator, players.c.invited)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("token_hash"), ~players.c.banned)
)
_NAMES = select(players.c.id, players.c.name, players.c.username).where(
    players.c.id.in_(bindparam("ids", expanding=True))
)
_LIVE = select(sessions.c.token_hash).where(
    sessions.c.token_hash.in_(bindparam("hashes", expanding=True))
)


async def add(transaction: Transaction, name: str, now: float, invited: bool = False) -> int:
    columns = dict(name=name, banned=False, invited=invited, created_at=now)
    added = await transaction.execute(insert(players).returning(players.c.id), columns)
    return int(added.scalar_one())


async def change(transaction: Transaction, player_id: int, **columns: Any) -> None:
    await transaction.execute(update(players).where(players.c.id == player_id).values(columns))


async def lock(transaction: Transaction, player_id: int) -> AnyRow | None:
    """The player's row, which nobody else changes until the commit."""
    return await transaction.run_sync(lock_now, player_id)


def lock_now(connection: Connection, player_id: int) -> AnyRow | None:
    me = select(players).where(players.c.id == player_id)
    return connection.execute(me.with_for_update(key_share=True)).first()


async def has_session(transaction: Transaction, token_hash: str) -> bool:
    return (await transaction.execute(_LIVE, {"hashes": [token_hash]})).first() is not None


async def swap_secret(transaction: Transaction, token_hash: str, new: str) -> str | None:
    """Take a session's secret, unless it has ended."""
    session = sessions.c.token_hash == token_hash
    secret: str | None = await transaction.scalar(select(sessions.c.secret).where(session))
    await transaction.execute(update(sessions).where(session).values(secret=new))
    return secret


async def by_token(db: Database, token_hash: str) -> AnyRow | None:
    return await db.row(_BY_TOKEN, {"token_hash": token_hash})


async def by_id(db: Database, player_id: int) -> AnyRow:
    return (await db.rows(select(players).where(players.c.id == player_id)))[0]


async def by_username(db: Database, username: str) -> AnyRow | None:
    return await db.row(select(players).where(players.c.username == username))


async def at_table(db: Database, code: str) -> Sequence[AnyRow]:
    query = select(players).join_from(players, seats).join(tables, seats.c.table_id == tables.c.id)
    return await db.rows(query.where(tables.c.code == code))


async def names(db: Database, ids: Collection[int]) -> Sequence[AnyRow]:
    return await db.rows(_NAMES, {"ids": list(ids)}) if ids else ()


async def add_session(transaction: Transaction, **columns: Any) -> None:
    await transaction.execute(insert(sessions), columns)


async def end_session(transaction: Transaction, token_hash: str) -> None:
    await transaction.execute(delete(sessions).where(sessions.c.token_hash == token_hash))


async def end_sessions(transaction: Transaction, player_id: int, keep: str = "") -> None:
    others = (sessions.c.player_id == player_id, sessions.c.token_hash != keep)
    await transaction.execute(delete(sessions).where(*others))


async def live_sessions(db: Database, hashes: Collection[str]) -> set[str]:
    return {hashed for (hashed,) in await db.rows(_LIVE, {"hashes": list(hashes)})}


async def erase(transaction: Transaction, player_id: int) -> None:
    """A nameless row stays, as the other players' matches point to it."""
    await change(transaction, player_id, name="", username=None, password_hash=None, created_at=0)
    await change(transaction, player_id, operator=False, invited=False)
    await transaction.execute(delete(blocks).where(blocks.c.blocked_id == player_id))
    for table in (blocks, leaderboards):
        await transaction.execute(delete(table).where(table.c.player_id == player_id))
    for table in (sessions, ratings, messages, tickets, progress, daily_margins):
        await transaction.execute(delete(table).where(table.c.player_id == player_id))
    party = (challenges.c.sender_id == player_id) | (challenges.c.recipient_id == player_id)
    await transaction.execute(delete(challenges).where(party))


async def forget_unused_guests(db: Database, made_before: float, limit: int) -> int:
    """Remove guests whom no other row but a session names. Gives how many were found."""
    uses = (tables.c.host_id, *(each.c.player_id for each in (seats, messages, tickets, progress)))
    uses += (challenges.c.sender_id, challenges.c.recipient_id, tournament_players.c.player_id)
    complaints = (
        blocks.c.player_id,
        blocks.c.blocked_id,
        reports.c.reporter_id,
        reports.c.player_id,
    )
    unused = select(players.c.id).where(
        players.c.username.is_(None),
        players.c.created_at < made_before,
        *(~exists().where(use == players.c.id) for use in (*uses, *complaints)),
    )
    if found := [row.id for row in await db.rows(unused.limit(limit))]:
        async with db.write() as transaction:
            # Asked again under the lock, as one may just have sat down.
            still = unused.where(players.c.id.in_(found)).with_for_update()
            ids = (await transaction.execute(still)).scalars().all()
            await transaction.execute(delete(sessions).where(sessions.c.player_id.in_(ids)))
            await transaction.execute(delete(players).where(players.c.id.in_(ids)))
    return len(found)


async def end_idle_sessions(db: Database, idle_since: float, limit: int) -> int:
    """Those begun before then, whose player has not played or practised since. Gives how many."""
    lately = seats.c.ended_at.is_(None) | (seats.c.ended_at >= idle_since)
    played = exists().where(seats.c.player_id == sessions.c.player_id, lately)
    own = progress.c.player_id == sessions.c.player_id
    practised = exists().where(own, progress.c.stored_at >= idle_since)
    begun = sessions.c.created_at < idle_since
    idle = select(sessions.c.token_hash).where(begun, ~played, ~practised)
    if found := [row.token_hash for row in await db.rows(idle.limit(limit))]:
        async with db.write() as transaction:
            await transaction.execute(delete(sessions).where(sessions.c.token_hash.in_(found)))
    return len(found)
