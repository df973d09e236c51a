"""Connections and transactions. What differs between the two engines is settled here."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Executable, Row, Table, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from capicua.server.errors import SetupError, Unavailable

Transaction = AsyncConnection
AnyRow = Row[*tuple[Any, ...]]

CONNECT_SECONDS = 5
QUERY_SECONDS = 15


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = None
    backend = url and url.get_backend_name()
    if url and backend == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=str(Path(url.database or "").expanduser().resolve()))
    if url and backend in ("postgresql", "postgres"):
        if not find_spec("asyncpg"):
            raise SetupError("PostgreSQL needs the extra: pip install 'capicua[postgres]'")
        return url.set(drivername="postgresql")
    raise SetupError("the database must be sqlite:///PATH or postgresql://USER@HOST/NAME")


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path.resolve()))


class Database:
    def __init__(self, url: str | URL) -> None:
        self.url = parse_url(url) if isinstance(url, str) else url
        self.shared = self.url.drivername == "postgresql"
        """Whether other processes may be serving the same tables."""
        self._claim: sqlite3.Connection | None = None
        self._turn: AbstractAsyncContextManager[None]
        if self.shared:
            self.reader = self._postgres(isolation_level="AUTOCOMMIT")
            self.writer = self._postgres()
            self._turn = nullcontext()
        else:
            self.reader = self._sqlite(connections=3)
            self.writer = self._sqlite(connections=1)
            # A read that turned into a write would fail at once, whatever the busy timeout.
            event.listen(
                self.writer.sync_engine, "begin", lambda c: c.exec_driver_sql("BEGIN IMMEDIATE")
            )
            self._turn = asyncio.Lock()

    def __str__(self) -> str:
        """Its name in a message, with no password."""
        return self.url.set(query={}).render_as_string() if self.shared else str(self.path)

    @property
    def path(self) -> Path:
        """The SQLite file."""
        return Path(self.url.database or "")

    async def connect_postgres(self) -> Any:
        """A driver connection. The driver reads the URL itself, so `sslmode` and the like work."""
        import asyncpg

        dsn = self.url.render_as_string(hide_password=False)
        return await asyncpg.connect(dsn, timeout=CONNECT_SECONDS, command_timeout=QUERY_SECONDS)

    def _postgres(self, **options: Any) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self.connect_postgres,
            pool_size=5,
            max_overflow=0,
            pool_timeout=QUERY_SECONDS,
            hide_parameters=True,
            **options,
        )

    def _sqlite(self, connections: int) -> AsyncEngine:
        engine = create_async_engine(
            self.url.set(drivername="sqlite+aiosqlite"),
            pool_size=connections,
            max_overflow=0,
            pool_reset_on_return=None,
            hide_parameters=True,
            connect_args={"timeout": QUERY_SECONDS, "isolation_level": None},
        )

        @event.listens_for(engine.sync_engine, "connect")
        def configure(connection: Any, _: object) -> None:
            cursor = connection.cursor()
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
                cursor.execute(f"PRAGMA {pragma}")
            cursor.close()

        return engine

    def claim(self) -> None:
        """Become the one server of a SQLite file. The system lets go if the process dies."""
        if self.shared:
            return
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
        await self.reader.dispose()
        await self.writer.dispose()
        if self._claim:
            self._claim.close()

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can take ON CONFLICT."""
        return postgresql.insert(table) if self.shared else sqlite.insert(table)

    async def rows(
        self, query: Executable, values: dict[str, Any] | None = None
    ) -> Sequence[AnyRow]:
        async with _connected(self.reader) as connection:
            return (await connection.execute(query, values)).all()

    async def row(self, query: Executable, values: dict[str, Any] | None = None) -> AnyRow | None:
        return next(iter(await self.rows(query, values)), None)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        """One transaction, on disk by the time the block is left. Keep it short."""
        async with self._turn, _connected(self.writer) as connection, connection.begin():
            yield connection


@asynccontextmanager
async def _connected(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    connection = None
    try:
        connection = await engine.connect()
        yield connection
    except exc.IntegrityError:
        raise
    except Exception as error:
        # While connecting, the drivers raise errors of their own that have no common base.
        if connection is None or isinstance(error, exc.DBAPIError | OSError):
            raise Unavailable("the database is not answering; try again in a moment") from error
        raise
    finally:
        if connection is not None:
            await asyncio.shield(connection.close())


def cause(error: BaseException) -> str:
    """What the driver said, in one line."""
    while error.__cause__:
        error = error.__cause__
    return (str(error) or type(error).__name__).splitlines()[0]
