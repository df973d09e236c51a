"""Whether the database could take a move now."""

import logging

from sqlalchemy import select

from capicua.server.db.database import Database, cause, unavailable
from capicua.server.db.heartbeats import heartbeat
from capicua.server.db.schema import servers
from capicua.server.errors import Unavailable

# A write this recent is proof enough, so that asking often does not hold up the moves.
FRESH_SECONDS = 2

logger = logging.getLogger(__name__)


async def check(db: Database, process: str, now: float) -> None:
    """Raises `Unavailable` if not. A read alone would pass on a full or read-only disk."""
    last = await db.row(select(servers.c.seen_at).where(servers.c.id == process))
    if db.is_full():
        logger.error("the database's disk is full")
        raise unavailable()
    if last is None or abs(now - last.seen_at) > FRESH_SECONDS:
        try:
            await heartbeat(db, process, now, silent_since=now)
        except Unavailable as error:
            logger.error("the database cannot be written to", extra={"cause": cause(error)})
            raise
