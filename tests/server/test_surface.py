"""The routes, fields, variables and flags that every release keeps.

A line may be added to data/surface.txt. None that has been released may go or change.
"""

from pathlib import Path

from typer.main import get_command

from capicua.cli.commands import app
from capicua.server.app import create_app
from capicua.server.settings import Settings
from capicua.table.private import PRIVATE, WARNING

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


def operators_lines():
    yield from (f"CAPICUA_{name.upper()}" for name in Settings.model_fields)
    commands = get_command(app).commands
    ours = {name: commands[name] for name in ("serve", "backup", "restore")}
    ours |= {f"accounts {name}": each for name, each in commands["accounts"].commands.items()}
    for name, command in ours.items():
        yield from (f"capicua {name} {word}" for each in command.params for word in each.opts)


def test_the_public_surface_is_what_was_promised():
    assert sorted([*api_lines(), *operators_lines()]) == PROMISED.read_text("utf-8").splitlines()
