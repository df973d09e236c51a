"""Challenges, from when they are sent until some minutes after their answer."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from capicua.server.db.database import AnyRow, Database, Transaction
from capicua.server.db.schema import Id, challenges, players

_sender, _recipient = players.alias(), players.alias()
_NAMED = (
    select(challenges, _sender.c.name.label("sender"), _recipient.c.name.label("recipient"))
    .add_columns(
        _sender.c.username.label("sender_username"),
        _recipient.c.username.label("recipient_username"),
    )
    .join(_sender, _sender.c.id == challenges.c.sender_id)
    .join(_recipient, _recipient.c.id == challenges.c.recipient_id)
    .where(~_sender.c.banned, ~_recipient.c.banned)
    .order_by(challenges.c.created_at)
)
_PLAYER = bindparam("player", type_=Id)
_OF_PLAYER = _NAMED.where(
    (challenges.c.sender_id == _PLAYER) | (challenges.c.recipient_id == _PLAYER)
)


async def add(transaction: Transaction, **columns: Any) -> None:
    await transaction.execute(insert(challenges), columns)


async def by_id(db: Database, id: str) -> AnyRow | None:
    return await db.row(_NAMED.where(challenges.c.id == id))


async def of_player(db: Database, player_id: int) -> Sequence[AnyRow]:
    return await db.rows(_OF_PLAYER, {"player": player_id})


async def exported(db: Database, player_id: int) -> list[dict[str, Any]]:
    """Without the secret, which may yet deal."""
    fields = ("sender", "recipient", "variant", "clock", "rated", "created_at", "status")
    return [{name: getattr(row, name) for name in fields} for row in await of_player(db, player_id)]


async def sent_since(transaction: Transaction, sender_id: int, since: float) -> Sequence[AnyRow]:
    recent = (challenges.c.sender_id == sender_id, challenges.c.created_at > since)
    return (await transaction.execute(select(challenges).where(*recent))).all()


async def answer(transaction: Transaction, id: str, sent_after: float, **columns: Any) -> bool:
    """Whether it was still open. Of two answers at once, only one finds it so."""
    still = (challenges.c.status == "open", challenges.c.created_at > sent_after)
    change = update(challenges).where(challenges.c.id == id, *still).values(columns)
    return (await transaction.execute(change.returning(challenges.c.id))).first() is not None


async def withdraw_all(transaction: Transaction, sender_ids: Collection[int]) -> None:
    unanswered = (challenges.c.sender_id.in_(sender_ids), challenges.c.status == "open")
    await transaction.execute(update(challenges).where(*unanswered).values(status="withdrawn"))


async def dismiss(transaction: Transaction, id: str) -> None:
    await transaction.execute(
        update(challenges).where(challenges.c.id == id).values(dismissed=True)
    )


async def forget(db: Database, sent_before: float) -> None:
    old = challenges.c.created_at < sent_before
    if await db.row(select(challenges.c.id).where(old).limit(1)):
        async with db.write() as transaction:
            await transaction.execute(delete(challenges).where(old))
