"""The lobby."""

from fastapi import Response

from capicua.server.http.api import api_router, plain_json
from capicua.server.http.bodies import WithEntropy
from capicua.server.http.dependencies import OptionalPlayer, RequiredPlayer, ServicesDep
from capicua.server.http.schemas import documented
from capicua.server.lobby.lobby_json import LobbyJson
from capicua.server.tables.dependencies import TableDep
from capicua.table.private import PRIVATE

router = api_router("lobby")


@router.get("/lobby", response_model=documented(LobbyJson))
async def lobby(services: ServicesDep, player: OptionalPlayer) -> Response:
    """Who is waiting for a game, and what there is to watch."""
    return plain_json(await services.lobby.read(player))


@router.post("/lobby/{code}/join", tags=[PRIVATE], status_code=204)
async def join_listed(
    player: RequiredPlayer, table: TableDep, body: WithEntropy, services: ServicesDep
) -> None:
    """As joining a table, but only while its host is there."""
    await services.lobby.join(table, player, body.entropy)
