"""Backups. One is a SQLite file whichever engine it came from, and restores into either."""

import os
import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from alembic.migration import MigrationContext
from sqlalchemy import JSON, MetaData, Table, exc, func, insert, select

from capicua.server.db.database import Database, Transaction, cause
from capicua.server.db.engines import Sqlite, database, require_sqlite
from capicua.server.db.migrate import open_database
from capicua.server.errors import SetupError, Unavailable

ROWS_AT_ONCE = 2000
# Alembic keeps the first itself, and the other two mean nothing once the servers have stopped.
LEFT_OUT = ("alembic_version", "servers", "tickets")


async def back_up(url: str, target: Path) -> int:
    """Write the database as it stood at one instant, and give the number of its tables."""
    source = database(url)
    with _scratch_file(target) as draft, _reported(f"cannot back up {source}"):
        if isinstance(source, Sqlite):
            _snapshot(source.path, draft)
        else:
            await _download(source, draft)
        count = _checked(draft)
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    return count


def dated_file(folder: Path) -> Path:
    return folder / f"capicua-{datetime.now():%Y%m%d-%H%M%S}.db"


def remove_older(latest: Path, keep: int) -> list[str]:
    """Leave `keep` dated backups in its folder, and always `latest`, whatever the clock said."""
    dated = latest.parent.glob(f"capicua-{'[0-9]' * 8}-{'[0-9]' * 6}.db")
    others = sorted((path for path in dated if path != latest and path.is_file()), reverse=True)
    for path in others[keep - 1 :]:
        path.unlink()
    return [path.name for path in others[keep - 1 :]]


async def restore(backup: Path, url: str) -> int:
    """Fill an empty database from a backup, and give the number of its tables."""
    with _scratch_file(None) as draft, _reported(f"cannot restore {backup}"):
        # An old backup is brought up to date in a copy, so the file itself is never touched.
        _snapshot(backup, draft)
        count = _checked(draft)
        async with (
            open_database(draft) as source,
            open_database(url, claim=True) as target,
        ):
            _renew_secrets(draft)
            await copy_rows(source, target)
    return count


@contextmanager
def _scratch_file(target: Path | None) -> Iterator[Path]:
    """Beside `target`, so that it can be moved there in one step."""
    require_sqlite()
    folder = target and target.parent
    if target and target.exists():
        raise SetupError(f"{target} already exists")
    if folder and not folder.is_dir():
        raise SetupError(f"there is no folder {folder}")
    with tempfile.TemporaryDirectory(prefix=".capicua-", dir=folder) as scratch:
        draft = Path(scratch) / "backup.db"
        draft.touch(mode=0o600)
        yield draft


@contextmanager
def _reported(failure: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, exc.DBAPIError, Unavailable) as error:
        raise SetupError(f"{failure}: {cause(error)}") from None


def _snapshot(source: Path, draft: Path) -> None:
    """One read transaction, which holds up no writer."""
    if not source.is_file():
        raise SetupError(f"there is no database at {source}")
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(draft),))


async def _download(source: Database, draft: Path) -> None:
    """In the schema that it has: older servers may be running on it, so it is not migrated."""
    try:
        revision = await source.write_at_once(
            lambda connection: MigrationContext.configure(connection).get_current_revision()
        )
        if revision is None:
            raise SetupError(f"there is no database at {source}")
        async with open_database(draft, revision=revision) as copy:
            await copy_rows(source, copy)
    finally:
        await source.close()


def _checked(path: Path) -> int:
    with closing(sqlite3.connect(path)) as connection:
        # A single file, with no journal beside it.
        connection.execute("PRAGMA journal_mode=DELETE")
        if (verdict := connection.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not {"alembic_version", "tables", "events"} <= names:
            raise sqlite3.DatabaseError("it is not a Capicúa database")
        count: int = connection.execute("SELECT count(*) FROM tables").fetchone()[0]
    return count


def _renew_secrets(path: Path) -> None:
    """Those promised to the players may have been used, and revealed, since the backup."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.create_function("new_secret", 0, lambda: secrets.token_hex(32))
        connection.execute("UPDATE sessions SET secret = new_secret()")


async def copy_rows(source: Database, target: Database) -> None:
    """Into an empty database of the same revision."""
    async with source.write() as reading, target.write() as writing:
        if source.shared:
            await reading.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        originals, copies = await _tables(reading), await _tables(writing)
        for copy in copies.values():
            if (await writing.execute(select(copy).limit(1))).first():
                raise SetupError(f"{target} is not empty; restore into a new database")
        for name, copy in copies.items():
            async with reading.stream(select(originals[name])) as result:
                async for rows in result.mappings().partitions(ROWS_AT_ONCE):
                    await writing.execute(insert(copy), [dict(row) for row in rows])
            if target.shared and (key := copy.autoincrement_column) is not None:
                counter = func.pg_get_serial_sequence(name, key.name)
                await writing.execute(select(func.setval(counter, func.max(key))))


async def _tables(transaction: Transaction) -> dict[str, Table]:
    """As the database itself describes them, each after those that it points to."""
    metadata = MetaData()
    await transaction.run_sync(metadata.reflect)
    for table in metadata.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=True)
    return {table.name: table for table in metadata.sorted_tables if table.name not in LEFT_OUT}
