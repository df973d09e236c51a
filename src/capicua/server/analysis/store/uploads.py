"""Records that people have brought for replay."""

from sqlalchemy import delete, select

from capicua.server.db.database import Database
from capicua.server.db.schema import reviews, uploads


async def add(db: Database, code: str, text: str, now: float, kept: int) -> None:
    """Beyond the latest `kept`, the oldest go, and their reviews with them."""
    new = db.insert(uploads).values(code=code, text=text, created_at=now)
    async with db.write() as transaction:
        await transaction.execute(
            new.on_conflict_do_update(index_elements=["code"], set_={"created_at": now})
        )
        oldest = select(uploads.c.code).order_by(uploads.c.created_at.desc()).offset(kept)
        if old := (await transaction.scalars(oldest.limit(100))).all():
            await transaction.execute(delete(reviews).where(reviews.c.code.in_(old)))
            await transaction.execute(delete(uploads).where(uploads.c.code.in_(old)))


async def text_of(db: Database, code: str) -> str | None:
    row = await db.row(select(uploads.c.text).where(uploads.c.code == code))
    return row.text if row else None
