"""The replay that a request names, for the API and the page alike."""

from typing import Annotated

from fastapi import Depends, Request

from capicua.server import limits
from capicua.server.errors import Conflict
from capicua.server.services.replays import UPLOAD_CODE, Replay
from capicua.server.web import Served, Visitor, address_of, find_table


async def _replay(request: Request, code: str, services: Served, player: Visitor) -> Replay:
    services.context.limiter.spend("replays", limits.REPLAYS, address_of(request))
    if UPLOAD_CODE.fullmatch(code):
        return await services.replays.get(code)
    return await services.replays.of_table(await find_table(request, code, player))


PerhapsEmpty = Annotated[Replay, Depends(_replay)]


async def _with_rounds(replay: PerhapsEmpty) -> Replay:
    if not replay.record.rounds:
        raise Conflict("no round has been finished at this table")
    return replay


Replayed = Annotated[Replay, Depends(_with_rounds)]
