"""Tells the other processes that something was committed. A notification may be lost."""

import asyncio
import json
import logging
import secrets
from collections import deque
from collections.abc import Callable
from typing import Any

from capicua.server.db.database import Database, cause
from capicua.server.db.engines import Postgres

CHANNEL = "capicua"
# A payload stops at 8,000 bytes.
PER_PAYLOAD = 80
CHECK_SECONDS = 5
RECONNECT_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Notifications:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.process = secrets.token_hex(8)
        self._handlers: dict[str, Callable[..., None]] = {}
        self._outbox: deque[tuple[str | float, ...]] = deque(maxlen=10_000)
        self._wake = asyncio.Event()

    def on(self, kind: str, handler: Callable[..., None]) -> None:
        self._handlers[kind] = handler

    def publish(self, kind: str, *ids: str | float) -> None:
        """Call it after the commit: NOTIFY inside a transaction makes all commits queue up."""
        if self.db.shared:
            self._outbox.append((kind, *ids))
            self._wake.set()

    async def run(self) -> None:
        """Listen and send on a connection of its own, for as long as the server runs."""
        while isinstance(self.db, Postgres):
            try:
                connection = await self.db.connect()
                try:
                    await self._serve(connection)
                finally:
                    connection.terminate()
            except Exception as error:
                logger.debug("the listener is reconnecting", extra={"cause": cause(error)})
                await asyncio.sleep(RECONNECT_SECONDS)

    async def _serve(self, connection: Any) -> None:
        connection.add_termination_listener(lambda _: self._wake.set())
        await connection.execute("SET synchronous_commit = off")
        await connection.add_listener(CHANNEL, self._on_notification)
        while True:
            while self._outbox:
                count = min(len(self._outbox), PER_PAYLOAD)
                payload = json.dumps(
                    [self.process, *(self._outbox.popleft() for _ in range(count))]
                )
                await connection.execute("SELECT pg_notify($1, $2)", CHANNEL, payload)
            self._wake.clear()
            try:
                async with asyncio.timeout(CHECK_SECONDS):
                    await self._wake.wait()
            except TimeoutError:
                pass
            if not self._outbox:
                await connection.execute("SELECT 1")

    def _on_notification(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        sender, *notifications = json.loads(payload)
        if sender != self.process:
            for kind, *ids in notifications:
                if handler := self._handlers.get(kind):
                    handler(*ids)
