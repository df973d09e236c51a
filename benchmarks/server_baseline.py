"""The baseline for server_load: a bare socket handler on our stack that commits a row a message.

It has no players, rules or views, and tells no opponent. It takes the flags of `capicua serve`.
"""

import asyncio
import sys

import uvicorn
from fastapi import FastAPI, WebSocket
from sqlalchemy import Column, Integer, MetaData, Table, Text, insert

from capicua.server.db.engines import database
from capicua.server.http.network import listen
from capicua.server.run import UVICORN, allow_many_files

rows = Table("baseline", MetaData(), Column("id", Integer, primary_key=True), Column("text", Text))


async def serve(url: str) -> None:
    db, app, statement = database(url), FastAPI(), insert(rows)
    async with db.write() as transaction:
        await transaction.run_sync(rows.create)

    @app.websocket("/")
    async def handle(socket: WebSocket) -> None:
        await socket.accept()
        async for text in socket.iter_text():
            await db.write_at_once(lambda c, text=text: c.execute(statement, {"text": text}))
            await socket.send_text('{"type":"ack"}')

    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]} ", flush=True)
    await uvicorn.Server(uvicorn.Config(app, **UVICORN)).serve([listener])


if __name__ == "__main__":
    allow_many_files()
    loop_factory = uvicorn.Config("", log_config=None).get_loop_factory()
    with asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(serve(sys.argv[sys.argv.index("--db") + 1]))
