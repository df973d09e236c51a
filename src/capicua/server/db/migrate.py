"""Opening a database: it is made if need be, and brought up to this version's schema."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, func, select

from capicua.server.db.database import Database, cause
from capicua.server.db.engines import Sqlite, database
from capicua.server.errors import SetupError, Unavailable

MIGRATION_LOCK = 0x_CA91_C0A0


@asynccontextmanager
async def open_database(
    url: str | Path, *, claim: bool = False, create: bool = True, revision: str = "head"
) -> AsyncIterator[Database]:
    """`claim` is for a server: it keeps a second one off a SQLite file."""
    db = database(url)
    if isinstance(db, Sqlite) and not (create or db.path.is_file()):
        raise SetupError(f"there is no database at {db}")
    try:
        await _prepare(db, claim, revision)
        yield db
    finally:
        await db.close()


async def _prepare(db: Database, claim: bool, revision: str) -> None:
    try:
        if isinstance(db, Sqlite):
            db.path.parent.mkdir(parents=True, exist_ok=True)
            if not db.path.exists():
                # It holds password hashes and the deals to come.
                db.path.touch(mode=0o600)
            if claim:
                db.claim()
        await db.write_at_once(partial(_upgrade, revision=revision))
    except (Unavailable, OSError, sqlite3.Error) as error:
        raise SetupError(f"cannot use the database {db}: {cause(error)}") from None
    except CommandError:
        raise SetupError(f"the database {db} was made by a newer Capicúa; upgrade") from None


def _upgrade(connection: Connection, revision: str) -> None:
    if connection.dialect.name == "postgresql":
        # Several servers may be starting at once.
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, revision)
