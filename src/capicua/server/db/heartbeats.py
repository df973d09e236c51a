"""The heartbeat of each process, from which the others can tell that one has died."""

from sqlalchemy import delete, func, select

from capicua.server.db.database import Database
from capicua.server.db.schema import servers

FORGET_SECONDS = 3600


async def heartbeat(db: Database, process: str, now: float, silent_since: float) -> float | None:
    """Say that `process` is alive. Gives the last heartbeat of the latest one to fall silent."""
    alive = db.insert(servers).values(id=process, seen_at=now)
    async with db.write() as transaction:
        await transaction.execute(
            alive.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now})
        )
        await transaction.execute(delete(servers).where(servers.c.seen_at < now - FORGET_SECONDS))
        silent = select(func.max(servers.c.seen_at)).where(servers.c.seen_at < silent_since)
        last: float | None = (await transaction.execute(silent)).scalar_one()
    return last
