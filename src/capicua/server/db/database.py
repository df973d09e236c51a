"""Reads and transactions, the same on both engines."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, ClassVar, TypeVar

from sqlalchemy import URL, Connection, Executable, Row, Table, exc
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from capicua.server.errors import Unavailable

T = TypeVar("T")
Transaction = AsyncConnection
AnyRow = Row[*tuple[Any, ...]]
Values = dict[str, Any] | None

QUERY_SECONDS = 15


class Database(ABC):
    """As text it is its name in a message, with no password."""

    shared: ClassVar[bool]
    """Whether other processes may be serving the same tables."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self._after_commit: dict[Transaction, list[Callable[[], object]]] = {}

    @abstractmethod
    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can take ON CONFLICT."""

    @abstractmethod
    async def rows(self, query: Executable, values: Values = None) -> Sequence[AnyRow]: ...

    async def row(self, query: Executable, values: Values = None) -> AnyRow | None:
        return next(iter(await self.rows(query, values)), None)

    @abstractmethod
    def _begin(self) -> AbstractAsyncContextManager[Transaction]: ...

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        """One transaction, on disk by the time the block is left. Keep it short."""
        async with self._begin() as transaction:
            callbacks = self._after_commit[transaction] = []
            try:
                yield transaction
            finally:
                del self._after_commit[transaction]
        for callback in callbacks:
            callback()

    def after_commit(self, transaction: Transaction, callback: Callable[[], object]) -> None:
        """If the transaction is rolled back, `callback` is never called."""
        self._after_commit[transaction].append(callback)

    async def write_at_once(self, work: Callable[[Connection], T]) -> T:
        """A transaction that needs nothing from the event loop, which lets it be quicker."""
        async with self.write() as transaction:
            return await transaction.run_sync(work)

    def is_full(self) -> bool:
        """Whether its disk is known to be. Writes may still succeed for a while, in old space."""
        return False

    @abstractmethod
    async def close(self) -> None: ...


def unavailable() -> Unavailable:
    return Unavailable("the database is not answering; try again in a moment")


@asynccontextmanager
async def connected(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    connection = None
    try:
        connection = await engine.connect()
        yield connection
    except exc.IntegrityError:
        raise
    except Exception as error:
        # While connecting, the drivers raise errors of their own that have no common base.
        if connection is None or isinstance(error, exc.DBAPIError | OSError):
            raise unavailable() from error
        raise
    finally:
        if connection is not None:
            await asyncio.shield(connection.close())


def cause(error: BaseException) -> str:
    """What the driver said, in one line."""
    while error.__cause__:
        error = error.__cause__
    return (str(error) or type(error).__name__).splitlines()[0]
