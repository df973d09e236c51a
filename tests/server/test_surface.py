"""The routes, fields, socket messages, variables and flags that every release keeps.

A line may be added to data/surface.txt. None that has been released may go or change.
"""

from pathlib import Path
from unittest.mock import patch

import pytest
from typer.main import get_command

from capicua.cli.app import app
from capicua.server import limits
from capicua.server.app import create_app
from capicua.server.settings import Settings
from capicua.table.private import PRIVATE, WARNING
from tests.support.clients import first_action, on_turn

PROMISED = Path(__file__).with_name("data") / "surface.txt"


def api_lines():
    openapi = create_app(Settings()).openapi()
    reached = []

    def kind(schema):
        match schema:
            case {"$ref": reference}:
                name = reference.rpartition("/")[2]
                if name not in reached:
                    reached.append(name)
                return name
            case {"anyOf": choices}:
                return " | ".join(map(kind, choices))
            case {"enum": words}:
                return " | ".join(map(repr, words))
            case {"items": item}:
                return f"[{kind(item)}]"
        return schema.get("type", "any")

    def content(part):
        return " ".join(kind(each.get("schema", {})) for each in part.get("content", {}).values())

    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            if PRIVATE not in route["tags"]:
                query = [f"?{p['name']}" for p in route.get("parameters", ()) if p["in"] == "query"]
                status, answer = next(iter(route["responses"].items()))
                body = content(route.get("requestBody", {}))
                words = (method.upper(), path, *query, body, "->", status, content(answer))
                yield " ".join(filter(None, words))
    for name in reached:
        schema = openapi["components"]["schemas"][name]
        for field, described in schema["properties"].items():
            if described.get("description") != WARNING:
                optional = "" if field in schema.get("required", ()) else "?"
                yield f"{name}.{field}{optional}: {kind(described)}"


def command_lines():
    yield from (f"CAPICUA_{name.upper()}" for name in Settings.model_fields)
    yield from flag_lines("capicua", get_command(app))


def flag_lines(name, command):
    for each in command.params:
        yield from (f"{name} {word}" for word in each.opts)
        if each.default is not None:
            yield f"{name} {each.opts[0]} = {each.default!r}"
    for word, below in getattr(command, "commands", {}).items():
        yield from flag_lines(f"{name} {word}", below)


JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array"}


def message_lines(direction, message):
    kind = message["type"]
    yield f"socket {direction} {kind}"
    for field, value in message.items():
        if field != "type":
            yield f"socket {direction} {kind}.{field}: {JSON_TYPES[type(value)]}"


async def socket_lines(site):
    """Each kind of message, as it crosses a real socket, and each code that closes one."""
    code, players = await site.friends()
    mover, table = await on_turn(code, players)
    move = {"type": "action", **first_action(table), "entropy": "k3Zq8"}
    lines = set()
    async with mover.socket(code, seq=table["seq"]) as socket:
        # The table's fields, and a chat message's, are those of the routes.
        assert (await socket.next()).keys() == {"type", *table}
        lines |= {"socket ?seq", "socket <- table: TableJson"}
        for sent, answer in (
            (move | {"seq": 0}, "error"),
            (move, "ack"),
            ({"type": "chat", "text": "hola"}, "chat"),
            ({"type": "chat", "phrase": "nice"}, "chat"),
            ({"type": "ping"}, "pong"),
        ):
            await socket.send(**sent)
            received = await socket.next(answer)
            lines |= {*message_lines("->", sent), *message_lines("<-", received)}
            if answer == "chat":
                assert received["messages"][0] in await mover.ok("GET", f"/tables/{code}/chat")
        for _ in range(2):
            await site.services.presence.check()
            site.clock.time += 13
        lines |= {*message_lines("<-", await socket.next("absent"))}

        async with mover.socket(code) as newer:
            lines.add(f"socket close {await socket.close_code()}: replaced")
            await newer.next("table")
            await mover.ok("DELETE", "/sessions/current")
            await site.services.followers.drop_signed_out()
            lines.add(f"socket close {await newer.close_code()}: signed out")
    async with site.passer_by.socket("NOTATABLE") as socket:
        lines.add(f"socket close {await socket.close_code()}: no such table")
    async with site.passer_by.socket(code) as socket:
        await socket.send(type="chat", text="x" * 8192)
        lines.add(f"socket close {await socket.close_code()}: too long")
    with patch.object(limits, "SPECTATORS", 0):
        async with site.passer_by.socket(code) as socket:
            lines.add(f"socket close {await socket.close_code()}: past a limit")
    return lines


@pytest.mark.anyio
async def test_the_public_surface_is_what_was_promised(lite):
    lines = [*api_lines(), *command_lines(), *await socket_lines(lite)]
    assert sorted(lines) == PROMISED.read_text("utf-8").splitlines()
