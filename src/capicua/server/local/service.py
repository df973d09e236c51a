"""The server's part in local play: the app to store, and an engine for those who have not."""

import asyncio
import gzip
import logging
from collections.abc import Mapping
from typing import Any

from capicua.server import limits
from capicua.server.context import Context
from capicua.server.errors import NotFound, Unavailable
from capicua.server.local.archive import engine_language
from capicua.server.local.build import build_app
from capicua.server.local.engine.addresses import Addresses
from capicua.server.local.engine.dispatch import Engine
from capicua.server.local.pyodide import NoPyodide, read_pyodide

# After failing to fetch Pyodide.
RETRY_SECONDS = 60

logger = logging.getLogger(__name__)


class LocalPlay:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._engine = Engine(engine_language, Addresses())
        self._answering = asyncio.Lock()
        self._building = asyncio.Lock()
        self._gzipped: dict[str, bytes] = {}
        self._retry_at = 0.0

    async def reply(
        self, address: str, name: str, language: str, values: Mapping[str, str], saved: str
    ) -> dict[str, Any]:
        """Nothing of the match is stored here."""
        self.context.limiter.spend("local", limits.LOCAL_CALLS, address)
        # One at a time, so that the tables keep their share of the interpreter.
        async with self._answering:
            return await asyncio.to_thread(self._engine.reply, name, language, values, saved)

    async def gzipped_file(self, path: str) -> bytes:
        """The app is built, and Pyodide fetched, when someone first asks for it."""
        async with self._building:
            if not self._gzipped and self.context.now() >= self._retry_at:
                await asyncio.to_thread(self._build)
        if not self._gzipped:
            raise Unavailable("this server could not get the files for offline play")
        if path not in self._gzipped:
            raise NotFound("there is no such file")
        return self._gzipped[path]

    def _build(self) -> None:
        try:
            files = build_app(read_pyodide(self.context.settings.pyodide), exported=False)
        except NoPyodide as error:
            logger.error("offline play is not available", extra={"cause": str(error)})
            self._retry_at = self.context.now() + RETRY_SECONDS
            return
        self._gzipped = {path: gzip.compress(each, 6) for path, each in files.items()}
