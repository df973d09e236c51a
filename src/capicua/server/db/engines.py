"""What differs between SQLite and PostgreSQL."""

import asyncio
import shutil
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Table,
    create_engine,
    event,
    exc,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from capicua.server.db.database import (
    QUERY_SECONDS,
    AnyRow,
    Database,
    Transaction,
    Values,
    connected,
    unavailable,
)
from capicua.server.db.postgres_url import connect_arguments
from capicua.server.errors import SetupError

T = TypeVar("T")

# For RETURNING.
OLDEST_SQLITE = (3, 35)
# With less free, a disk counts as full.
SPARE_BYTES = 1024 * 1024
SQLITE_THREADS = 3
POOL_SIZE = 5


def database(source: str | Path) -> Database:
    """From a URL, or a SQLite file's path. Nothing is connected yet."""
    if isinstance(source, Path):
        return Sqlite(source)
    try:
        url = make_url(source.strip())
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return Sqlite(Path(url.database).expanduser())
    if backend in ("postgresql", "postgres"):
        if not find_spec("asyncpg"):
            raise SetupError("PostgreSQL needs the extra: pip install 'capicua[postgres]'")
        return Postgres(url.set(drivername="postgresql"))
    raise SetupError("the database must be sqlite:///PATH or postgresql://USER@HOST/NAME")


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise SetupError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Capicúa needs {oldest} or "
            "later; use a newer Python or system, or serve from PostgreSQL"
        )


class Sqlite(Database):
    """One process, and one writer at a time.

    aiosqlite goes to its thread and back a dozen times a transaction, which took most of a move's
    time. So reads and `write_at_once` use the plain driver, in a single trip.
    """

    shared = False

    def __init__(self, path: Path) -> None:
        require_sqlite()
        self.path = path.resolve()
        super().__init__(URL.create("sqlite", database=str(self.path)))
        options: dict[str, Any] = dict(
            pool_reset_on_return=None,
            hide_parameters=True,
            connect_args={"timeout": QUERY_SECONDS, "isolation_level": None},
        )
        self._reader = _configured(create_engine(self.url, **options), writes=False)
        self._quick_writer = _configured(create_engine(self.url, **options), writes=True)
        self._writer = create_async_engine(self.url.set(drivername="sqlite+aiosqlite"), **options)
        _configured(self._writer.sync_engine, writes=True)
        self._readers = ThreadPoolExecutor(SQLITE_THREADS, thread_name_prefix="reads")
        self._write_thread = ThreadPoolExecutor(1, thread_name_prefix="writes")
        self._turn = asyncio.Lock()
        self._claim: sqlite3.Connection | None = None

    def __str__(self) -> str:
        return str(self.path)

    def insert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    async def rows(self, query: Executable, values: Values = None) -> Sequence[AnyRow]:
        def read() -> Sequence[AnyRow]:
            with self._reader.connect() as connection:
                return connection.execute(query, values).all()

        return await _in_thread(self._readers, read)

    @asynccontextmanager
    async def _begin(self) -> AsyncIterator[Transaction]:
        async with self._turn, connected(self._writer) as connection, connection.begin():
            yield connection

    async def write_at_once(self, work: Callable[[Connection], T]) -> T:
        def write() -> T:
            with self._quick_writer.begin() as connection:
                return work(connection)

        async with self._turn:
            return await _in_thread(self._write_thread, write)

    def is_full(self) -> bool:
        return shutil.disk_usage(self.path.parent).free < SPARE_BYTES

    def claim(self) -> None:
        """Become the file's one server. The system lets go if the process dies."""
        lock = sqlite3.connect(f"{self.path}.lock", timeout=1, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            lock.close()
            raise SetupError(
                f"another server is using {self}; several servers need PostgreSQL"
            ) from None
        self._claim = lock

    async def close(self) -> None:
        self._readers.shutdown()
        self._write_thread.shutdown()
        self._reader.dispose()
        self._quick_writer.dispose()
        await self._writer.dispose()
        if self._claim:
            self._claim.close()


def _configured(engine: Engine, writes: bool) -> Engine:
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if writes:
        # A read that turned into a write would fail at once, whatever the busy timeout.
        event.listen(engine, "begin", lambda c: c.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


async def _in_thread(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(threads, work)
    except exc.IntegrityError:
        raise
    except exc.DBAPIError as error:
        raise unavailable() from error


class Postgres(Database):
    shared = True

    def __init__(self, url: URL) -> None:
        super().__init__(url)
        self._arguments = connect_arguments(url)
        self._reader = self._engine(isolation_level="AUTOCOMMIT")
        self._writer = self._engine()

    def __str__(self) -> str:
        return self.url.set(query={}).render_as_string()

    def insert(self, table: Table) -> postgresql.Insert:
        return postgresql.insert(table)

    async def rows(self, query: Executable, values: Values = None) -> Sequence[AnyRow]:
        async with connected(self._reader) as connection:
            return (await connection.execute(query, values)).all()

    @asynccontextmanager
    async def _begin(self) -> AsyncIterator[Transaction]:
        async with connected(self._writer) as connection, connection.begin():
            yield connection

    async def connect(self) -> Any:
        """A driver connection."""
        import asyncpg

        return await asyncpg.connect(**self._arguments, command_timeout=QUERY_SECONDS)

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    def _engine(self, **options: Any) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self.connect,
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=QUERY_SECONDS,
            hide_parameters=True,
            **options,
        )
