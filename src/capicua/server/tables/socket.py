"""The live socket: every change to a table goes out, and actions and chat come in."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import from_json, to_json

from capicua.core.errors import CapicuaError
from capicua.server import limits
from capicua.server.errors import Refusal, TooMany, status_of
from capicua.server.http.api import PREFIX
from capicua.server.http.dependencies import address_of, optional_player, services_of
from capicua.server.http.errors import malformed
from capicua.server.i18n import translator
from capicua.server.players.service import Player
from capicua.server.tables.bodies import SocketAct, SocketSay
from capicua.server.tables.dependencies import find_table
from capicua.table.state import Table
from capicua.table.table_json import table_json

# Messages that may wait for a reader. One who falls further behind must reconnect and resume.
BACKLOG = 256
CLOSE_SECONDS = 2

TRY_AGAIN = 1013
# A refusal closes the socket with this plus its HTTP status.
REFUSED = 4000

router = APIRouter(prefix=PREFIX)


@router.websocket("/tables/{code}/live")
async def live(socket: WebSocket) -> None:
    await socket.accept()
    await Connection(socket).run()


class Connection:
    """One socket. Nothing that changes a table ever waits for it."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.services = services_of(socket)
        self._translator = translator(socket)
        self.code: str = socket.path_params["code"]
        self.player: Player | None = None
        self._outbox: deque[Table | dict[str, object]] = deque()
        self._wake = asyncio.Event()
        self._closed: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._seq: int | None = None
        """Of the last table that the client has."""
        self._lines: int | None = None
        """How many lines of the sheet it has, if it asked not to be sent those again."""
        self._open_deals = 0
        """In duplicate, as they stood when it connected."""

    def send(self, message: Table | dict[str, object]) -> None:
        if self._closed.done():
            return
        if len(self._outbox) >= BACKLOG:
            self.services.context.metrics.slow_readers.inc()
            self.close(TRY_AGAIN)
            return
        self._outbox.append(message)
        self._wake.set()

    def close(self, code: int) -> None:
        if not self._closed.done():
            self._closed.set_result(code)

    async def run(self) -> None:
        last_words = None
        try:
            await self._follow()
        except CapicuaError as error:
            last_words = self._error(error)
            self.close(TRY_AGAIN if status_of(error) == 503 else REFUSED + status_of(error))
        # The client may have gone, or may not be reading.
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(CLOSE_SECONDS):
                if last_words:
                    await self.socket.send_text(to_json(last_words).decode())
                await self.socket.close(self._closed.result())

    async def _follow(self) -> None:
        socket, services = self.socket, self.services
        self._seq, self._lines = _number(socket, "seq"), _number(socket, "sheet")
        self.player = await optional_player(socket)
        found = await find_table(socket, self.code, self.player, fresh=False)
        self._open_deals = found.open_deals
        async with services.followers.follow(
            self.code, self, address_of(socket), self._seq
        ) as table:
            if said := await services.chat.history(table, self.player):
                self.send({"type": "chat", "messages": said})
            tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
            for task in tasks:
                task.add_done_callback(lambda _: self.close(1000))
            try:
                await self._closed
            finally:
                for task in tasks:
                    task.cancel()
            for task in tasks:
                with suppress(asyncio.CancelledError, WebSocketDisconnect):
                    await task

    async def _write(self) -> None:
        while True:
            while self._outbox:
                message = self._outbox.popleft()
                text = to_json(self._table(message) if isinstance(message, Table) else message)
                try:
                    await self.socket.send_text(text.decode())
                except RuntimeError:
                    # The server's own word for a socket that it has already closed.
                    return
            self._wake.clear()
            await self._wake.wait()

    def _table(self, table: Table) -> dict[str, object]:
        # One who has skipped some changes may have missed the end of a round.
        previous = table.last.ended_round or self._seq not in (table.seq - 1, table.seq)
        self._seq = table.seq
        context, known = self.services.context, self._lines
        if known is not None:
            self._lines = max(known, len(table.sheet))
        shown = table_json(
            replace(table, open_deals=self._open_deals) if self._open_deals else table,
            self.player,
            self._translator,
            previous=previous,
            now=context.now(),
            resumed_at=context.resumed_at,
            known_lines=known or 0,
        )
        return {"type": "table", **shown}

    async def _read(self) -> None:
        limiter = self.services.context.limiter
        who = self.player.id if self.player else address_of(self.socket)
        while (frame := await self.socket.receive())["type"] == "websocket.receive":
            if self._closed.done():
                return
            message: dict[str, Any] = {}
            try:
                limiter.spend("messages", limits.MESSAGES, who)
            except TooMany:
                self.close(REFUSED + TooMany.status)
                return
            try:
                message = _parsed(frame.get("text") or frame.get("bytes") or "")
                await self._answer(message)
            except ValidationError as error:
                self.send(self._error(malformed(error.errors()), message.get("id")))
            except CapicuaError as error:
                self.send(self._error(error, message.get("id")))

    async def _answer(self, message: dict[str, Any]) -> None:
        services, kind = self.services, message.get("type", "action")
        if kind == "ping":
            self.send({"type": "pong"})
        elif kind == "chat":
            say = SocketSay.model_validate(message)
            await services.chat.say(self.code, self.player, say.text, say.phrase)
        elif kind == "action":
            act = SocketAct.model_validate(message)
            # Whatever becomes of the socket, a change that has begun is seen through.
            table = await services.context.shielded(
                services.tables.act(
                    self.code, self.player, act.seq, act.key, act.action, act.entropy
                )
            )
            self.send({"type": "ack", "id": act.id, "seq": table.seq})
        else:
            raise Refusal("a message's type is action, chat or ping")

    def _error(self, error: CapicuaError, action_id: object = None) -> dict[str, object]:
        return {
            "type": "error",
            "id": action_id if isinstance(action_id, str | int) else None,
            "status": status_of(error),
            "detail": self._translator.error(error),
        }


def _number(socket: WebSocket, name: str) -> int | None:
    text = socket.query_params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _parsed(text: str | bytes) -> dict[str, Any]:
    try:
        message = from_json(text)
    except ValueError:
        raise Refusal("that is not valid JSON") from None
    if not isinstance(message, dict):
        raise Refusal("a message is a JSON object")
    return message
