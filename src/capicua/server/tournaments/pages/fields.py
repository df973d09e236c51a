"""Reading the numbers and settings that a tournament's forms send."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from capicua.core.errors import quoted
from capicua.server.errors import Refusal
from capicua.server.tables.new_game.friends import read_clock
from capicua.tournaments.state import Result, Table

Fields = Mapping[str, str]


def number(text: str) -> int:
    text = text.strip()
    if not (text.isdecimal() and len(text) < 10):
        raise Refusal("type a whole number, not {value}", value=quoted(text))
    return int(text)


def optional_number(fields: Fields, name: str) -> int | None:
    return number(fields[name]) if fields.get(name, "").strip() else None


def read_result(fields: Fields, table: Table) -> Result:
    """An absent side's score may be left blank, and so may that of a side with no opponent."""
    absent = tuple(number(text) for name, text in fields.items() if name.startswith("absent-"))
    typed = [fields.get(f"score-{side}", "").strip() for side in range(len(table.sides))]
    present = table.present(Result(absent=absent))
    if len(present) > 1 and not all(typed[side] for side in present):
        raise Refusal("type a score for each side")
    return Result(tuple(number(text or "0") for text in typed), absent)


def read_settings(fields: Fields) -> dict[str, Any]:
    """Those that can still change later. `rounds` is an option of the game, so it is not used."""
    return {
        "name": fields.get("title", ""),
        "rounds": optional_number(fields, "round_count"),
        "minutes": optional_number(fields, "minutes"),
        "margin": fields.get("margin", "plain"),
        "listed": "listed" in fields,
        "starts_at": _start(fields),
        "clock": read_clock(fields),
    }


def _start(fields: Fields) -> float | None:
    """The page's script adds the reader's offset. Without one the time is UTC."""
    if not (text := fields.get("starts", "")):
        return None
    try:
        local = datetime.fromisoformat(text).replace(tzinfo=UTC)
        return local.timestamp() + int(fields.get("offset", "0")[:5]) * 60
    except ValueError:
        raise Refusal("the start is a date and a time, not {value}", value=quoted(text)) from None
