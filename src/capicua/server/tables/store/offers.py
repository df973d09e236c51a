"""When the page that took a seat at a rematch last polled."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update

from capicua.server.db.database import AnyRow, Database
from capicua.server.db.schema import offers


async def add(db: Database, code: str, player_id: int, now: float) -> None:
    row = db.insert(offers).values(code=code, player_id=player_id, seen_at=now)
    async with db.write() as transaction:
        await transaction.execute(
            row.on_conflict_do_update(index_elements=offers.primary_key, set_={"seen_at": now})
        )


async def touch(db: Database, code: str, player_id: int, now: float) -> None:
    mine = update(offers).where(offers.c.code == code, offers.c.player_id == player_id)
    async with db.write() as transaction:
        await transaction.execute(mine.values(seen_at=now))


async def unseen_since(db: Database, time: float, code: str | None = None) -> Sequence[AnyRow]:
    query = select(offers).where(offers.c.seen_at < time)
    return await db.rows(query if code is None else query.where(offers.c.code == code))


async def remove(db: Database, offer: AnyRow) -> None:
    """Unless it has been made again since it was read."""
    same = (column == getattr(offer, column.name) for column in offers.c)
    async with db.write() as transaction:
        await transaction.execute(delete(offers).where(*same))
