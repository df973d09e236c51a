"""The replay that a request names, for the API and the page alike."""

from typing import Annotated

from fastapi import Depends, Request

from capicua.server import limits
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.replays import UPLOAD_CODE
from capicua.server.errors import Conflict
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep, address_of
from capicua.server.tables.dependencies import find_history


async def _replay(
    request: Request, code: str, services: ServicesDep, player: OptionalPlayer
) -> Replay:
    services.context.limiter.spend("replays", limits.REPLAYS, address_of(request))
    if UPLOAD_CODE.fullmatch(code):
        return await services.replays.get(code)
    return await services.replays.of_table(await find_history(request, code, player))


MaybeEmptyReplayDep = Annotated[Replay, Depends(_replay)]


async def _with_rounds(replay: MaybeEmptyReplayDep) -> Replay:
    if not replay.record.rounds:
        raise Conflict("no round has been finished at this table")
    return replay


ReplayDep = Annotated[Replay, Depends(_with_rounds)]
