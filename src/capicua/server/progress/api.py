"""Progress on its way between a device and the account."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import Request, Response
from pydantic import Field, TypeAdapter

from capicua.daily.deal import read_day
from capicua.progress.entries import DailyTry, Entry, PuzzleTry, write_entries
from capicua.server import limits
from capicua.server.http.api import api_router, plain_json
from capicua.server.http.bodies import Body, Text, Word
from capicua.server.http.dependencies import (
    OptionalPlayer,
    RequiredPlayer,
    ServicesDep,
    renew_session,
)

MAX_RATING = 4000
MAX_MARGIN = 10_000

router = api_router("progress")

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])
_KEY = re.compile(r"[!-~]{1,64}")


class Sent(Body):
    lines: list[Text] = Field(max_length=limits.PROGRESS_LINES)


@router.post("/progress", status_code=204)
async def send_progress(
    request: Request, response: Response, sent: Sent, services: ServicesDep, player: RequiredPlayer
) -> None:
    """Entries that were made on a device. A damaged one must not hold up the rest."""
    now = int(services.context.now())
    await services.progress.receive(player, list(_entries(sent.lines, now)))
    renew_session(request, response)


@router.get("/progress")
async def copy_progress(services: ServicesDep, player: OptionalPlayer, have: Word = "") -> Response:
    """The account's entries, for offline play, unless the device has that `stamp` already."""
    stamp = await services.progress.stamp(player) if player else ""
    text = None if stamp == have else write_entries((await services.progress.of(player)).entries)
    return plain_json({"stamp": stamp, "text": text})


def _entries(lines: list[str], now: int) -> Iterator[Entry]:
    for line in lines:
        with suppress(ValueError):
            entry = _ENTRY.validate_json(line, strict=True)
            if _is_sound(entry):
                # A device's clock may be wrong.
                yield replace(entry, at=min(max(entry.at, 0), now))


def _is_sound(entry: Entry) -> bool:
    if isinstance(entry, DailyTry):
        margins = abs(entry.margin or 0), abs(entry.computer)
        return str(read_day(entry.key)) == entry.key and max(margins) <= MAX_MARGIN
    if isinstance(entry, PuzzleTry) and not 0 <= (entry.rating or 0) <= MAX_RATING:
        return False
    return bool(_KEY.fullmatch(entry.key))
