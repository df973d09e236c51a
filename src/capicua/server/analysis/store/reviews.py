"""Reviews: the rounds that are done, and the queue of those that are wanted."""

from typing import Any

from sqlalchemy import case, func, insert, select, update

from capicua.server.db.database import AnyRow, Database
from capicua.server.db.schema import reviewed_rounds, reviews


async def state(db: Database, code: str) -> AnyRow | None:
    return await db.row(select(reviews).where(reviews.c.code == code))


async def rounds(db: Database, code: str) -> list[Any]:
    query = select(reviewed_rounds.c.review).where(reviewed_rounds.c.code == code)
    return [row.review for row in await db.rows(query.order_by(reviewed_rounds.c.place))]


async def waiting(db: Database) -> int:
    (row,) = await db.rows(select(func.count()).where(reviews.c.due_at.is_not(None)))
    return int(row[0])


async def want(db: Database, code: str, count: int, now: float) -> None:
    """Ask for the first `count` rounds. One that is being worked on keeps its lease."""
    new = db.insert(reviews).values(code=code, wanted=count, done=0, tries=0, due_at=now)
    more = {
        "wanted": case((reviews.c.wanted > count, reviews.c.wanted), else_=count),
        "tries": 0,
        "due_at": func.coalesce(reviews.c.due_at, now),
    }
    async with db.write() as transaction:
        await transaction.execute(
            new.on_conflict_do_update(
                index_elements=["code"], set_=more, where=reviews.c.done < count
            )
        )


async def lease(db: Database, due_by: float, until: float) -> AnyRow | None:
    """Take the review that has waited longest, unless another process is quicker."""
    due = reviews.c.due_at <= due_by
    while first := await db.row(select(reviews).where(due).order_by(reviews.c.due_at).limit(1)):
        take = update(reviews).where(reviews.c.code == first.code, reviews.c.due_at == first.due_at)
        async with db.write() as transaction:
            taken = await transaction.execute(
                take.values(due_at=until, tries=reviews.c.tries + 1).returning(reviews)
            )
            if row := taken.first():
                return row
    return None


async def renew(db: Database, code: str, place: int, until: float) -> None:
    """Extend the lease on a round, unless it has been kept or given up meanwhile."""
    held = reviews.c.code == code, reviews.c.done == place, reviews.c.due_at.is_not(None)
    async with db.write() as transaction:
        await transaction.execute(update(reviews).where(*held).values(due_at=until))


async def keep(db: Database, code: str, place: int, review: object, now: float) -> None:
    """Add the next round, unless it is there already, and go to the back of the queue."""
    advance = update(reviews).where(reviews.c.code == code, reviews.c.done == place)
    due_at = case((reviews.c.wanted > place + 1, now), else_=None)
    async with db.write() as transaction:
        advanced = await transaction.execute(advance.values(done=place + 1, tries=0, due_at=due_at))
        if advanced.rowcount:
            await transaction.execute(
                insert(reviewed_rounds).values(code=code, place=place, review=review)
            )


async def give_up(db: Database, code: str) -> None:
    async with db.write() as transaction:
        await transaction.execute(update(reviews).where(reviews.c.code == code).values(due_at=None))
