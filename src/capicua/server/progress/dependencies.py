"""A `Visit` from a request."""

from fastapi import Request

from capicua.server.http import worlds
from capicua.server.http.dependencies import services_of
from capicua.server.i18n import translator
from capicua.server.players.service import Player
from capicua.server.progress.visit import Visit


async def visit_of(request: Request, player: Player | None) -> Visit:
    services = services_of(request)
    return Visit(
        translator(request),
        await services.progress.of(player),
        request.query_params,
        worlds.chosen(request.cookies).id,
        int(services.context.now()),
        serverless=False,
    )
